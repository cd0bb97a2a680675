"""Tab in real shells, set up with the lines that the manual gives."""

import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

MANUAL = (Path(__file__).parent.parent / "docs/asking.md").read_text("utf-8")
BARE = {"bash": ["--norc"], "zsh": ["-f"], "fish": ["--no-config"]}


@pytest.fixture(scope="module", params=BARE)
def shell(request, tmp_path_factory):
    name, home = request.param, tmp_path_factory.mktemp("home")
    if not shutil.which(name) and not os.environ.get("REQUIRE_SHELLS"):
        pytest.skip(f"needs {name}")
    (home / "some-table.yaml").touch()
    path = f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "HOME": str(home), "TERM": "dumb", "LANG": "C.UTF-8"}
    settings = {"cwd": home, "env": env, "encoding": "utf-8", "dimensions": (24, 300)}
    with pexpect.spawn(name, BARE[name], timeout=30, **settings) as session:
        line = re.search(rf"(?m)^(.*{name}_source.*?) +#", MANUAL)[1]
        session.sendline(line)
        session.sendline(line.replace("REFEREE", "CARDSDB").replace("referee", "cardsdb"))
        session.sendline("printf '<%s>' ready")
        session.expect("<ready>")
        yield session


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("referee simu", "simulate"),
        ("referee resolve some", "some-table.yaml"),
        ("referee ask -E Goril", "Gorillion"),
        ('referee ask -E "Spider Owl, Kanga', "Spider Owl, Kangasaurus Rex"),
        ('referee ask --hand "east=Bee Bear, Lone Y', "east=Bee Bear, Lone Yeti"),
        ('referee ask "I play Bee Bear, east bl', "I play Bee Bear, east blocks with"),
        ('referee ask "север атакует Слом', "север атакует Сломиногом"),
        ('cardsdb show "Lone Y', "Lone Yeti"),
    ],
)
def test_tab_finishes_the_last_word(shell, typed, finished):
    """Ctrl-A and Ctrl-E go to the ends of the line, to make it print its own words."""
    shell.sendline(f"{typed}\t\x01printf '<%s>' \x05; printf '<%s>' end")
    shell.expect(r"<([^<>]*)>[^<>]*<end>")
    assert shell.match[1] == finished
