"""Keeps the turns of a fight. It holds only ids, so anyone in it can be edited or deleted."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import Any, Literal, cast

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character
from ..campaign.limits import Name, OptionalId
from ..dice import Frozen, fields_of, replace
from .order import place_of

_ROUNDS_KEPT = 3
_MOST_WAITING = 12


class Turn(Frozen):
    round: int
    who: OptionalId
    waited: bool = False
    passed: tuple[OptionalId, ...] = ()
    """These have no turn left in this round: their place has gone by, or they acted in a group."""
    began: OptionalId = ""
    """Each entry of history since it began sorts after this."""
    rolls: tuple[OptionalId, ...] = ()
    """These are the entries of its attacks, whose hits wait until it ends."""
    shown: OptionalId = ""
    """This entry was on the card when it ended."""


class Rank(Frozen):
    who: OptionalId
    score: int


class TimedMark(Frozen):
    who: OptionalId
    name: Name
    last_round: int
    """It ends with their turn in this round."""


class LastTarget(Frozen):
    who: OptionalId
    whom: OptionalId


class Fight(Frozen):
    order: tuple[OptionalId, ...]
    now: Turn
    earlier: tuple[Turn, ...] = ()
    kept_in: tuple[OptionalId, ...] = ()
    """Format 3 let these take their turns though they had fallen."""
    targets: tuple[LastTarget, ...] = ()
    has_begun: bool = False
    encounter: OptionalId = ""
    order_by: Name = ""
    """The roll of this name gave the `ranks`. With "", it goes by Speed."""
    ranks: tuple[Rank, ...] = ()
    marks: tuple[TimedMark, ...] = ()
    left: tuple[OptionalId, ...] = ()
    """These were in it, and have left."""

    @property
    def acted(self) -> set[str]:
        turns = (each for each in self.earlier if each.round == self.now.round)
        return {*self.now.passed, *(each.who for each in turns if not each.waited)}

    @property
    def waiting(self) -> list[str]:
        done = self.acted
        return [x.who for x in self.earlier if x.round == self.now.round and x.who not in done]

    def latest_turn(self, id: str) -> int:
        """Return the round in which their latest turn began."""
        return self.now.round - (id != self.now.who and id not in self.acted)

    def marks_on(self, id: str) -> list[str]:
        theirs = [each for each in self.marks if each.who == id]
        return [x.name for x in theirs if x.last_round >= self.now.round + (id in self.acted)]

    def with_mark(self, id: str, name: str, turns: int) -> "Fight":
        """It lasts for that many of their turns, after any that they are taking. With 0 it goes."""
        others = [each for each in self.marks if (each.who, each.name) != (id, name)]
        timed = [TimedMark(id, name, self.latest_turn(id) + turns)] if turns else []
        return replace(self, marks=(*others, *timed))

    def fighters(self, campaign: Campaign) -> list[Character]:
        return list(filter(None, map(campaign.character_in_play, self.order)))

    def standing(self, campaign: Campaign) -> list[Character]:
        fighters = self.fighters(campaign)
        return [one for one in fighters if one.id in self.kept_in or not one.has_fallen]

    def winners(self, campaign: Campaign) -> Literal["", "party", "foes"]:
        """Say which side is left, once the other has nobody standing."""
        sides = {one.foe for one in self.fighters(campaign)}
        left = {one.foe for one in self.standing(campaign)}
        return "" if len(sides) < 2 or len(left) != 1 else "foes" if left.pop() else "party"

    def yet_to_act(self, campaign: Campaign) -> list[str]:
        """List who follows in this round. Those who have waited come at its end."""
        due = {one.id for one in self.standing(campaign)} - self.acted - {self.now.who}
        waiting = list(dict.fromkeys(reversed(self.waiting)))[::-1]
        return [id for id in (*(x for x in self.order if x not in waiting), *waiting) if id in due]

    def next_turn(self, campaign: Campaign) -> Turn | None:
        """Anyone who has fallen, and whose place this goes by, has lost their turn in the round."""
        standing, following = [one.id for one in self.standing(campaign)], self.yet_to_act(campaign)
        if not standing:
            return None
        who = (following or standing)[0]
        fallen = [id for id in self.order[: self.order.index(who)] if id not in standing]
        passed = dict.fromkeys([*(self.now.passed if following else ()), *fallen])
        return Turn(self.now.round + (not following), who, passed=tuple(passed))

    def moved_on(self, turn: Turn, shown: str = "", *, waited: bool = False) -> "Fight":
        turns = (*self.earlier, replace(self.now, waited=waited, shown=shown))
        kept = tuple(each for each in turns if each.round > turn.round - _ROUNDS_KEPT)
        return replace(self, now=turn, earlier=kept)

    def with_turn_for(self, id: str, shown: str = "") -> "Fight":
        """Move just them. Whoever was up is next, unless they have attacked already."""
        if id == self.now.who or id in self.acted:
            return self
        turn = Turn(self.now.round, id, passed=self.now.passed)
        if self.now.rolls:
            return self.moved_on(turn, shown)
        return replace(self, now=turn, has_begun=True)

    def stepped_back(self, campaign: Campaign) -> "Fight | None":
        """Return to the last turn of anyone who is still in the fight."""
        here = {one.id for one in self.fighters(campaign)}
        for place in reversed(range(len(self.earlier))):
            if (turn := self.earlier[place]).who in here:
                return replace(self, now=replace(turn, waited=False), earlier=self.earlier[:place])
        return None

    def after_attack(
        self,
        entry: str,
        attackers: Sequence[Character],
        target: Character | None,
        *,
        has_sides: bool,
    ) -> "Fight":
        """Those who attack together with whoever is up have had their turns too."""
        targets, ids = {each.who: each.whom for each in self.targets}, [one.id for one in attackers]
        if target:
            targets |= {x.id: target.id for x in attackers if x.foe != target.foe or not has_sides}
        others = [id for id in ids if id != self.now.who and self.now.who in ids]
        rolls = (*self.now.rolls, entry)[-_MOST_WAITING:]
        passed = tuple(dict.fromkeys((*self.now.passed, *others)))
        now = replace(self.now, rolls=rolls, passed=passed)
        last = tuple(starmap(LastTarget, targets.items()))
        return replace(self, now=now, targets=last, has_begun=True)

    def with_roll_replaced(self, old: str, new: str) -> "Fight":
        """Luck, or undoing it, puts one result in place of another."""
        rolls = tuple(filter(None, (new if each == old else each for each in self.now.rolls)))
        return replace(self, now=replace(self.now, rolls=rolls))

    def target_of(self, one: Character, campaign: Campaign) -> Character | None:
        """Return their last target if still standing, or else the first on the other side."""
        standing = {each.id for each in self.standing(campaign)}
        last = [each.whom for each in self.targets if each.who == one.id]
        others = [each.id for each in campaign.characters if each.foe != one.foe]
        return next((campaign.character(id) for id in (*last, *others) if id in standing), None)

    def joined_by(self, one: Character, campaign: Campaign) -> "Fight":
        """Place them by their own rank or Speed. If that has gone by, they act next round."""
        order, scores = [id for id in self.order if id != one.id], self.scores
        place = place_of(one, scores)
        later = (each.id for each in self.fighters(campaign) if place_of(each, scores) > place)
        at = next(map(order.index, later), len(order))
        order.insert(at, one.id)
        done = {self.now.who, *self.acted, *self.waiting} & set(order[at + 1 :])
        is_late = done and (self.has_begun or self.earlier)
        now = replace(self.now, passed=(*self.now.passed, one.id)) if is_late else self.now
        return replace(self, order=tuple(order), now=now)

    @property
    def scores(self) -> dict[str, int]:
        return {each.who: each.score for each in self.ranks}

    def left_by(self, id: str, campaign: Campaign) -> "Fight":
        """If they were up, the turn passes on."""
        following = self.next_turn(campaign) if self.now.who == id else None
        order = tuple(each for each in self.order if each != id)
        now = following if following and following.who != id else self.now
        return replace(self, order=order, now=now, left=tuple(dict.fromkeys((*self.left, id))))

    def with_moved(self, id: str, by: int, campaign: Campaign) -> "Fight":
        shown = [one.id for one in self.fighters(campaign)]
        if not (id in shown and 0 <= (place := shown.index(id) + by) < len(shown)):
            return self
        trade = {id: shown[place], shown[place]: id}
        return replace(self, order=tuple(trade.get(each, each) for each in self.order))

    def from_its_head(self, campaign: Campaign) -> "Fight":
        """Until anyone has rolled or moved on, it is the turn of the first who is standing."""
        standing = [] if self.earlier or self.has_begun else self.standing(campaign)
        return replace(self, now=replace(self.now, who=standing[0].id)) if standing else self

    def with_ids(self, ids: Mapping[str, str]) -> "Fight":
        """Put it under another campaign's characters. `ids` maps ours to theirs."""

        def moved(value: Any) -> Any:
            if isinstance(value, Frozen):
                return replace(value, **{name: moved(x) for name, x in fields_of(value).items()})
            return tuple(map(moved, value)) if isinstance(value, tuple) else ids.get(value, value)

        return cast("Fight", moved(self))
