"""Omens, an example game: roll some d6, and any 6 is a good omen. It goes in games/omens/."""

from fractions import Fraction

from strokeofluck.dice.distribution import sum_of_dice
from strokeofluck.dice.errors import RollError
from strokeofluck.dice.roll import Chances, Die, Outcome, Roll, Row
from strokeofluck.games.base import Game
from strokeofluck.words.verdict import Verdict

COUNTS = range(1, 7)


class Omen(Roll):
    count: int

    def _check(self):
        if self.count not in COUNTS:
            raise RollError("An omen takes 1 to 6 dice.")

    def roll(self, faces):
        shown = [faces.draw(6, f"omen die {n + 1}") for n in range(self.count)]
        best = max(shown)
        dice = tuple(Die(6, face, face == best) for face in shown)
        return Outcome((Row("Omen", dice, best),), best, success=best == 6)

    def odds(self):
        results = sum_of_dice(1, 6).best_of(self.count)
        return Chances(results, results.mean())

    def chance(self):
        return 1 - Fraction(5, 6) ** self.count

    def __str__(self):
        return f"omen {self.count}"


class Omens(Game[Omen]):
    title = "Omens"
    openers = ("omen",)

    def parse(self, reader):
        if not reader.take("omen"):
            return None
        omen = reader.build_at(reader.at, Omen, reader.need_number("omen 3"))
        if not reader.done:
            raise reader.error("An omen is one number, as in omen 3.")
        return omen

    def describe(self, roll):
        return f"An omen from {roll.count}d6"

    def verdict_of(self, roll, outcome):
        headline = "Good omen" if outcome.success else "Ill omen"
        return Verdict(headline, "", f"The best die is {outcome.value}.")


OMENS = Omens()
