"""What a play screen says that it will roll, read from its controls and never from the state."""

import re

from strokeofluck.games.lines import parse

_SIDES = ("Aggressor", "Opposing", "Damage")


def _first(player, path, within=None):
    """The text of the first such element that shows, or ""."""
    found = player.all(path, within)
    return player.text(found[0]).replace("−", "-") if found else ""


def _strips(player):
    return {each.get("aria-label"): each for each in player.all("div[@class='strip']")}


def _number(player, strip):
    return _first(player, "div[@class='numbers']/label[input/@checked]", strip)


def _beyond(player, strip):
    return _first(player, "button[contains(@class, 'more')]/span", strip)


def _side(player, strip):
    number, beyond = _number(player, strip), _beyond(player, strip)
    dice = _first(player, "button[@aria-pressed='true']/small", strip) or number + beyond
    return dice if dice[0].isdigit() else None


def carried(player):
    """The modifier that the Universe screen says is waiting, or None."""
    reminders = player.page.tree.xpath("//*[@aria-label='Carried']")
    return int(player.text(reminders[0]).split()[0].replace("−", "-")) if reminders else None


def _question(player):
    [ask] = player.all("input[@name='universe.ask'][@checked]")
    [strip] = _strips(player).values()
    target = _number(player, strip) or _beyond(player, strip) if ask.value == "check" else ""
    if ask.value == "check":
        target = _first(player, "button[@aria-pressed='true']/small", strip) or target
    once = _first(player, "mark", strip)
    added = "".join(re.findall(r"[+-]\d+", once))
    return f"{ask.value} {target}{added} {'best of 3' if 'Luck' in once else ''}"


def group(player):
    """The names of those who roll together, or none."""
    form = player.page.tree.get_element_by_id(f"{player.page.screen}-form")
    acting = [
        _first(player, "bdi", each) for each in player.all("button[contains(@class, 'acts')]", form)
    ]
    return set(acting) if len(acting) > 1 else set()


def line(player):
    """Before any carried modifier. None where the dice are not set."""
    if player.page.screen == "dice":
        own = _first(player, "div[@class='pools']/button[@aria-pressed='true']/small")
        return str(parse(own or player.value("Roll line")))
    if player.page.screen == "universe":
        return str(parse(_question(player)))
    strips = _strips(player)
    sides = [_side(player, strips[name]) for name in _SIDES if name in strips]
    word = "damage" if "Damage" in strips else "pool"
    return f"{word} {' vs '.join(sides)}" if all(sides) else None


def names(player):
    """For each side in view: whose it is, and whether their dice are shown as their saved ones."""
    found = {}
    for name, strip in _strips(player).items():
        if name in _SIDES and (who := _first(player, "p//b/bdi", strip)):
            own = player.all("div[@class='pools']", strip) and not player.all("mark", strip)
            found[name.lower()] = (who, bool(own))
    return found
