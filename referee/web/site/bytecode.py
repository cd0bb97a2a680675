"""Runs inside Pyodide as the site is built, and turns what the page loads into bytecode.

Compiling takes seconds in a browser. Any other module stays source, in case it is wanted.
"""

import marshal
import pickle
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a hash-based header that is never compared
_NEVER_WANTED = (
    "_pydatetime", "_pydecimal", "_pyio", "_pyrepl/", "argparse", "dbm/", "doctest", "email/",
    "ftplib", "http/", "imaplib", "mailbox", "multiprocessing/", "optparse", "pdb", "pickletools",
    "pydoc", "smtplib", "sqlite3/", "unittest/", "urllib/request", "wsgiref/", "xml/", "xmlrpc/",
)  # fmt: skip


def compile_archives(*paths: str) -> None:
    exercise("/engine")
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    loaded = {file.removeprefix("/engine/").rpartition(".zip/")[2] for file in files}
    for path in paths:
        with zipfile.ZipFile(path) as archive:
            entries = dict(_compiled(archive, loaded))
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in entries.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def _compiled(archive: zipfile.ZipFile, loaded: set[str]) -> Iterator[tuple[str, bytes]]:
    for name in archive.namelist():
        content = archive.read(name)
        if name not in loaded:
            if not name.startswith(_NEVER_WANTED):
                yield name, content
            continue
        code = compile(content, name, "exec", dont_inherit=True, optimize=2)
        bytecode = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
        if name.startswith("cardsdb/"):  # parsed data is sealed with some of these sources
            yield name, content
            yield cache_from_source(name), bytecode
        else:
            yield f"{name}c", bytecode


def exercise(folder: str) -> None:
    """Loads what the page will, and shows that the engine works here."""
    from referee.web.interface import warm_up

    warm_up(pickle.loads(Path(folder, "collection.pickle").read_bytes()))
