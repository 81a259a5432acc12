from ...campaign.campaign import Campaign
from ...campaign.characters.name_meanings import is_peaceful
from ...campaign.favourites.favourite import Favourite
from ...dice import replace
from ...games import game_of
from ...games.house_rules import without_house_rules
from ...games.lines import parse, parse_or_none
from ...history.players_view import seen_favourite
from ...history.roll_context import context_of
from ..core import Content, Html, Session, Sheet, tag, user_text
from ..games import GAME_PAGES
from ..saved.save_delete import save_and_close
from ..ui.controls import checkbox, field, line_box, select, text_box
from ..ui.layout import sheet_frame
from ..ui.line_preview import line_preview
from ..ui.widgets import hint, submit_button


class FavouriteEditor(Sheet):
    original: Favourite
    name: str
    first_name: str
    line: str
    first_line: str
    """This was its line, with its characters' dice, when the sheet opened."""
    leads_to_damage: bool

    def view(self, session: Session) -> Html:
        known = session.campaign.favourite(self.original.id) is not None
        is_a_roll = parse_or_none(self.line) is not None  # if not, the reading says why
        whose = tag("div", self._whose(session.campaign, is_known=known))
        is_in_play = session.play.screen in GAME_PAGES
        roll: Content
        if table := self.original.table:
            roll = hint("It rolls on the table ", user_text(table), ".")
        elif is_in_play and not seen_favourite(self.original, session.campaign).line:
            roll = whose, hint("Foes’ numbers are hidden, so its dice are not shown.")
        else:
            reading = tag("div.reading", line_preview(self.line, self.take_line))
            box = field("Roll", line_box("sheet.line", self.line))
            roll = box, reading, tag("div", _rule_choice(self.line)), whose
        title = "Edit favourite" if known else "Save as a favourite"
        name = field("Name", text_box("sheet.name", self.name, autofocus=True, placeholder="Sneak"))
        save = submit_button("Save", disabled=not is_a_roll)
        return sheet_frame(title, name, roll, buttons=save, action=self.save)

    def unsaved(self) -> bool:
        was = (self.first_name, self.first_line, not self.original.is_harmless)
        return (self.name, self.line, self.leads_to_damage) != was

    def _whose(self, campaign: Campaign, *, is_known: bool) -> Content:
        ids, roll = context_of(self.original, campaign), parse_or_none(self.line)
        names = [one.name for each in ids.members if (one := campaign.character(each.who_id))]
        other = campaign.character(ids.against_id)
        against = (" against ", user_text(other.name)) if other else None
        if names or other:
            return hint("Rolled by ", user_text(", ".join(names) or "anyone"), against, ".")
        is_a_contest = is_known and " vs " in str(roll) and not str(roll).startswith("check")
        box = checkbox("sheet.leads_to_damage", "Leads to damage", self.leads_to_damage)
        return box if is_a_contest else None

    def edited(self, campaign: Campaign) -> Favourite:
        """Return the favourite as edited. One that was named by its line follows the line."""
        was, name = self.original, self.name.strip()
        name = "" if replace(was, name=name, line=self.first_line).is_unnamed else name
        edited = replace(was, name=name, is_harmless=not self.leads_to_damage)
        if self.line != self.first_line:
            edited = edited.with_line(str(parse(self.line)), campaign.find)
        return edited.named() if was.name else named_anew(edited)

    def take_line(self, session: Session, line: str) -> None:
        session.open(replace(self, line=line))

    def save(self, session: Session, _: str) -> None:
        edited = self.edited(session.campaign)
        said_as = seen_favourite(edited, session.campaign).name
        save_and_close(session, edited, self.original, said_as)


def editor_for(favourite: Favourite, campaign: Campaign) -> FavouriteEditor:
    now = favourite.as_it_is_now(campaign.find)
    name = favourite.name and now.name
    return FavouriteEditor(favourite, name, name, now.line, now.line, not now.is_harmless)


def named_anew(favourite: Favourite) -> Favourite:
    """Read a new favourite's name, once, for whether winning it leads to damage."""
    is_harmless = " vs " in favourite.line and is_peaceful(favourite.name)
    return replace(favourite, is_harmless=is_harmless).named()


def _rule_choice(line: str) -> Content:
    if (roll := parse_or_none(line)) is None:
        return None
    options = [(str(each), name) for name, each in game_of(roll).variants(roll).items()]
    follow = (str(without_house_rules(roll)), "Follow the house rules")
    return field("Rule", select("sheet.line", [follow, *options], str(roll))) if options else None
