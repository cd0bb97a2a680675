"""Writing the site, with a dummy runtime and no Node.js. tests/browser runs a real one."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardsdb.library import builtin_library
from referee.cli import main
from referee.web.collection import collection_of
from referee.web.site import bytecode, runtime
from referee.web.site.archive import engine_archive

TOOLS = Path(__file__).parents[2] / "browser" / "package.json"


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (folder := tmp_path / "pyodide").mkdir()
    for name in runtime.FILES:
        (folder / name).write_text(name)
    (folder / "package.json").write_text(json.dumps({"version": runtime.VERSION}))
    return folder


def site(*options):
    return CliRunner().invoke(main, ["site", *map(str, options)])


def test_the_tests_use_the_pinned_runtime():
    assert json.loads(TOOLS.read_text())["devDependencies"]["pyodide"] == runtime.VERSION


def test_a_new_site_replaces_the_old_and_leaves_other_files(package, tmp_path):
    out = tmp_path / "deep" / "out"
    assert "Node.js was not found" in site("-o", out, "--runtime", package).output
    (old,) = out.glob("app-*")
    assert "Mozilla Public License Version 2.0" in (old / "LICENSES.txt").read_text("utf-8")
    assert "referee/web/interface.py" in zipfile.ZipFile(old / "engine.zip").namelist()
    (out / "CNAME").write_text("mine")
    assert site("-o", out, "--runtime", package, "--sets", "first-contact").exit_code == 0
    (new,) = out.glob("app-*")
    assert new != old
    assert new.name in (out / "index.html").read_text("utf-8")
    assert (out / "CNAME").read_text() == "mine"


def test_the_engines_archive_needs_no_other_library(tmp_path):
    zipfile.ZipFile(io.BytesIO(engine_archive(collection_of(builtin_library())))).extractall(
        tmp_path
    )
    script = f"{Path(bytecode.__file__).read_text('utf-8')}\nexercise('.')"
    subprocess.run([sys.executable, "-S", "-E", "-c", script], cwd=tmp_path, check=True)


def test_somebody_elses_page_is_not_overwritten(package, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = site("-o", tmp_path, "--runtime", package)
    assert (result.exit_code, "not replaced" in result.output) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_each_lack_is_named_and_nothing_is_written(package, tmp_path):
    def refusal(*options):
        result = site("-o", tmp_path / "out", *options)
        assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
        return result.output

    assert "npm was not found" in refusal()
    assert "lacks pyodide.mjs" in refusal("--runtime", tmp_path / "nowhere")
    (package / "package.json").write_text('{"version": "0.1.0"}')
    assert "This is pyodide 0.1.0" in refusal("--runtime", package)
