"""Shows how dangerous a fight is, and works that out between frames."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.encounters.encounter import Encounter, Group
from ...campaign.fights_named import missing_from
from ...campaign.limits import RefusedError
from ...dice import replace
from ...fight.danger import LEFT_OUT, Danger, Foes, foes_in
from ...words.numbers import plural
from ..core import Content, Html, Session, tag, user_text
from ..core.background import BackgroundJob
from ..games import GAME_PAGES
from ..ui.widgets import hint

_ROUGH = 100


class _Estimate:
    def __init__(self, campaign: Campaign, foes: Foes) -> None:
        self.danger = Danger(campaign, foes)
        self.job = BackgroundJob(self.danger.play())

    @property
    def is_shown(self) -> bool:
        return not self.danger.obstacle and (self.job.done or self.danger.fights >= _ROUGH)


_estimate = lru_cache(maxsize=24)(_Estimate)


def _started(
    session: Session, foes: Foes, party: Sequence[Character], **rules: object
) -> _Estimate:
    """It goes on while what asked for it is in view."""
    settings, place = replace(session.campaign.settings, **rules), _place(session)
    found = _estimate(Campaign(settings=settings, characters=tuple(party)), tuple(foes))
    found.job.keep_running(session, lambda: _place(session) == place)
    return found


def _place(session: Session) -> object:
    return session.sheet, session.play.screen, session.play.latest, session.campaign


def _party(session: Session) -> list[Character]:
    return [one for one in session.campaign.in_play if not one.foe]


def first_figures(
    session: Session,
    fights: Sequence[Sequence[Group] | Foes],
    party: Sequence[Character] | None = None,
) -> list[str]:
    """Say how often the party wins each, working on one at a time. Any that is unknown is ""."""
    said = [""] * len(fights)
    for at, fight in enumerate(() if session.campaign.hides_foes else fights):
        with suppress(RefusedError):
            foes = [foes_in([x], session.campaign)[0] if isinstance(x, Group) else x for x in fight]
            found = _started(session, foes, _party(session) if party is None else party)
            if foes and found.is_shown:
                said[at] = f"the party wins {found.danger.in_100(found.danger.wins)} in 100"
            if not found.job.done:
                break
    return said


def danger_box(session: Session, groups: Sequence[Group]) -> Content:
    if not groups or missing_from(Encounter("", "", tuple(groups)), session.campaign):
        return None
    foes = foes_in(groups, session.campaign)
    danger = (own := _started(session, foes, _party(session))).danger
    if danger.obstacle:
        advice = " Edit them, or bench anyone who will not fight." * bool(_party(session))
        why = hint(user_text(danger.obstacle), advice)
        return tag("div.box.danger-box", tag("h3", "Its danger is unknown"), why)
    if not own.is_shown:
        return tag("div.box.danger-box", tag("h3", "Playing it out…"), hint(LEFT_OUT))
    most = danger.falls.most_common()
    who = (", most often ", user_text(most[0][0])) if most and len(_party(session)) > 1 else None
    often_stalls = danger.undecided * 50 > danger.fights
    stalls = f" Undecided in {danger.in_100(danger.undecided)}." * often_stalls
    rounds, falls = plural(danger.median_rounds, "round"), danger.in_100(danger.someone_falls)
    headline = tag("h3", f"The party wins {danger.in_100(danger.wins)} in 100")
    about = hint(f"About {rounds}. Someone falls in {falls}", who, ".", stalls)
    others = danger.has_pools and _under_other_rules(session, foes, is_due=own.job.done)
    return tag("div.box.danger-box", headline, about, others, hint(danger.basis))


def _under_other_rules(session: Session, foes: Foes, *, is_due: bool) -> Html:
    rows = []
    for name, rules in (x for page in GAME_PAGES.values() for x in page.rules_to_compare.items()):
        is_ours = replace(session.campaign.settings, **rules) == session.campaign.settings
        found = _started(session, foes, _party(session), **rules) if is_due or is_ours else None
        is_due = is_due and bool(found and found.job.done)
        shown = found if found and found.is_shown else None
        wins, fights = (shown.danger.wins, shown.danger.fights) if shown else (0, 1)
        bar = tag("progress", value=wins, max=fights, aria_hidden=True)
        figure = shown.danger.in_100(shown.danger.wins).removeprefix("about ") if shown else "…"
        rows.append((tag("span", name), bar, tag("b", figure)))
    return tag("div.compared", rows)
