import re
import runpy
import textwrap
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from cardsdb.base.bundled import bundled_schema
from cardsdb.base.language import LANGUAGES
from cardsdb.check.files import check_paths
from cardsdb.check.findings import CODES
from cardsdb.check.schema import definition
from cardsdb.cli.check import WORDS as EXPLANATIONS

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")


def codes_in(text, folder):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    return [finding.code for finding in check_paths([folder]).findings]


def test_the_reference_is_current():
    reference = runpy.run_path(str(ROOT / "scripts" / "card_reference.py"))["reference"]()
    assert (ROOT / "docs" / "card-reference.md").read_text(encoding="utf-8") == reference


@pytest.mark.parametrize("block", re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL))
def test_the_guides_cards_pass_the_check(block, tmp_path):
    assert codes_in(block, tmp_path) == []


def test_the_schema_is_valid_strict_and_described():
    Draft202012Validator.check_schema(bundled_schema("cards"))
    for name, part in bundled_schema("cards")["$defs"].items():
        assert part["description"], name
        for key, field in part.get("properties", {}).items():
            assert part["additionalProperties"] is False, name
            assert field.get("description") or definition(name)["properties"][key]["description"], (
                name,
                key,
            )


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("code", CODES)
def test_each_explanation_shows_its_fault_and_the_cure(code, lang, tmp_path):
    *_, wrong, _, right = map(textwrap.dedent, EXPLANATIONS.entries(lang)[code].split("\n\n"))
    assert codes_in(wrong, tmp_path) == [code]
    assert codes_in(right, tmp_path) == []
