"""Draws the characters, and a row for each of the two places."""

from collections.abc import Collection, Iterable, Sequence

from ...campaign.characters.character import Character, id_named, numbers_of
from ...dice import replace
from ...fight.aftermath import states_of
from ..core import Action, Content, Html, Role, Session, joined, memoize_last, tag, user_text
from ..damage.open_sheet import show_counters
from ..ui.character_buttons import character_buttons, health_bar, name_among
from ..ui.layout import more_button
from ..ui.short_name import short_name
from ..ui.widgets import button, dotted_list, group, icon, key_button, sheet_button, stacked
from .places import ROLES, PlaceInPlay, Places, Roller
from .taps import choose_roll, move_marker, pick

_IN_A_GRID = 12
_IN_A_ROW = {"actor": 3, "opponent": 2}
_FIRST_SHOWN = {"actor": ("attack", "", "defence"), "opponent": ("defence", "", "attack")}


def roster(
    session: Session, places: Places, lucky: Collection[str] = (), clock: str = ""
) -> Content:
    """`clock` says when the Luck of whoever acts is back."""
    if places.is_solo:
        return tag("p.counters", clock)
    fight, other, actor = session.play.fight, places.opponent.character, places.actor.seen
    states = dict.fromkeys((one.id for one in places.actor.characters), "acts")
    states |= {other.id: "opposes"} if other else {}
    acted, following = (fight.acted, fight.next_turn(session.campaign)) if fight else ((), None)
    for one in places.cast if fight or lucky else ():
        is_next = bool(following and following.who == one.id)
        turn = "acted" if one.id in acted else "next-to-act" * is_next
        turn = "up" if fight and one.id == fight.now.who else turn
        own = states.get(one.id), "lucky" * (one.id in lucky), turn
        states[one.id] = " ".join(filter(None, own))
    marks = {one.id: said for one in session.present if (said := states_of(one, fight))}
    # The line keeps its place from turn to turn, or the tray would move.
    has_a_line = any(one.counters[1:] for one in places.cast)
    counters = actor.counters if actor and has_a_line else ()
    readings = [(user_text(each.name), " ", tag("b", each.reading)) for each in counters]
    names = _roster(places.cast, states, pick, "Characters", marks)
    line = dotted_list([*readings, clock]) or "\u00a0" * has_a_line
    return (tag("p.counters", line), names) if names else None


def is_a_duel(session: Session, places: Places) -> bool:
    """In a fight one row says who does what to whom, unless dice have to be tapped for them."""
    return bool(session.play.fight and places.cast and places.actor.offered)


def duel_row(places: Places, more: Action, changed: Sequence[str] = ("", "")) -> Html:
    """`changed` stands in for each side's own dice."""
    keys = []
    for role, word, dice in zip(ROLES, ("Acts", "Target"), changed, strict=True):
        place = places.of(role)
        about: Content = dotted_list(_facts(place.seen)) if place.seen else None
        if place.rollers:
            own = "" if place.is_group else place.rollers[0].seen_dice
            about = user_text(place.roll_name), " ", tag("mark", dice) if dice else own
        name = place.seen.name if place.seen else "Group" if place.is_group else "Tap a name"
        label = tag("span.unseen", f"{word}: "), tag("b", user_text(name)), " ", tag("small", about)
        keys.append(sheet_button(label, more, role, class_="place"))
    return tag("div.duel", keys[0], tag("small", "at"), keys[1])


def _facts(one: Character) -> list[Content]:
    health = [(f"{x.reading} ", user_text(x.name)) for x in one.counters[:1]]
    return [*health, *numbers_of(replace(one, speed=None)), one.body.title()]


_roster = memoize_last(character_buttons)


def place_row(
    places: Places,
    role: Role,
    title: str,
    says: str,
    keys: Content,
    more: Action,
    *,
    once: str = "",
) -> Html:
    """`says` is what a character there does."""
    place = places.of(role)
    if not places.cast or places.is_solo:
        name = stacked(tag("mark", once) if once else title, icon("more"))
        label = sheet_button(name, more, role, class_="label", aria_label=f"more: {title}")
        return group("div.placed", title, label, keys)
    shown = joined("Group" if place.is_group else "Who?")
    says = f"of {len(place.characters)}" if place.is_group else says
    if one := place.character:
        shown = name_among(one, places.cast)
    who = tag("small", tag("mark", once) if once else says), " ", tag("b", shown)
    tap = more if place.is_group or places.is_a_fight else move_marker
    tip = None if place.is_group else "The next name that you tap comes here"
    label = button(who, tap, role, class_="place", title=tip, aria_pressed=places.marker == role)
    rest = more_button(title, more, role)
    return group("div.placed", title, label, keys, rest)


def solo_rows(
    place: PlaceInPlay, title: str, more: Action, changed: str = "", extra: Content = None
) -> Html:
    """Draw the only character's counters and a dozen of their rolls, with no row that asks who."""
    one = place.rollers[0].character if place.rollers else place.offered[0].character
    counters = []
    for counter in (place.seen or one).counters:
        state = tag("span", tag("small", counter.reading), health_bar(counter))
        counters.append(button((user_text(counter.name), " ", state), show_counters, one.id))

    def rank(each: Roller) -> tuple[bool, ...]:
        is_lately = each.key in place.lately[: _IN_A_GRID // 2]
        use, is_a_skill = each.own.use, each.own.name not in ("ST", "DX", "IQ", "HT")
        return each in place.rollers, use == "defence", is_lately, use == "attack", is_a_skill

    wanted = sorted(place.offered, key=rank, reverse=True)[:_IN_A_GRID]
    keys = roll_keys(place, [each for each in place.offered if each in wanted], changed)
    tiles = tag("div.tiles", counters or tag("b", user_text(one.name)))
    top = tag("div.placed", tiles, extra, more_button(title, more, "actor"))
    return joined(top, group("div.pools.rolls", title, keys))


def keys_in_view(place: PlaceInPlay, offered: Iterable[Roller], most: int = 0) -> list[Roller]:
    """Return the chosen roll, the likeliest for this place, and what they rolled lately."""
    order, most = _FIRST_SHOWN[place.role], most or _IN_A_ROW[place.role]
    in_order = sorted(offered, key=lambda each: order.index(each.own.use))
    by_key = {each.key: each for each in in_order}
    lately = [key for key in place.lately if key in by_key]
    likeliest = dict.fromkeys(key for key in (*lately, *by_key) if by_key[key].own.use == order[0])
    chosen = {each.key: each for each in place.offered if _is_chosen(place, each)}
    first = list(likeliest)[: 1 if lately[1:] else most - 1]
    wanted = list(dict.fromkeys([*chosen, *first, *lately, *by_key]))[:most]
    # They stay in the character's own order, so that a key does not move when it is tapped.
    return [each for key, each in (by_key | chosen).items() if key in wanted]


def roll_keys(place: PlaceInPlay, offered: Iterable[Roller], changed: str = "") -> list[Html]:
    """`changed` shows in place of the chosen roll's own dice."""
    keys, offered = [], list(offered)
    if place.is_group and len({each.own.name.casefold() for each in place.rollers}) > 1:
        dice = tag("mark", changed) if changed else "their own"
        keys.append(key_button(stacked("Attack", dice), True, choose_roll, f"{place.role}  "))
        offered = [each for each in offered if each.own.use != "attack"][: len(offered) - 1]
    names = [each.own.name for each in offered]
    for each in offered:
        is_chosen, shown = _is_chosen(place, each), _dice_of(place, each)
        is_in_a_row = len(names) <= _IN_A_ROW["actor"]
        name = short_name(each.own.name, among=names) if is_in_a_row else user_text(each.own.name)
        label = stacked(name, tag("mark", changed) if changed and is_chosen else shown)
        keys.append(key_button(label, is_chosen, choose_roll, f"{place.role} {each.key}"))
    return keys


def _is_chosen(place: PlaceInPlay, offered: Roller) -> bool:
    if not place.is_group:
        return offered in place.rollers
    return {each.own.name.casefold() for each in place.rollers} == {offered.own.name.casefold()}


def _dice_of(place: PlaceInPlay, offered: Roller) -> str:
    if not place.is_group:
        return offered.seen_dice
    having = sum(bool(id_named(one.named(), offered.own.name)) for one in place.characters)
    return "all" if having == len(place.characters) else f"{having} of {len(place.characters)}"
