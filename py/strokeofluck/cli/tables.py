"""Prints the tables in a file, or a roll on one of them."""

import json
import sys
from argparse import Namespace

from ..campaign.limits import RefusedError
from ..campaign.table_draws import draw, table_named
from ..campaign.tables import Table, range_text
from ..dice.faces import Faces
from ..dice.frozen import fields_of
from ..exchange.tables import read_tables
from .files import text_in_file
from .printing import source_of


def tables_text(options: Namespace) -> str:
    found = read_tables(*text_in_file(options.file))
    tables = [each.table for each in found]
    if options.roll is not None:
        return _draw_text(tables, options)
    if options.dice is not None or options.seed is not None:
        raise RefusedError("--dice and --seed are for a roll. Add --roll NAME.")
    for each in found:
        for remark in each.remarks:
            print(f"{each.table.name}: {remark}", file=sys.stderr)
    if options.json:
        return json.dumps(list(map(_as_data, tables)))
    return "\n\n".join(map(_as_text, tables))


def _as_data(table: Table) -> dict[str, object]:
    return fields_of(table) | {
        "rows": list(map(fields_of, table.rows)),
        "problems": table.problems(),
    }


def _as_text(table: Table) -> str:
    rows = [f"{range_text(row.low, row.high)}: {row.text}" for row in table.rows]
    return "\n".join([table.name, f"Roll: {table.line}", *rows, *table.problems()])


def _draw_text(tables: list[Table], options: Namespace) -> str:
    if not (table := table_named(options.roll, tables)):
        names = ", ".join(each.name for each in tables)
        raise RefusedError(f"No table is named “{options.roll}”. The file has: {names}.")
    faces = Faces(source=source_of(options)) if options.dice is None else Faces(options.dice)
    drawn = draw(table, tables, faces)
    dice = faces.finish()
    if options.json:
        said = {"table": table.name, "line": table.line, "value": drawn.value}
        return json.dumps(said | {"text": drawn.text, "dice": dice})
    beside = "".join(f", {line}: {total}" for line, total in drawn.beside)
    return f"{drawn.text}\n{table.line}: {drawn.value}{beside}"
