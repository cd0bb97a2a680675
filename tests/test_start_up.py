"""What keeps a cold start quick. The time itself is measured by scripts/benchmark."""

import subprocess
import sys

import pytest

from cardsdb.base.bundled import bundled_folder

HYDRA = str(bundled_folder("examples") / "snail-hydra.yaml")
HEAVY = {"rich.console", "jsonschema", "jinja2", "openpyxl", "prompt_toolkit", "multiprocessing"}
HEAVY |= {"babel", "importlib.metadata", "cardsdb.check", "cardsdb.diff"}
HEAVY |= {"referee.faq", "referee.session", "referee.simulation"}
PROBE = """
import sys
from {program}.cli import main
try:
    main()
finally:
    print(*sys.modules, file=sys.stderr)
"""


@pytest.mark.parametrize(
    ("line", "unneeded"),
    [
        (["referee", "resolve", HYDRA], set()),
        (["referee", "ask", "north plays kanga", "-E", "Spider Owl"], {"yaml"}),
        (["referee", "ask", "я атакую Сломиногом", "--lang", "ru"], {"yaml"}),
        (["cardsdb", "show", "yeti"], {"yaml", "referee"}),
    ],
    ids=["resolve", "ask", "ask in Russian", "show"],
)
def test_a_plain_answer_loads_only_what_it_needs(line, unneeded):
    command = [sys.executable, "-c", PROBE.format(program=line[0]), *line[1:]]
    for _ in ("parse the data", "use it"):
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    modules = set(run.stderr.split())
    assert "cardsdb.library" in modules
    assert (HEAVY | unneeded) & modules == set()
