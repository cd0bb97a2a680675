"""Reads the cases that README.md describes."""

from pathlib import Path
from typing import NamedTuple

import yaml

from cardsdb.base.bundled import bundled_folder
from cardsdb.user_cards import load_library

FOLDER = Path(__file__).parent
CLAIMS = {"outcomes", "illegal", "board", "actions"}
EXPECTATIONS = CLAIMS | {"always", "stopped", "depends_on", "cites"}


class Case(NamedTuple):
    file: str
    subject: str
    title: str
    table: dict
    expected: dict

    def __str__(self):
        return f"{self.subject}: {self.title}"


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    def construct_mapping(self, node, deep=False):
        """A repeated key would silently drop a case."""
        keys = [key.value for key, _ in node.value]
        assert len(keys) == len(set(keys)), f"a key is repeated {node.start_mark}"
        return super().construct_mapping(node, deep)


def read_cases(path):
    for subject, cases in yaml.load(path.read_bytes(), _Loader).items():
        for title, entry in cases.items():
            expected = {key: entry[key] for key in entry if key in EXPECTATIONS}
            table = {key: entry[key] for key in entry if key not in EXPECTATIONS}
            assert CLAIMS & set(expected), f"{subject}: {title}: expects nothing"
            if path.stem == "examples":
                example = bundled_folder("examples") / f"{subject}.yaml"
                table = yaml.safe_load(example.read_bytes())
            yield Case(f"{path.parent.name}/{path.stem}", subject, title, table, expected)


CASES = [case for path in sorted(FOLDER.glob("*/*.yaml")) for case in read_cases(path)]
DESIGNS = list(read_cases(FOLDER / "designs.yaml"))
DESIGN_LIBRARY = load_library([FOLDER / "design-cards.yaml"])
