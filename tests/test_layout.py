"""What import-linter's contracts do not say."""

import grimp
import pytest

from strokeofluck.site.assemble import PACKAGE

GAMES = [path.parent.name for path in PACKAGE.glob("games/*/__init__.py")]


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("strokeofluck", cache_dir=None)


@pytest.mark.parametrize("game", GAMES)
def test_at_most_four_modules_outside_a_games_folders_import_it(graph, game):
    homes = (f"strokeofluck.games.{game}", f"strokeofluck.web.games.{game}")
    own = {module for module in graph.modules if module.startswith(homes)}
    importers = {each for module in own for each in graph.find_modules_that_directly_import(module)}
    assert 0 < len(importers - own) <= 4, importers - own
    assert not [module for module in importers - own if ".games." in module]
