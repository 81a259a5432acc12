"""Words the result card: who did what, what came of it, and what it did to counters."""

from ...dice import Frozen, Outcome
from ...games import label
from ...games.house_rules import without_house_rules
from ...history.entries import CounterChange, Draw, Entry, RollEntry
from ...history.players_view import SeenRoll, seen_change
from ...history.roll_context import RollContext
from ...words.numbers import signed
from ...words.verdict import Verdict, tone
from ..core import Content, Html, Session, joined, memoize_last, tag, user_text
from ..damage.apply import wounds_from
from ..entries.verbs import verb_for
from ..ui.widgets import dotted_list

_LONGEST_TOTAL = 5
FITS_THE_CARD = 80
_LONGEST_HEADLINE = 40


class WoundTold(Frozen):
    change: CounterChange
    is_on_a_foe: bool


def wounds_told(session: Session, roll: str) -> tuple[WoundTold, ...]:
    campaign, found = session.campaign, []
    for change in wounds_from(session, roll):
        one = campaign.character(change.who_id)
        found.append(WoundTold(seen_change(change, campaign), bool(one and one.foe)))
    return tuple(found)


def tone_of_wounds(wounds: tuple[WoundTold, ...]) -> str:
    good = {(each.change.value > 0) == each.is_on_a_foe for each in wounds if each.change.value}
    return "" if len(good) != 1 else "good" if good.pop() else "bad"


def wound_in_words(told: WoundTold, *, is_one: bool, is_said: bool) -> Content:
    """One victim has the sum first. With `is_said`, the verdict has already said how much."""
    change = told.change
    who, counter = user_text(change.who), user_text(change.name)

    def of_the_counter(*content: Content) -> Content:
        """The large view leaves out what would give away a foe's counter."""
        shown = tag("span.private", content) if told.is_on_a_foe else content
        return shown if change.name else None

    has_a_sum = change.reason not in ("", f"{change.amount} damage")
    working = of_the_counter(f"{change.reason}. ") if has_a_sum else None
    if is_said and change.fells:
        falls = tag("b", who, " falls"), of_the_counter(": ", counter)
        return working, tag("span.victim", falls, ".")
    if is_said:
        return working, of_the_counter(tag("span.victim", tag("b", who), ": ", counter, "."))
    took = tag("b", who, f" {change.verdict.lower()}", " and falls" * change.fells)
    left = of_the_counter(", ", counter)
    return (working, took, left, ".") if is_one else tag("span.victim", took, left, ". ")


@memoize_last
def caption(seen: SeenRoll, follows_table: bool, wounds: tuple[WoundTold, ...]) -> Html:
    context, line = seen.entry.context, ""
    if seen.roll and not (context.own or context.group or context.table):
        line = label(without_house_rules(seen.roll) if follows_table else seen.roll)
    who = "" if context.group else context.who  # a group's names are beside their dice
    wounded = ", ".join(dict.fromkeys(each.change.who for each in wounds))
    whom = context.against and (wounded or context.against)
    towards = "at" if context.purpose == "attack" else "on" if seen.outcome.is_damage else "against"
    what = (
        (user_text(who), "’s " if context.name else "") if who else None,
        user_text(context.name) if context.name else None,
        (f" {towards} " if who or context.name else "Against ", user_text(whom)) if whom else None,
    )
    penalties = ", ".join(f"{signed(x.amount)} {x.why}" for x in context.penalties)
    said = map(user_text, filter(None, (context.question, context.sitting_out)))
    return dotted_list([what, *said, penalties, line, "real dice" * seen.entry.entered])


@memoize_last
def announcement(seen: SeenRoll, wounds: tuple[WoundTold, ...], has_sides: bool) -> Html:
    entry, words, context = seen.entry, seen.words, seen.entry.context
    colour = tone(seen.outcome, by_a_foe=context.by_a_foe)
    if isinstance(entry, Draw) or words.answer:
        return answer_in_words(entry, words, colour, has_a_modifier=bool(seen.outcome.modifier))
    said, reason = "", _contest(context, words, seen.outcome) or _reason(words)
    if wounds:
        colour = tone_of_wounds(wounds) * has_sides
        change = wounds[0].change
        said = f"deals\xa0{change.amount}" if change.effect == "wound" and not wounds[1:] else said
        is_said = bool(said and _names_the_roller(context, words))
        reason = [wound_in_words(each, is_one=not wounds[1:], is_said=is_said) for each in wounds]
    elif words.verb or seen.outcome.is_damage:
        said = verb_for(context, seen.outcome) or words.verb or f"rolls\xa0{words.headline}"
        if seen.outcome.critical and said != words.verb:
            reason = tag("b", words.headline, ". "), reason
    headline: Content = words.headline
    if _names_the_roller(context, words):
        headline = user_text(context.who), f" {said}" if said else f": {words.headline}"
    size = "many" if words.parts else "total" if len(str(headline)) <= _LONGEST_TOTAL else ""
    kind = "reason stroke" if words.strokes else "reason"
    if words.parts and not wounds:  # the eye reads each verdict beside its dice
        kind, reason = f"{kind} unseen", entry.reason
    line = tag("b", headline), " ", tag("span", words.score)
    return _told(entry, line, f"{colour} {size}", reason, kind)


def _contest(context: RollContext, words: Verdict, outcome: Outcome) -> Content:
    """Name each side of a contest of skill, with the skill that they used."""
    if not (words.sides and (context.who or context.against)):
        return None
    pairs = (context.who, context.name), (context.against, context.against_name)
    names = ["’s ".join(filter(None, pair)) for pair in pairs]
    has_lost = context.against and (outcome.margin or 0) < 0
    winner = has_lost and (tag("b", user_text(context.against), " wins."), " ")
    sides = zip(names, ("Ours", "Theirs"), words.sides, strict=True)
    said = [(user_text(name or plain), f": {how}. ") for name, plain, how in sides]
    return winner, [tag("span.victim", each) for each in said]


def _names_the_roller(context: RollContext, words: Verdict) -> bool:
    return bool(context.who and not context.group and (context.own or words.verb))


def _reason(words: Verdict) -> Content:
    unsaid = words.reason if words.working is None else words.working
    if not words.banner:
        return unsaid
    kind = "ill" if words.natural == 1 else None
    return tag("strong", words.banner, "!", class_=kind), " ", unsaid


def answer_in_words(entry: RollEntry, words: Verdict, colour: str, *, has_a_modifier: bool) -> Html:
    band = f"{words.headline} {words.score}." if has_a_modifier else f"{words.headline}."
    reason: Content = None
    if isinstance(entry, Draw):
        said, kind, letters = user_text(entry.verdict), "drawn", len(entry.verdict)
        if words.hope:
            reason = tag("b", f"{words.answer}.", class_=colour), f" {band} {words.working}"
        else:
            reason = f"Rolled {entry.value} on {entry.line}.".replace("-", "−")
    else:
        strength = (", ", tag("i.small", words.strength)) if words.strength else None
        said, kind, letters = joined(words.hope, strength), colour, len(words.answer)
        reason = tag("b", band), " ", words.working
    totals = (" ", tag("b.totals", entry.beside)) if entry.beside else None
    size = "prose" * (letters > _LONGEST_HEADLINE)
    return _told(entry, tag("b", said), f"{kind} {size}", (reason, totals), "reason")


def _told(entry: Entry, verdict: Content, look: str, reason: Content, reason_look: str) -> Html:
    """Each roll has new ids, so that an equal result is still announced."""
    headline = tag("p.verdict", verdict, class_=look, id=f"verdict-{entry.id}")
    return joined(headline, " ", tag("p", reason, class_=reason_look, id=f"reason-{entry.id}"))
