import sys
from pathlib import Path

from ..exchange.plain_text import LARGEST_FILE, text_of_file


def text_in_file(file: str) -> tuple[str, str]:
    """Return a file's text and its name. The file `-` is standard input, and has no name."""
    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
        return text_of_file(source.read(LARGEST_FILE + 1)), "" if file == "-" else Path(file).name
