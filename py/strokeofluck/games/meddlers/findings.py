"""Words a playtest, for the page and for a chat alike."""

from fractions import Fraction

from ...dice.ordinary_luck import ONE_IN
from ...words.numbers import decimal, percent, plural
from .playtest import CountBesideOdds, JudgedContests, MechanicPlayed, Playtest
from .pools import MECHANICS, Mechanic
from .words import MECHANIC_NAMES

_ENOUGH_CONTESTS = 30


def findings(playtest: Playtest) -> dict[str, list[tuple[str, str]]]:
    """Return labels and what was found, under each heading."""
    found = {}
    for mechanic in MECHANICS:
        played = playtest.played.get(mechanic)
        if played and (played.successes.tries or played.strokes.tries):
            heading = f"{MECHANIC_NAMES[mechanic]}: {plural(played.successes.tries, 'contest')}"
            found[heading] = _findings_for(mechanic, played)
    return found


def _findings_for(mechanic: Mechanic, played: MechanicPlayed) -> list[tuple[str, str]]:
    found, own = [], played.under[mechanic]
    if played.successes.tries:
        found.append(("Successes", beside_the_odds(played.successes)))
        found.append(("Decided by the tie rule", f"{played.ties:,}."))
    if own.uneven:
        uneven = plural(own.uneven, "uneven contest")
        found.append(("The smaller pool won", f"{_count(own.smaller_won)} of {uneven}."))
    if played.strokes.tries:
        found.append(("Strokes", beside_the_odds(played.strokes)))
    if played.best_stroke:
        total, name = played.best_stroke
        found.append(("Best Stroke", f"{total}, by {name}." if name else f"{total}."))
    if own.contests:
        others = [other for other in MECHANICS if other != mechanic]
        found += [(f"Under {MECHANIC_NAMES[x]}", _judged(played.under[x])) for x in others]
    if known := played.successes.tries - own.contests:
        found.append(("Not judged again", f"{plural(known, 'contest')} with a known result."))
    return found


def beside_the_odds(seen: CountBesideOdds) -> str:
    start = f"{seen.seen:,} seen, {decimal(seen.predicted, 1)} predicted."
    if (usual := seen.count.ordinary()) is None:
        return f"{start} Too few rolls to tell."
    span = f"{usual[0]:,} to {usual[-1]:,}"
    if seen.seen in usual:
        return f"{start} That is ordinary luck: anything from {span} is."
    way = "many" if seen.seen > usual[-1] else "few"
    how_seldom = f"fair dice fall outside {span} at most 1 time in {ONE_IN}"
    return f"{start} That is unusually {way}: {how_seldom}."


def _judged(judged: JudgedContests) -> str:
    said = f"Verdicts that would differ: {judged.turned:,} of {judged.contests:,}."
    if not judged.open:
        return f"{said} Successes: {_count(judged.successes)}."
    said += f" Another {judged.open:,} would need a bonus die that was never rolled,"
    said += f" and {percent(judged.open_turned / judged.open, 0)} of those would differ."
    return f"{said} Expected successes: {_count(judged.successes)}."


def _count(count: Fraction) -> str:
    return f"{int(count):,}" if count.denominator == 1 else decimal(count, 1)


def side_by_side(playtest: Playtest) -> list[tuple[str, list[Fraction]]]:
    """Return each mechanic's shares of successes, and of wins by the smaller pool."""
    rows = []
    for mechanic in MECHANICS:
        judged = [played.under[mechanic] for played in playtest.played.values()]
        contests, uneven = sum(x.contests for x in judged), sum(x.uneven for x in judged)
        if contests:
            shares = [Fraction(sum(each.successes for each in judged), contests)]
            shares += [Fraction(sum(each.smaller_won for each in judged), uneven)] if uneven else []
            rows.append((MECHANIC_NAMES[mechanic], shares))
    return rows


def describe_sample(playtest: Playtest) -> str:
    judged = [played.under["stroke"] for played in playtest.played.values()]
    contests = sum(each.contests for each in judged)
    few = ", which is too few to go by" * (contests < _ENOUGH_CONTESTS)
    has_open = any(each.open for each in judged)
    chance = " A bonus die that was never rolled counts by its chance." * has_open
    return f"From {plural(contests, 'contest')}{few}.{chance}"
