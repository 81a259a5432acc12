"""Text stays text, and a misspelt name does not get past the build or the fake page."""

import pytest

from strokeofluck.site.assemble import page_folder
from strokeofluck.web.app.index_html import fill_template
from strokeofluck.web.core.markup import Html, tag


def test_plain_strings_are_always_text():
    made = tag("p", "<b>&", Html("<i></i>"), [None, "'\""], title='"><', hidden=True, lang=None)
    assert made == '<p title="&quot;&gt;&lt;" hidden="">&lt;b&gt;&amp;<i></i>&#x27;&quot;</p>'


@pytest.mark.parametrize(
    ("region", "markup"),
    [
        ("nxet", ""),
        ("next", '<button data-do="roling.damage"></button>'),
        ("next", '<button data-do="play.card.svae"></button>'),
        ("next", '<input name="meddlers.aggressor.cuont">'),
        ("next", '<select name="setings.mechanic"></select>'),
        ("next", '<p data-when="meddlers.knid=pool"></p>'),
        ("next", '<p data-when="meddlers.kind=pools"></p>'),
        ("next", '<p data-when="screen=dice|screen=histroy"></p>'),
    ],
)
def test_a_misspelt_region_action_field_or_condition_is_caught(player, region, markup):
    def show():
        player.page.draw(region, markup)
        player.page.check(player.app.session)

    player.open()
    with pytest.raises((AssertionError, AttributeError, ImportError, KeyError)):
        show()


@pytest.mark.parametrize(
    ("right", "wrong"), [("<!--@next-->", "<!--@nxet-->"), ("<!--@links-->", "")]
)
def test_a_misspelt_or_missing_part_of_the_page_fails_the_build(right, wrong):
    template = (page_folder() / "index.html").read_text("utf-8")
    with pytest.raises(KeyError, match=r"nxet|links"):
        fill_template(template.replace(right, wrong))
