"""Reads the command's arguments, and prints its refusals."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..api import DEFAULT_MECHANIC, MECHANICS
from ..campaign.limits import RefusedError
from ..dice import RollError
from ..site.build import build
from ..site.serve import serve
from ..site.toolchain import SiteError
from ..version import VERSION
from .printing import odds_text, roll_text
from .readers import characters_text, encounters_text, tables_text

REFUSED = 2
# A pipe on Windows has no typographic minus.
_ASCII = str.maketrans("−×", "-x")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a label may hold what the terminal cannot show
    words = sys.argv[1:] if arguments is None else arguments
    if words and words[0] in ("roll", "odds"):
        # The space keeps argparse from reading a line such as -1d4+6 as a flag.
        words = [re.sub(r"^(?=-[\d(dD])", " ", word) for word in words]
    options = _parser().parse_args(words)
    line = " ".join(re.sub(r"^ (?=-)", "", word) for word in getattr(options, "line", []))
    try:
        match options.command:
            case "roll":
                print(roll_text(line, options).translate(_ASCII))
            case "odds":
                print(odds_text(line, options).translate(_ASCII))
            case "characters":
                print(characters_text(options.file, as_json=options.json))
            case "tables":
                print(tables_text(options))
            case "encounters":
                print(encounters_text(options))
            case "build":
                build(options.directory)
                print(f"The site is in {options.directory}")
            case "serve":
                serve(options.host, options.port)
    except BrokenPipeError:
        sys.stdout = None  # nobody is reading, so there is nothing to flush at exit
    except (RollError, RefusedError, SiteError, OSError) as refusal:
        print(f"strokeofluck: {refusal}", file=sys.stderr)
        if isinstance(refusal, RollError) and refusal.position is not None and len(line) < 76:
            print(f"  {line}\n  {' ' * refusal.position}^", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return 130
    return 0


def _faces(text: str) -> list[int]:
    try:
        return [int(face) for face in re.split(r"[\s,;\uff0c]+", text) if face]
    except ValueError:
        raise argparse.ArgumentTypeError("faces are whole numbers, as in 4,4,3") from None


def _port(text: str) -> int:
    if not re.fullmatch(r"\d{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    about = "Dice for The Meddlers and for asking the Universe."
    parser = argparse.ArgumentParser(prog="strokeofluck", description=about)
    parser.add_argument("--version", action="version", version=f"strokeofluck {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)

    # Abbreviated flags are off, since a released one would have to work for good.
    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    roll, odds = command("roll", "roll a line"), command("odds", "show a line's exact odds")
    for each in (roll, odds):
        each.add_argument("line", metavar="LINE", nargs="+", help='such as "3d4 vs 2d4" or 2d6+1')
        each.add_argument("--extremes", action="store_true", help="a luck roll's 3 or 18 is 10")
        each.add_argument("--json", action="store_true", help="print one JSON object")

    characters = command("characters", "read the characters in a file, as the page would")
    tables = command("tables", "read the random tables in a file, or roll on one")
    encounters = command("encounters", "read the encounters in a campaign's text")
    encounters.add_argument("--danger", metavar="NAME", help="say how often the party wins it")
    about = "the table's mechanic, for a line that names none (default: %(default)s)"
    choice: dict[str, Any] = {"type": str.lower, "choices": MECHANICS, "default": DEFAULT_MECHANIC}
    for each in (roll, odds, encounters):
        each.add_argument("--mechanic", help=about, **choice)
    for each in (characters, tables, encounters):
        each.add_argument("file", metavar="FILE", help="- is standard input")
        each.add_argument("--json", action="store_true", help="print JSON")
    tables.add_argument("--roll", metavar="NAME", help="roll on the table of this name")
    for each in (roll, tables):
        each.add_argument("--dice", type=_faces, metavar="4,4,3", help="faces already rolled")
    for each in (roll, tables, encounters):
        each.add_argument("--seed", type=int, metavar="N", help="repeat a roll within one release")

    builder = command("build", "write the whole static site")
    builder.add_argument("directory", metavar="DIR", type=Path)
    server = command("serve", "build the site if needed, and serve it")
    server.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    server.add_argument("--port", type=_port, help="default: 8000, or a free one if it is taken")
    return parser
