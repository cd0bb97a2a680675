"""Pyodide, the Python that runs in the browser, from its npm package."""

from __future__ import annotations

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from cardsdb.base.problems import BadInputError, Problem, mistake_in
from referee.web.interface import WORDS

VERSION = "314.0.8"
STDLIB = "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", STDLIB, "pyodide-lock.json")
_PATIENCE = 600  # seconds


def fetched(scratch: Path) -> Path:
    """`npm pack` checks the download's hash, and runs none of its scripts."""
    if (npm := shutil.which("npm")) is None:
        raise mistake_in(WORDS, "no-npm", version=VERSION)
    if cause := failure([npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts"], scratch):
        raise mistake_in(WORDS, "npm-failed", version=VERSION, cause=cause)
    with tarfile.open(scratch / f"pyodide-{VERSION}.tgz") as package:
        for name in (*FILES, "package.json"):
            if content := package.extractfile(f"package/{name}"):
                (scratch / name).write_bytes(content.read())
    return scratch


def checked(folder: Path) -> Path:
    """The package's own folder, which may be inside the one that was named."""
    places = (folder / inner for inner in ("", "package", "pyodide", "node_modules/pyodide"))
    found = next((one for one in places if (one / FILES[0]).is_file()), folder)
    try:
        version = json.loads((found / "package.json").read_bytes())["version"]
    except (OSError, ValueError, LookupError, TypeError):
        version = None
    lacking = [name for name in FILES if not (found / name).is_file()]
    if version == VERSION and not lacking:
        return found.resolve()
    if version not in (None, VERSION) and FILES[0] not in lacking:
        message = WORDS.message("other-runtime", found=version, version=VERSION)
    else:
        message = WORDS.message("not-runtime", version=VERSION, name=[*lacking, "package.json"][0])
    raise BadInputError(Problem(message, str(folder)))


def failure(command: list[str], folder: Path) -> str:
    """Runs it there. If it fails, the line that most likely says why."""
    try:
        run = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    lines = [*run.stderr.splitlines(), str(run.returncode)]
    causes = (line for line in lines if "error" in line.lower())
    return next(causes, lines[0])[:300] if run.returncode else ""
