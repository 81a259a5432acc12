"""Draws the sheets that start a fight, change its order and end it."""

from operator import attrgetter

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.encounters.encounter import Encounter, Group
from ...campaign.fights_named import missing_from
from ...dice import replace
from ...fight.turns import Fight
from ...history.players_view import seen_character
from ...words.finding import FEW_ENOUGH_TO_SEE, found_by
from ..core import Content, Html, Session, Sheet, tag, user_text
from ..favourites.row import AllFavouritesSheet, favourites_on
from ..saved.about import about
from ..scene.marks_sheet import stand_up
from ..ui.character_buttons import character_buttons, toggled
from ..ui.controls import finder_box
from ..ui.layout import close_sheet, finder_hint, list_item, paged_list, sheet_frame, titled
from ..ui.widgets import button, control_row, dotted_list, hint, icon_button, stacked, submit_button
from . import starting
from .danger import first_figures
from .ending import EndSheet
from .monster_picker import MonsterPicker
from .turns import begin_turn, encounter_note, on_the_card, step_back, turn_key, wait

_NO_SIDES = "Nobody is a foe yet, so you tap each first target. A character's Edit sets their side."


class StartSheet(Sheet):
    left_out: tuple[str, ...] = ()
    letters: str = ""

    def _encounters(self, session: Session) -> Content:
        """Those that are still to be played come first."""
        every = sorted(session.campaign.encounters, key=attrgetter("is_played"))
        found = [every[at] for at in found_by(self.letters, [each.name for each in every])]
        figures = first_figures(session, [x.groups for x in found[:FEW_ENOUGH_TO_SEE]])
        rows = []
        for each, figure in zip(found, figures, strict=False):
            name = titled(each.name, _about(each, session.campaign))
            about = name, tag("small", figure.capitalize())
            rows.append(list_item(tag("div.about", about), start_button(each)))
        box = finder_box("sheet.letters", self.letters, "an encounter")
        listed = rows and paged_list(rows), finder_hint("encounter", len(found), len(rows))
        return (len(every) > FEW_ENOUGH_TO_SEE and box, listed) if every else None

    def _fighters(self, session: Session) -> list[Character]:
        return [one for one in session.campaign.in_play if one.id not in self.left_out]

    def view(self, session: Session) -> Html:
        campaign, fighters = session.campaign, self._fighters(session)
        states = dict.fromkeys(self.left_out, "absent")
        seen = [seen_character(one, campaign) for one in campaign.in_play]
        everyone = character_buttons(seen, states, self.toggle)
        no_sides = not (campaign.has_sides or campaign.encounters or campaign.bestiary)
        foes = [(one, "1") for one in fighters if one.foe and not one.has_fallen]
        party = [one for one in fighters if not one.foe]
        [figure] = first_figures(session, [foes], party) if foes else [""]
        return sheet_frame(
            "Fight",
            self._encounters(session),
            tag("h3", "Or whoever is on the table") if campaign.encounters and everyone else None,
            everyone and (hint("Everyone is in. Tap anyone to leave them out."), everyone),
            figure and hint(figure.capitalize() + "."),
            (starting.order_menu(session, fighters), no_sides and hint(_NO_SIDES)),
            buttons=(_add_monsters(session), submit_button("Start", disabled=not fighters)),
            action=self.start,
        )

    def toggle(self, session: Session, id: str) -> None:
        session.open(replace(self, left_out=toggled(self.left_out, id)))

    def start(self, session: Session, _: str) -> None:
        if fighters := self._fighters(session):
            starting.start_fight(session, fighters)


def _about(encounter: Encounter, campaign: Campaign) -> Content:
    missing = ", ".join(missing_from(encounter, campaign))
    lacks = tag("span.refused", "The bestiary has no ", user_text(missing))
    return lacks if missing else about(encounter).summary(encounter)


class FightSheet(Sheet):
    def view(self, session: Session) -> Html:
        fight, campaign = session.play.fight, session.campaign
        if not fight:
            return sheet_frame("Fight", hint("This fight has ended."))
        fighters = fight.fighters(campaign)
        outside = (one for one in campaign.in_play if one.id not in fight.order)
        joiners = [button(("Join: ", user_text(one.name)), join, one.id) for one in outside]
        menu, key, game = starting.order_menu(session, fighters), turn_key(fight), session.play.game
        back = button("Step back", step_back, key, disabled=not fight.stepped_back(campaign))
        is_last = not fight.yet_to_act(campaign)
        later = button("Wait", wait, key, disabled=is_last, title="Act later this round")
        has_favourites = bool(favourites_on(session, game))
        favourites = has_favourites and button("Favourites", AllFavouritesSheet, game)
        return sheet_frame(
            f"Round {fight.now.round}",
            control_row(back, later, _add_monsters(session), favourites, kind="adding"),
            encounter_note(fight, campaign),
            hint("Tap someone who is yet to act, and they act now."),
            tag("ol.order", [_line(fight, one, fighters, campaign) for one in fighters]),
            control_row(joiners, kind="adding"),
            control_row(menu, button("Sort again", sort_again), kind="pair"),
            buttons=(button("End the fight", EndSheet), submit_button("Done")),
            action=close_sheet,
        )


def _line(fight: Fight, one: Character, fighters: list[Character], campaign: Campaign) -> Html:
    id, name, is_up = one.id, one.name, one.id == fight.now.who
    has_fallen, has_acted = one not in fight.standing(campaign), id in fight.acted
    states = {"up now": is_up, "fallen": has_fallen, "next round": has_acted}
    states["waiting"] = id in fight.waiting
    state = next((word for word, holds in states.items() if holds), "")
    label = stacked(user_text(name), dotted_list(["foe" * one.foe, state]))
    act = button(label, take_turn, id, class_="about", disabled=has_acted and not is_up)
    stand = button("Stand up", stand_up, id, class_="quiet", aria_label=f"Stand up: {name}")
    up = icon_button("up", f"Move {name} up", move, f"{id} -1", disabled=one is fighters[0])
    down = icon_button("down", f"Move {name} down", move, f"{id} 1", disabled=one is fighters[-1])
    go = button("Leave", leave, id, class_="quiet", aria_label=f"Leave: {name}")
    return tag("li", act, has_fallen and stand, up, down, go, aria_current=is_up or None)


def _keep(session: Session, fight: Fight) -> None:
    if (begun := fight.from_its_head(session.campaign)) != fight:
        begin_turn(session, begun)
    else:
        session.play = replace(session.play, fight=fight)


def move(session: Session, id_and_step: str) -> None:
    id, by = id_and_step.split()
    if fight := session.play.fight:
        _keep(session, fight.with_moved(id, int(by), session.campaign))


def join(session: Session, id: str) -> None:
    if (fight := session.play.fight) and (one := session.campaign.character_in_play(id)):
        _keep(session, starting.joined_by_all(session, fight, [one]))
        session.open(FightSheet())


def leave(session: Session, id: str) -> None:
    if not (was := session.play.fight):
        return
    fight, scene = was.left_by(id, session.campaign), session.play.scene
    needs_a_target = id in scene.opponent.who and fight.now.who in scene.actor.who
    if fight.now != was.now or needs_a_target:
        begin_turn(session, fight)
    else:
        session.play = replace(session.play, fight=fight)


def take_turn(session: Session, id: str) -> None:
    session.close()
    if fight := session.play.fight:
        begin_turn(session, fight.with_turn_for(id, on_the_card(session)))


def sort_again(session: Session, _: str) -> None:
    if fight := session.play.fight:
        _keep(session, starting.sorted_anew(session, fight))
        session.open(FightSheet())


def start_button(encounter: Encounter) -> Html:
    kind = None if encounter.is_played else "primary"
    name = f"Start {encounter.name}"
    return button("Start", starting.start_encounter, encounter.id, aria_label=name, class_=kind)


def _add_monsters(session: Session) -> Content:
    return button("Add monsters", AddMonstersSheet) if session.campaign.bestiary else None


class AddMonstersSheet(MonsterPicker):
    def take(self, session: Session, group: Group) -> None:
        starting.bring_foes(session, [group])
        if not session.play.fight:
            session.open(StartSheet())
