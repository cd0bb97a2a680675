"""Runs commands as a user would, each in a fresh process, and notes what they cost."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent.parent
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
_UNSET = ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "COLUMNS", "LC_ALL", "LC_MESSAGES", "LANGUAGE")


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool | None = None  # None where there is no target


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    cpu: float  # seconds too, which other work on the machine changes less


class Bench:
    def __init__(self, folder: Path, against: str) -> None:
        self.folder = folder
        self.against = against
        self.appendix: list[str] = []  # printed under the table
        self._environment = {key: text for key, text in os.environ.items() if key not in _UNSET} | {
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "XDG_CACHE_HOME": str(folder / "cache"),  # where b28125f keeps its parsed data
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
        }

    def file(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return str(self.folder / name)

    def run(
        self,
        command: Sequence[str],
        *,
        statuses: Sequence[int] = (0,),
        terminal: bool = False,
        earlier: bool = False,
    ) -> Run:
        """`earlier` runs the commit that we compare with, on the same Python and libraries.

        An unexpected exit status or a traceback stops the benchmark: a crash is often quick.
        """
        program, *arguments = command
        installed = Path(sysconfig.get_path("scripts")) / program
        line = [sys.executable, *([] if program == "python" else [str(installed)]), *arguments]
        environment = self._environment | ({"PYTHONPATH": self._earlier} if earlier else {})
        reader, writer = os.openpty() if terminal else os.pipe()
        started = time.perf_counter()
        process = subprocess.Popen(line, stdout=writer, stderr=writer, env=environment, cwd=ROOT)
        os.close(writer)
        output = _drained(reader)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses or "Traceback (most recent" in output:
            sys.exit(f"{' '.join(command)[:200]}: exit status {process.returncode}\n{output}")
        megabytes = usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 1e6
        return Run(seconds, megabytes, output, usage.ru_utime + usage.ru_stime)

    def best(self, command: Sequence[str], statuses: Sequence[int] = (0,)) -> Run:
        """The quickest of three: other work on the machine only ever adds time."""
        return min(self.run(command, statuses=statuses) for _ in range(3))

    @cached_property
    def _earlier(self) -> str:
        archive = str(self.folder / "earlier.zip")
        if subprocess.run(["git", "archive", "-o", archive, self.against], cwd=ROOT).returncode:
            sys.exit(f"--against {self.against}: this checkout has no such commit")
        shutil.unpack_archive(archive, self.folder / "earlier")
        return str(self.folder / "earlier")


def _drained(reader: int) -> str:
    """The start of the output. A child's peak memory is never below ours, so we stay small."""
    kept = b""
    with contextlib.suppress(OSError):  # how a terminal says that the other end has closed
        while chunk := os.read(reader, 65536):
            kept = (kept + chunk)[:65536]
    os.close(reader)
    return kept.decode("utf-8", "replace")
