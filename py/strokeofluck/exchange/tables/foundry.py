"""Reads the JSON that Foundry exports for a table."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import accumulate, pairwise

from ...campaign.limits import RefusedError, check_count
from ...campaign.tables.table import MOST_ROWS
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


def tables_in_json(text: str) -> Iterator[TableDraft]:
    data = json_from_elsewhere(text, "JSON")
    try:
        tables = data if isinstance(data, list) else [data]
        names = {one_line(each.get("name")) for each in tables}
        yield from (_table(each, names) for each in tables)
    except (AttributeError, LookupError, TypeError, OverflowError):
        raise RefusedError(_NOT_A_TABLE) from None


def _table(data: Data, names: set[str]) -> TableDraft:
    """Foundry gives every row that covers a total, and goes by weights where it has no formula."""
    formula, results = one_line(data.get("formula")), data["results"]
    draft = TableDraft(one_line(data.get("name")), _dice(formula))
    if formula and not draft.line:
        draft.remarks.append(f"Its formula, {formula}, is no roll that the app knows.")
    if data.get("replacement") is False:
        draft.remarks.append("Foundry draws each of its rows once. Here a row can come again.")
    check_count(len(results), MOST_ROWS, "rows in a table")
    ranges = [each.get("range") for each in results]
    if not formula and all("weight" in each for each in results):
        ends = accumulate((each["weight"] for each in results), initial=0)
        ranges = [[low + 1, high] for low, high in pairwise(ends)]
    if not all(len(ends) == 2 and all(type(end) is int for end in ends) for ends in ranges):
        raise RefusedError(_NOT_A_TABLE)
    changes: dict[int, list[int]] = {}
    for at, (low, high) in enumerate(ranges):
        for total in (low, high + 1) if low <= high else ():
            changes.setdefault(total, []).append(at)
    texts, covering = [_text(each, names) for each in results], set[int]()
    for low, after in pairwise(sorted(changes)):
        if covering := covering ^ set(changes[low]):
            draft.add((low, after - 1), "", "; ".join(texts[at] for at in sorted(covering)))
    draft.left_out = [text for text, (low, high) in zip(texts, ranges, strict=True) if low > high]
    return draft


def _dice(formula: str) -> str:
    """Its x explodes a die, where ours multiplies."""
    line = canonical(re.sub(r"(?i)(d(\d+))x(?:=?\2\b|(?![\d=]))", r"\1!", formula))
    return "" if re.search(r"(?i)d(\d+)x(?!=?\1\b)=?\d", formula) else line


def _text(result: Data, names: set[str]) -> str:
    texts = (result.get(key) or "" for key in ("text", "name", "description"))
    words = [one_line("".join(_Words(each).parts)) for each in texts]
    text = ": ".join(dict.fromkeys(filter(None, words)))
    sources = map(result.get, ("documentCollection", "collection", "documentUuid"))
    document = next(filter(None, sources), None)
    is_linked = result.get("type") in (1, 2, "pack", "document")
    if "RollTable" in str(document) or (is_linked and ("table" in str(document) or text in names)):
        return f"{{{words[0] or words[1]}}}"
    return _LINK.sub(_linked, _INLINE_ROLL.sub(_rolled, text))


def _rolled(found: re.Match[str]) -> str:
    line = _dice(found[1])
    return f"{{{line if '!' in line else found[1].strip()}}}" if line else found[1]


def _linked(found: re.Match[str]) -> str:
    name = found[3] or found[2]
    return f"{{{name}}}" if "RollTable" in found[1] + found[2] else name
