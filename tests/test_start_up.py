"""What keeps a cold start quick. The time itself is measured by scripts/benchmark."""

import json
import subprocess
import sys

import pytest

from cardsdb.base.bundled import bundled_folder

HYDRA = str(bundled_folder("examples") / "snail-hydra.yaml")
HEAVY = {"rich.console", "jsonschema", "jinja2", "openpyxl", "prompt_toolkit", "multiprocessing"}
HEAVY |= {"tempfile", "importlib.metadata", "cardsdb.check", "cardsdb.diff"}
HEAVY |= {"referee.faq", "referee.session", "referee.simulation"}
PROBE = """
import gc, sys
import cardsdb.base.terminal, cardsdb.model
from {program}.cli import main
cardsdb.base.terminal.uses_colour = lambda stream: True
built, build = [], cardsdb.model.Card.__init__
cardsdb.model.Card.__init__ = lambda *args, **fields: built.append(build(*args, **fields))
collections = []
gc.callbacks.append(lambda *_: collections.append(1))
try:
    main()
finally:
    facts = [list(sys.modules), len(built), len(collections)]
    print(__import__("json").dumps(facts), file=sys.stderr)
"""


@pytest.mark.parametrize(
    ("line", "unneeded"),
    [
        (["referee", "resolve", HYDRA], {"difflib"}),
        (["referee", "ask", "north plays kanga", "-E", "Spider Owl"], {"yaml"}),
        (["referee", "ask", "я атакую Сломиногом", "--lang", "ru"], {"yaml"}),
        (["cardsdb", "show", "yeti"], {"yaml", "difflib", "referee"}),
    ],
    ids=["resolve", "ask", "ask in Russian", "show"],
)
def test_a_plain_answer_loads_only_what_it_needs(line, unneeded):
    command = [sys.executable, "-c", PROBE.format(program=line[0]), *line[1:]]
    for _ in ("parse the data", "use it"):
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    modules, cards, collections = json.loads(run.stderr)
    assert "\x1b[" in run.stdout
    assert (HEAVY | unneeded) & set(modules) == set()
    assert 0 < cards < 10
    assert collections == 0


def test_a_long_run_collects_garbage_at_the_usual_pace():
    script = (
        "import gc; usual = gc.get_threshold()\n"
        "from cardsdb.cli import main\n"
        "try: main(['--version'])\n"
        "finally: kept = [[] for _ in range(100_000)]; print(gc.get_threshold() == usual)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert run.stdout.split()[-1] == b"True"
