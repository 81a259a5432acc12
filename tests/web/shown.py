"""What a play screen says that it will roll, read from its controls and never from the state."""

import re

from strokeofluck.games.lines import parse


def _ticked(player, name):
    """The value that the controls of this name show, or None."""
    for control in player.all(f"*[@name='{name}']"):
        found = control.xpath("self::*[@checked] | option[@selected and not(@disabled)]")
        if found:
            return found[0].get("value", "on")
    return None


def _side(player, role):
    name = f"meddlers.{role}"
    count = _ticked(player, f"{name}.count")
    dice = count and f"{count}d{_ticked(player, f'{name}.sides')}"
    return _ticked(player, f"{name}.result") or dice


def _signed(number):
    return f"{int(number):+}" if int(number or 0) else ""


def carried(player):
    """The modifier that the Universe screen says is waiting, or None."""
    reminders = player.page.tree.xpath("//*[@aria-label='Carried']")
    return int(player.text(reminders[0]).split()[0].replace("−", "-")) if reminders else None


def line(player):
    """Before any carried modifier. None where the dice are not set."""
    if player.page.screen == "dice":
        return str(parse(player.value("Roll line")))
    if player.page.screen == "universe":
        ask, luck = _ticked(player, "universe.ask"), _ticked(player, "universe.with_luck")
        target = _ticked(player, "universe.target") or ""
        bonus = _ticked(player, "universe.bonus") or _ticked(player, "universe.modifier")
        return str(parse(f"{ask} {target}{_signed(bonus)} {'best of 3' if luck else ''}"))
    kind = _ticked(player, "meddlers.kind")
    if kind == "damage":
        modifier = _ticked(player, "meddlers.damage.modifier")
        return f"damage {_side(player, 'damage')}{_signed(modifier)}"
    sides = [_side(player, role) for role in ("aggressor", "opposing")[: 1 + (kind == "contest")]]
    return f"pool {' vs '.join(sides)}" if all(sides) else None


def names(player):
    """For each side in view: whose it is, and whether their dice are marked as not their saved."""
    found = {}
    for role in ("aggressor", "opposing", "damage"):
        for choice in player.all(f"select[@name='meddlers.{role}.pool']"):
            label = choice.getparent()
            own = not re.search("this roll|No pools", player.text(label))
            found[role] = (label.findtext(".//bdi"), own)
    return found
