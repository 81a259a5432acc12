"""Reads the JSON that Foundry exports for a table."""

import re
from html.parser import HTMLParser

from ...campaign.limits import RefusedError
from ...storage.strict_json import Data, json_from_elsewhere
from ..plain_text import one_line
from .draft import TableDraft
from .keys import canonical

_INLINE_ROLL = re.compile(
    r"\[\[(?:/\w+ )?([^\[\]#]{1,200}?)(?: ?#[^\[\]]{0,200})?\]\](?:\{[^{}]{0,200}\})?"
)
_LINK = re.compile(r"@(\w+)\[([^\[\]]{0,300})\](?:\{([^{}]{0,200})\})?")
_NOT_A_TABLE = "This is JSON, but no table from Foundry, whose results each have a range."
_WITHIN_A_LINE = ("a", "b", "i", "u", "em", "strong", "span", "sup", "sub", "code")


class _Words(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.feed(markup)
        self.close()

    def handle_data(self, data: str) -> None:
        self.parts.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.parts.append("" if tag in _WITHIN_A_LINE else " ")


def tables_in_json(text: str) -> list[TableDraft]:
    data = json_from_elsewhere(text, "JSON")
    try:
        return [_table(each) for each in (data if isinstance(data, list) else [data])]
    except (AttributeError, LookupError, TypeError, OverflowError):
        raise RefusedError(_NOT_A_TABLE) from None


def _table(data: Data) -> TableDraft:
    formula = one_line(data.get("formula"))
    draft = TableDraft(one_line(data.get("name")), canonical(formula))
    if formula and not draft.line:
        draft.remarks.append(f"Its formula, {formula}, is no roll that the app knows.")
    for result in data["results"]:
        ends = result["range"]
        if len(ends) != 2 or not all(type(end) is int for end in ends):
            raise RefusedError(_NOT_A_TABLE)
        draft.add((ends[0], ends[1]), "", _text(result))
    return draft


def _text(result: Data) -> str:
    words = [
        one_line("".join(_Words(result.get(key) or "").parts))
        for key in ("text", "name", "description")
    ]
    text = ": ".join(dict.fromkeys(filter(None, words)))
    document = (
        result.get("documentCollection") or result.get("collection") or result.get("documentUuid")
    )
    if "RollTable" in str(document):
        return f"{{{words[0] or words[1]}}}"
    return _LINK.sub(_linked, _INLINE_ROLL.sub(_rolled, text))


def _rolled(found: re.Match[str]) -> str:
    return f"{{{found[1].strip()}}}" if canonical(found[1]) else found[1]


def _linked(found: re.Match[str]) -> str:
    name = found[3] or found[2]
    return f"{{{name}}}" if "RollTable" in found[1] + found[2] else name
