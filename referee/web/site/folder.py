"""Writes the site. Each version has a folder of its own, so that no cache can mix two."""

from __future__ import annotations

import hashlib
import re
import shutil
import tempfile
from pathlib import Path
from string import Template

from cardsdb.base.files import cause_of, write_bytes
from cardsdb.base.problems import BadInputError, Problem, mistake_in
from referee.web.collection import Collection
from referee.web.files import assets, entry_files
from referee.web.interface import WORDS
from referee.web.site import runtime
from referee.web.site.archive import engine_archive, licences

_HERE = Path(__file__).parent
_VERSION_FOLDER = "app-[0-9a-f]{12}"
_ENTRIES = ("index.html", "manifest.webmanifest", "sw.js")
_ENGINE = "engine.zip"


def write_site(target: Path, collection: Collection, pyodide: Path | None, lang: str) -> bool:
    """Whether it has bytecode, which takes Node.js."""
    try:
        _refuse_foreign(target)
        nearest = next(one for one in (target, *target.absolute().parents) if one.exists())
        tempfile.TemporaryFile(dir=nearest).close()  # fails now, rather than after the download
        node = shutil.which("node")
        with tempfile.TemporaryDirectory() as fetched:
            package = runtime.checked(pyodide or runtime.fetched(Path(fetched)))
            target.mkdir(parents=True, exist_ok=True)
            files = _engine_files(collection, package, node)
        publish(target, files, assets(collection), lang)
    except OSError as error:
        message = WORDS.message("cannot-write", cause=cause_of(error))
        raise BadInputError(Problem(message, str(target))) from None
    return node is not None


def _refuse_foreign(target: Path) -> None:
    """Each of our entry files names its version's folder."""
    for path in (target / name for name in _ENTRIES):
        if path.exists() and not re.search(_VERSION_FOLDER.encode(), path.read_bytes()):
            raise BadInputError(Problem(WORDS.message("foreign"), str(path)))


def _engine_files(collection: Collection, package: Path, node: str | None) -> dict[str, bytes]:
    files = {name: (package / name).read_bytes() for name in runtime.FILES}
    files[_ENGINE] = engine_archive(collection)
    if node:
        with tempfile.TemporaryDirectory() as scratch:
            archives = [Path(scratch, name) for name in (_ENGINE, runtime.STDLIB)]
            for path in archives:
                path.write_bytes(files[path.name])
            command = [node, str(_HERE / "compile.mjs"), str(package)]
            if cause := runtime.failure(command, Path(scratch)):
                raise mistake_in(WORDS, "node-failed", cause=cause)
            files |= {path.name: path.read_bytes() for path in archives}
    size = sum(len(content) for name, content in files.items() if not name.endswith(".mjs"))
    return files | {"worker.js": _filled("worker.js", bytes=size), "LICENSES.txt": licences()}


def publish(target: Path, engine: dict[str, bytes], page: dict[str, bytes], lang: str) -> None:
    """The entry files change last, so that a failure leaves the earlier site working."""
    files = engine | page

    def entries(folder: str) -> dict[str, bytes]:
        listed = " ".join(f"{folder}/{name}" for name in files)
        keeper = _filled("sw.js", folder=folder, files=listed)
        return entry_files(folder, page, "worker", lang) | {"sw.js": keeper}

    digest = hashlib.sha256(b"".join((files | entries("")).values()))
    folder = f"app-{digest.hexdigest()[:12]}"
    (target / folder).mkdir(exist_ok=True)
    for name, content in ({f"{folder}/{n}": c for n, c in files.items()} | entries(folder)).items():
        write_bytes(target / name, content, overwrite=True)
    for old in target.iterdir():
        is_ours = re.fullmatch(_VERSION_FOLDER, old.name) and (old / _ENGINE).exists()
        if is_ours and old.name != folder:
            shutil.rmtree(old)


def _filled(name: str, **values: object) -> bytes:
    return Template((_HERE / name).read_text("utf-8")).safe_substitute(values).encode()
