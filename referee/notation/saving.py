"""Writes a table to a file that the user has named."""

from __future__ import annotations

import json

from cardsdb.base.files import check_writable, write_text
from referee.engine.table import Table
from referee.notation.mistakes import mistake
from referee.notation.writer import table_yaml


def check_savable(path: str, *, overwrite: bool) -> None:
    if path == "-":
        raise mistake("save-needs-file")
    check_writable(path, overwrite=overwrite)


def save_table(path: str, table: Table, *, overwrite: bool) -> None:
    """As YAML, or as JSON if the name ends so."""
    check_savable(path, overwrite=overwrite)
    text = table_yaml(table)
    if path.lower().endswith(".json"):
        import yaml

        text = json.dumps(yaml.safe_load(text) or {}, ensure_ascii=False, indent=2) + "\n"
    write_text(path, text, overwrite=overwrite)
