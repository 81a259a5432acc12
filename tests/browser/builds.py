"""A real build of an edited copy of the source."""

import tempfile

from tests.checkout import Checkout

_PLANTED = """        if self.count == 5:
            raise KeyError("planted")
        shown = ["""


def edited_build():
    """A later version: it says Triumph for Success, and its <html> has data-edited.

    It also has the example game, with a fault planted in `omen 5`.
    """
    with tempfile.TemporaryDirectory() as scratch:
        return (
            Checkout(scratch)
            .add_the_example_game()
            .edit("py/strokeofluck/games/omens/__init__.py", "        shown = [", _PLANTED)
            .edit("py/strokeofluck/words/verdict.py", '("Success"', '("Triumph"')
            .edit("index.html", "<html ", "<html data-edited ")
            .site()
        )
