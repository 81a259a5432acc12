"""Words the result card: who did what, and what came of it."""

from math import inf

from ...campaign.entries import Entry, RollContext, replay
from ...dice.frozen import Frozen, replace
from ...games import label, verdict_of
from ...games.house_rules import without_house_rules
from ...words.verdict import Verdict, tone
from ..core.markup import Content, Html, joined, memoize_last, tag, user_text
from ..core.session import Session
from ..damage.apply import wounds_from
from ..ui.short_name import short_name
from ..ui.widgets import dotted_list

_SIZES = {"short": 5, "": 14, "long": 18, "longer": inf}
FITS_THE_CARD = 80
_SIZES_IN_WORDS = {"": 14, "long": 32, "longer": 44, "prose": inf}
_LONGEST_NAME = 12


class WoundTold(Frozen):
    note: Entry
    is_hidden: bool
    is_on_a_foe: bool
    has_fallen: bool


def wounds_told(session: Session, entry: Entry) -> tuple[WoundTold, ...]:
    campaign = session.campaign
    foes = {one.id for one in campaign.characters if one.foe}
    fallen = {one.id for one in campaign.characters if one.has_fallen}
    return tuple(
        WoundTold(
            note,
            campaign.hides(who := note.context.who_id),
            who in foes,
            who in fallen and (note.value or 0) > 0,
        )
        for note in wounds_from(session, entry.id)
    )


@memoize_last
def caption(entry: Entry, follows_table: bool, is_hidden: bool) -> Html:
    rolled, context, line = replay(entry), entry.context, ""
    if rolled and not (is_hidden or context.own or context.group or context.table):
        line = label(without_house_rules(rolled.roll) if follows_table else rolled.roll)
    # Otherwise the verdict names them, or a group's names are beside their dice.
    is_named = context.group or (
        rolled and _names_the_roller(context, verdict_of(rolled.roll, rolled.outcome))
    )
    who = "" if is_named else context.who
    what = (
        (user_text(who), "’s " if context.name else "") if who else None,
        user_text(context.name) if context.name else None,
        (" against " if who or context.name else "Against ", user_text(context.against))
        if context.against
        else None,
    )
    about = dotted_list(
        [
            what,
            user_text(context.question) if context.question else None,
            (user_text(context.sat_out), " sat out") if context.sat_out else None,
            line,
            "real dice" if entry.entered else None,
        ]
    )
    return tag("p", about, class_="caption")


@memoize_last
def announcement(
    entry: Entry, wounds: tuple[WoundTold, ...], has_sides: bool, is_hidden: bool
) -> Html:
    """Draw the verdict with new ids for each roll, so that an equal result is still announced."""
    rolled, id, context = replay(entry), f"verdict-{entry.id}", entry.context
    if rolled is None:
        return tag("p", tag("b", entry.verdict), class_="verdict long", id=id)
    words, colour = (
        verdict_of(rolled.roll, rolled.outcome),
        tone(rolled.outcome, by_a_foe=context.by_a_foe),
    )
    if context.table or words.answer:
        return _in_words(entry, words, colour, has_a_modifier=bool(rolled.outcome.modifier))
    if is_hidden and rolled.outcome.margin is not None:
        words = replace(words, score="", working="")
    said, reason = "", _reason(words)
    if wounds:
        colour = _tone_of(wounds) * has_sides
        note = wounds[0].note
        said = f"deals {note.amount}" if note.effect == "wound" and not wounds[1:] else said
        is_said = bool(said and _names_the_roller(context, words))
        reason = [_wound(each, is_one=not wounds[1:], is_said=is_said) for each in wounds]
    elif words.verb or rolled.outcome.is_damage:
        said = words.verb or f"rolls {words.headline}"
    headline: Content = words.headline
    letters = len(words.headline)
    if _names_the_roller(context, words):
        is_long = len(context.who) > _LONGEST_NAME
        name = short_name(context.who, fits=2 * _LONGEST_NAME), "" if said else ":"
        said = said or words.headline
        headline = tag("i", name, class_="small" if is_long else None), " ", tag("i", said)
        letters = min(len(context.who), _LONGEST_NAME) + 1 + len(said)
    size = next(name for name, most in _SIZES.items() if letters + len(words.score) <= most)
    kind = "reason stroke" if words.strokes else "reason"
    if words.parts:  # the eye reads each verdict beside its dice
        size, kind, reason = "many", f"{kind} unseen", "" if is_hidden else entry.reason
    line = tag("b", headline), " ", tag("span", words.score)
    return joined(
        tag("p", line, class_=f"verdict {colour} {size}", id=id),
        " ",
        tag("p", reason, class_=kind, id=f"reason-{entry.id}"),
    )


def _in_words(entry: Entry, words: Verdict, colour: str, *, has_a_modifier: bool) -> Html:
    """Draw a table's text or the answer to a hope, before any band and modifier."""
    score = words.score if has_a_modifier else ""
    band = f"{words.headline} {score}".strip()
    if entry.context.table:
        said, kind = user_text(entry.verdict), "drawn"
        answer = tag("b", f"{words.answer}.", class_=colour)
        reason: Content = (answer, f" {band}. {words.working}") if words.answer else None
    else:
        first, comma, strength = words.answer.partition(", ")
        said, kind = joined(first, comma, tag("i", strength, class_="small")), colour
        reason = tag("b", f"{band}."), " ", words.working
    if entry.beside:
        reason = tag("b", entry.beside, class_="totals"), " ", reason
    letters = len(entry.verdict if entry.context.table else words.answer)
    size = next(name for name, most in _SIZES_IN_WORDS.items() if letters <= most)
    return joined(
        tag("p", tag("b", said), class_=f"verdict {kind} {size}", id=f"verdict-{entry.id}"),
        " ",
        tag("p", reason, class_="reason", id=f"reason-{entry.id}"),
    )


def _names_the_roller(context: RollContext, words: Verdict) -> bool:
    return bool(context.who and not context.group and (context.own or words.verb))


def _tone_of(wounds: tuple[WoundTold, ...]) -> str:
    good = {((each.note.value or 0) > 0) == each.is_on_a_foe for each in wounds if each.note.value}
    return "" if len(good) != 1 else "good" if good.pop() else "bad"


def _wound(told: WoundTold, *, is_one: bool, is_said: bool) -> Content:
    """One victim has the sum first. Several have a line each, and their sums in History."""
    note = told.note
    has_a_sum = note.reason not in ("", f"{note.amount} damage") and not told.is_hidden
    working = _counted(told, f"{note.reason}. ") if has_a_sum else None
    who, counter = user_text(note.context.who), user_text(note.context.name)
    if is_said and told.has_fallen:
        return (
            working,
            tag("b", who, " falls"),
            None if told.is_hidden else _counted(told, ": ", counter),
            ".",
        )
    if is_said:  # the verdict has how much
        return working, None if told.is_hidden else _counted(
            told, tag("b", who), ": ", counter, "."
        )
    took = tag("b", who, f" {note.verdict.lower()}", " and falls" * told.has_fallen)
    left = None if told.is_hidden else _counted(told, ", ", counter)
    return (working, took, left, ".") if is_one else tag("span", took, left, ". ", class_="victim")


def _counted(told: WoundTold, *content: Content) -> Content:
    """The large view leaves out what gives away a foe's counter."""
    return tag("span", content, class_="private") if told.is_on_a_foe else content


def _reason(words: Verdict) -> Content:
    unsaid = words.reason if words.working is None else words.working
    if not words.banner:
        return unsaid
    kind = "ill" if words.natural == 1 else None
    return tag("strong", words.banner, "!", class_=kind), " ", unsaid
