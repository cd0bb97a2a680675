"""The engine as one zip file: our packages with their data parsed, and what they import."""

from __future__ import annotations

import io
import pickle
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path

from cardsdb.base.bundled import PACKED, ROOT, bundled_folder, bundled_yaml, sealed
from referee.web.collection import Collection
from referee.web.site.runtime import VERSION

_HERE = Path(__file__).parent
_NOT_IN_A_BROWSER = ("cli", "diff", "simulation", "site", "page", "_bundled", "__pycache__")
# Pure Python, all of them.
_LIBRARIES = {"yaml": "PyYAML", "parsy": "parsy", "snowballstemmer": "snowballstemmer"}


def engine_archive(collection: Collection) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in _files(collection):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _files(collection: Collection) -> Iterator[tuple[str, bytes]]:
    yield "collection.pickle", pickle.dumps(collection, protocol=5)
    for package in ("cardsdb", "referee"):
        for path in sorted((ROOT / package).rglob("*")):
            name = path.relative_to(ROOT)
            if path.suffix in (".py", ".yaml") and set(name.parts).isdisjoint(_NOT_IN_A_BROWSER):
                yield name.as_posix(), path.read_bytes()
                if path.suffix == ".yaml":
                    yield f"{(PACKED / name).as_posix()}.parsed", sealed(path, bundled_yaml(path))
    for path in sorted(bundled_folder("schemas").glob("*.json")):
        yield (PACKED / "schemas" / path.name).as_posix(), path.read_bytes()
    for module in _LIBRARIES:
        spec = util.find_spec(module)
        assert spec is not None and spec.origin is not None
        for path in sorted(Path(spec.origin).parent.glob("*.py")):
            yield f"{module}/{path.name}", path.read_bytes()


def licences() -> bytes:
    """Of all that the site holds. Pyodide's package names its licence, but lacks the text."""
    notice = (_HERE / "pyodide-licence.txt").read_text("utf-8").replace("{version}", VERSION)
    parts = {f"Pyodide {VERSION}": notice, "Python": _python_licence()}
    for name in ("mindbug-referee", *_LIBRARIES.values()):
        files = metadata.files(name) or ()
        texts = (one.read_text("utf-8") for one in files if one.name in ("LICENSE", "COPYING"))
        parts[name] = next(texts, str(metadata.metadata(name)["License"]))
    return "\n\n".join(f"{'=' * 72}\n{name}\n\n{text}" for name, text in parts.items()).encode()


def _python_licence() -> str:
    places = (Path(one, "LICENSE.txt") for one in (sysconfig.get_path("stdlib"), sys.base_prefix))
    texts = (one.read_text("utf-8") for one in places if one.is_file())
    return next(
        texts, "The Python Software Foundation License: https://docs.python.org/3/license.html"
    )
