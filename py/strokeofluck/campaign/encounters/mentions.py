"""Finds the monsters that a text names, in the singular or the plural, and how many of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from ...dice import Frozen
from ...words.finding import folded
from ..limits import RefusedError
from ..names import called_as
from .counts import COUNT, count_line

_WORD = re.compile(r"([^\W_]+)(?:\(e?s\))?|[,.;:]")
_PLURALS = {"s": "", "es": "", "ies": "y", "ves": "f", "ives": "ife", "men": "man", "i": "us"}
_PLURALS |= {"ae": "a", "ice": "ouse", "geese": "goose", "ren": "", "oxen": "ox", "pes": "ps"}
_NO_ADJECTIVE = (
    r"(?:and|or|of|with|by|in|on|at|to|from|for|the|an?|f[eo][eo]t|ft|yards?|miles?|[gsceph]p|gold"
    r"|coins?|hours?|days?|minutes?|rounds?|turns?|level|damage)\b"
)
_BEFORE = re.compile(
    rf"(?<![\w.,/+$-])(?<!room )(?<!level )\(?({COUNT})\)?(?: ?[x×*](?![a-z]))?"
    rf"(?P<words>(?: (?!{_NO_ADJECTIVE}|{COUNT})[^\W\d_][\w'’-]*){{0,2}}) ?$",
    re.I,
)
_AFTER = re.compile(
    rf" ?[x×*] ?({COUNT})|[ ,:]*\([x×]? ?({COUNT})\)"
    rf"|[ :,]+(?=\d|d\d)({COUNT})(?= ?(?:$|[,;.(+&]|(?:and|or|with|plus)\b))(?![.,]\d)",
    re.I,
)
_IN_A_COLUMN = re.compile(
    rf"; (?:(?:number|no\b|num\b|#|count|qty|quantity|how many)[^:;]{{0,15}}: ({COUNT})"
    rf"|({COUNT})(?=;|$))",
    re.I,
)
_NEAR = 80


class Mention(Frozen):
    name: str
    """This is the name as it is saved."""
    count: str
    start: int
    end: int
    """These enclose the name and its count."""
    count_at: int = -1
    adjectives: str = ""


class Names:
    """Knows some names by their words. Of two that read alike, the first counts."""

    def __init__(self, names: Iterable[str]) -> None:
        self._exact: dict[str, str] = {}
        for name in names:
            self._exact.setdefault(called_as(name), name)
        split = {name: _words(folded(name)) for name in self._exact.values()}
        self._words = {word for words in split.values() for word in words}
        self._words |= {x[:-1] for x in self._words if re.search(r"\w\w[^su]s$", x)}
        singular = {word: self._singular(word) for word in self._words}
        self._by_words: dict[tuple[str, ...], str] = {}
        keys = {name: [singular[each] for each in words] for name, words in split.items()}
        for name, key in keys.items():
            self._by_words.setdefault(tuple(key), name)
        for name, key in keys.items():
            for other in _inversions(key):
                self._by_words.setdefault(other, name)
        self._longest = max(map(len, self._by_words), default=0)

    def _singular(self, word: str) -> str:
        forms = (word[: -len(end)] + start for end, start in _PLURALS.items() if word.endswith(end))
        return next((each for each in forms if each[1:] and each in self._words), word)

    def named(self, text: str) -> str | None:
        """Return the name that the whole text gives, if any."""
        key = tuple(map(self._singular, _words(folded(text))))
        return self._exact.get(called_as(text)) or (self._by_words.get(key) if key else None)

    def spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The longest name wins."""
        found = list(_WORD.finditer(text)) if self._longest else []
        words, at = [self._singular(folded(each[1] or each[0])) for each in found], 0
        while at < len(words):
            ends = range(min(len(words), at + self._longest), at, -1)
            end = next((end for end in ends if tuple(words[at:end]) in self._by_words), 0)
            if end:
                start, stop = found[at].start(), found[end - 1].end()
                stop += text.count("(", start, stop) > text.count(")", start, stop)
                exact = self._exact.get(called_as(text[start:stop]))
                yield start, stop, exact or self._by_words[tuple(words[at:end])]
            at = end or at + 1


def _words(text: str) -> list[str]:
    return [each[1] or each[0] for each in _WORD.finditer(text)]


def _inversions(words: list[str]) -> list[tuple[str, ...]]:
    """A list may give Giant Rat as "Rat, Giant", and a bestiary may too."""
    if "," in words:
        return [(*words[words.index(",") + 1 :], *words[: words.index(",")])]
    return [(*words[at:], ",", *words[:at]) for at in range(1, len(words))]


def counted(text: str, spans: Sequence[tuple[int, int, str]]) -> list[Mention]:
    """Give each name the count that stands before it, after it or in a Number column."""
    mentions, done = list[Mention](), 0
    for at, (start, end, name) in enumerate(spans):
        following = spans[at + 1][0] if at + 1 < len(spans) else len(text)
        before = _BEFORE.search(text, max(done, start - _NEAR), start)
        after = _AFTER.match(text, end, following)
        is_the_nexts = after and after[3] and following < len(text) and "," in after[0]
        is_only_an_article = before and before[1].casefold() in ("a", "an")
        comes_after = after and not is_the_nexts and (is_only_an_article or not before)
        found = after if comes_after else before
        found = found or _IN_A_COLUMN.search(text, end, following)
        mention = Mention(name, "1", start, end)
        if found:
            group = 1 if found is before else found.lastindex or 1
            with suppress(RefusedError):
                whole = min(start, (before or found).start()), max(end, found.end())
                words = before["words"].strip() if before else ""
                mention = Mention(name, count_line(found[group]), *whole, found.start(group), words)
        mentions.append(mention)
        done = mention.end
    return mentions
