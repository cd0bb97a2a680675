"""Data files that ship with the product. YAML parses slowly, so each is also kept parsed.

A wheel holds that form (see hatch_build.py) and writes nothing. A checkout makes it when it is
first needed, in `__pycache__`. Either is used only while it matches its source.
"""

import contextlib
import importlib
import pickle
import zlib
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]  # it holds both packages
PACKED = Path("cardsdb", "_bundled")  # only a wheel has it

# By a pattern of paths, a module whose `derive(data, path)` gives the data to keep in place
# of the file's own. It runs as the wheel is built, so list what it imports in [build-system].
DERIVED = {"locale/*/grammar.yaml": "cardsdb.base.cldr", "data/library.yaml": "cardsdb.library"}
# What else in this package a module's result is made from.
_ALSO_FROM = {
    "cardsdb.library": "data/*/*.yaml locale/*/grammar.yaml model/*.py base/language.py parse.py "
    "names.py base/record.py base/declension.py"
}


def bundled_folder(name: str) -> Path:
    """A folder by its path in a checkout. A wheel has `schemas` and `examples` in the package."""
    packed = ROOT / PACKED / name
    return packed if packed.is_dir() else ROOT / name


@cache
def bundled_schema(name: str) -> dict[str, Any]:
    import json

    return dict(json.loads((bundled_folder("schemas") / f"{name}.schema.json").read_bytes()))


def bundled_yaml(path: str | Path) -> Any:
    """The data of one of our own files, by its path in a checkout."""
    source = ROOT / path
    if not source.is_relative_to(ROOT):
        return _parse(source)
    is_wheel = (ROOT / PACKED).is_dir()
    folder = PACKED if is_wheel else "cardsdb/__pycache__"
    entry = ROOT / folder / f"{source.relative_to(ROOT)}.parsed"
    with contextlib.suppress(OSError):
        kept = entry.read_bytes()
        if kept[:4] == _seal(source, kept[4:]):
            return pickle.loads(kept[4:])
    if not is_wheel:
        with contextlib.suppress(OSError):  # a read-only checkout only costs time
            return keep_parsed(source, entry)
    return _parse(source)


def keep_parsed(source: Path, entry: Path) -> Any:
    entry.parent.mkdir(parents=True, exist_ok=True)
    data = _parse(source)
    entry.write_bytes(sealed(source, data))
    return data


def sealed(source: Path, data: Any) -> bytes:
    payload = pickle.dumps(data, protocol=5)  # unlike marshal, it suits every later Python
    return _seal(source, payload) + payload


def _parse(source: Path) -> Any:
    import yaml

    data = yaml.load(source.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    for module in _derivers(source):
        data = importlib.import_module(module).derive(data, source)
    return data


def _derivers(source: Path) -> list[str]:
    return [module for pattern, module in DERIVED.items() if source.match(pattern)]


def _seal(source: Path, payload: bytes) -> bytes:
    """One checksum, which fails for an edited source or deriver and for a half-written entry."""
    paths = [source]
    for module in _derivers(source):
        paths.append(ROOT / f"{module.replace('.', '/')}.py")
        for pattern in _ALSO_FROM.get(module, "").split():
            paths += sorted((ROOT / "cardsdb").glob(pattern))
    return zlib.crc32(b"".join(map(Path.read_bytes, paths)) + payload).to_bytes(4)
