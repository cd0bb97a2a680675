import csv
import io
import json

import jsonschema
import pytest

from cardsdb.base.bundled import bundled_folder
from cardsdb.export import as_csv, as_json, as_markdown
from cardsdb.library import builtin_library
from cardsdb.model import Card


def test_json_fits_its_schema_and_keeps_english_names_in_russian():
    records = json.loads(as_json(builtin_library(), "ru"))
    schema = json.loads((bundled_folder("schemas") / "export.schema.json").read_text("utf-8"))
    jsonschema.validate(records, schema)
    by_name = {record["name"]: record for record in records}
    assert (len(by_name), sum(record["supported"] for record in records)) == (271, 234)
    assert "ЯРОСТНЫЙ" in by_name["Lone Yeti"].pop("text")
    assert by_name["Lone Yeti"] == {
        "name": "Lone Yeti",
        "set": "First Contact",
        "power": 5,
        "keywords": ["tough"],
        "copies": 1,
        "kinds": ["ongoing"],
        "supported": True,
        "needs": [],
        "names": {
            "de": {"name": "Einsamer Yeti", "authority": "reported"},
            "fr": {"name": "Yéti Solitaire", "authority": "reported"},
            "ru": {"name": "Одинокий йети", "authority": "printed"},
        },
    }
    assert by_name["Goat Dragon"]["kinds"] == ["play", "attack"]
    assert by_name["Knightmare"]["copies"] is None


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1"])
def test_a_name_like_a_formula_stays_text_in_csv(name):
    [row] = csv.DictReader(io.StringIO(as_csv([Card(name, set_name=name, power=3)], "en")))
    assert row["name"] == row["set"] == "'" + name.replace("\t", " ")
    assert row["power"] == "3"


def test_markup_in_a_name_stays_text_in_markdown():
    assert "| \\*a\\|b\\* &lt;i> | 3 |" in as_markdown([Card("*a|b* <i>", power=3)], "en")


def test_russian_markdown_marks_our_own_names_only():
    text = as_markdown(builtin_library(), "ru")
    assert "| Гидритка (Snail Hydra) |" in text
    assert "† (Gorillion) |" in text
