import io
import json

import jsonschema
import openpyxl
import pytest
from click.testing import CliRunner

from cardsdb.base.bundled import bundled_folder
from cardsdb.cli import main


class Differ:
    """Runs `cardsdb diff` on some content, and holds every answer to the schema."""

    def __init__(self, folder):
        self.folder = folder
        schema = json.loads((bundled_folder("schemas") / "diff.schema.json").read_text("utf-8"))
        self.validator = jsonschema.Draft202012Validator(schema)

    def run(self, content, *options, name="list.csv"):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["diff", str(path), "--lang", "en", *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    def report(self, content, *options, name="list.csv"):
        result = self.run(content, "--format", "json", *options, name=name)
        report = json.loads(result.stdout)
        self.validator.validate(report)
        assert result.exit_code == ["same", "different", "error"].index(report["status"])
        return report

    def findings(self, content, *options, name="list.csv"):
        found = self.report(content, *options, name=name)["findings"]
        return [(f["type"], f["card"], f["theirs"], f["ours"]) for f in found]

    def unused(self, content, name="list.csv"):
        notes = self.report(content, name=name)["notes"]
        return " ".join(note for note in notes if note.startswith("Columns not used"))

    def fixed(self, content, *options, name="list.csv"):
        """The corrected copy, and the types of the differences changed and left."""
        copy = self.folder / f"fixed-{name}"
        fix = self.report(content, "--fix", "-o", str(copy), "--force", *options, name=name)["fix"]
        saved = content if isinstance(content, bytes) else content.encode()
        assert (self.folder / name).read_bytes() == saved
        result = copy.read_bytes() if isinstance(content, bytes) else copy.read_bytes().decode()
        return result, *([one["type"] for one in fix[part]] for part in ("changed", "left"))

    def errors(self, content, *options, name="list.csv"):
        return [(e["line"], e["text"]) for e in self.report(content, *options, name=name)["errors"]]


@pytest.fixture(scope="module")
def differ(tmp_path_factory):
    return Differ(tmp_path_factory.mktemp("lists"))


@pytest.fixture(scope="session")
def workbook():
    def saved(merge=(), change=None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        for cells in merge:
            book.worksheets[0].merge_cells(cells)
        if change:
            change(book)
        stream = io.BytesIO()
        book.save(stream)
        return stream.getvalue()

    return saved
