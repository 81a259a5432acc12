"""Holds the pieces that screens and sheets are made of."""

from collections.abc import Iterable, Sequence

from ..core import Action, Attribute, Content, Html, action_name, joined, tag, user_text


def icon(name: str) -> Html:
    return Html(f'<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>')


def dotted_list(parts: Iterable[Content]) -> Html:
    return Html(" · ".join(filter(None, map(joined, parts))))


def button(label: Content, action: Action, arg: str | int = "", **more: Attribute) -> Html:
    return tag("button", label, type="button", data_do=action_name(action), data_arg=arg, **more)


def sheet_button(label: Content, action: Action, arg: str = "", **more: Attribute) -> Html:
    """Draw a button that a screen reader announces as opening a sheet."""
    return button(label, action, arg, aria_haspopup="dialog", **more)


def group(element: str, name: str, *content: Content, **more: Attribute) -> Html:
    """Gather controls that a screen reader announces under one name."""
    return tag(element, *content, role="group", aria_label=name, **more)


def icon_button(name: str, label: str, action: Action, arg: str = "", **more: Attribute) -> Html:
    return button(icon(name), action, arg, class_="quiet", aria_label=label, title=label, **more)


def key_button(label: Content, is_on: bool, action: Action, arg: str | int = "") -> Html:
    return button(label, action, arg, aria_pressed=is_on)


def stacked(name: Content, detail: Content = None) -> Html:
    return joined(tag("span", name), (" ", tag("small", detail)) if detail else None)


def step_button(label: Content, action: Action, key: str, arg: str = "") -> Html:
    return button(label, action, arg, class_="primary step", aria_keyshortcuts=key)


def stepper(what: str, box: Html, action: Action, arg: str = "") -> Html:
    """The action is given `arg` and then -1 or 1."""
    less = button("−", action, f"{arg}-1", aria_label=f"Less {what}", data_repeats=True)
    more = button("+", action, f"{arg}1", aria_label=f"More {what}", data_repeats=True)
    return tag("div.stepper", less, box, more, data_keys=True)


def submit_button(label: Content, *, disabled: bool = False) -> Html:
    return tag("button.primary", label, type="submit", disabled=disabled)


def choices(*buttons: Content) -> Html:
    return tag("div.choices", buttons)


def control_row(*content: Content, kind: str = "") -> Html:
    return tag("div", *content, class_=f"row {kind}".strip())


def hint(*content: Content) -> Html:
    return tag("p.hint", *content)


def empty_message(text: str) -> Html:
    return tag("div.empty" if isinstance(text, Html) else "p.empty", text)


def data_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    body = [tag("tr", tag("th", x[0], scope="row"), [tag("td", y) for y in x[1:]]) for x in rows]
    return tag("table", tag("thead", head), tag("tbody", body))


def note_box(note: str) -> Html:
    """A long note scrolls, so that it does not push away what follows."""
    return tag("div.note", user_text(note), tabindex=0, role="note")
