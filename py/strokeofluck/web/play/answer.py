"""Words a table's text or the answer to a hope on the card, before any band and modifier."""

from ...history.entries import Draw, RollEntry
from ...words.verdict import Verdict
from ..core.markup import Content, Html, joined, tag, user_text

FITS_THE_CARD = 80
_LONGEST_HEADLINE = 40


def answer_in_words(entry: RollEntry, words: Verdict, colour: str, *, has_a_modifier: bool) -> Html:
    band = f"{words.headline} {words.score}." if has_a_modifier else f"{words.headline}."
    reason: Content = None
    if isinstance(entry, Draw):
        said, kind, letters = user_text(entry.verdict), "drawn", len(entry.verdict)
        if words.hope:
            reason = tag("b", f"{words.answer}.", class_=colour), f" {band} {words.working}"
        else:
            reason = f"Rolled {entry.value} on {entry.line}.".replace("-", "−")
    else:
        strength = (", ", tag("i.small", words.strength)) if words.strength else None
        said, kind, letters = joined(words.hope, strength), colour, len(words.answer)
        reason = tag("b", band), " ", words.working
    totals = (" ", tag("b.totals", entry.beside)) if entry.beside else None
    size = "prose" * (letters > _LONGEST_HEADLINE)
    return joined(
        tag("p", tag("b", said), class_=f"verdict {kind} {size}", id=f"verdict-{entry.id}"),
        " ",
        tag("p.reason", reason, totals, id=f"reason-{entry.id}"),
    )
