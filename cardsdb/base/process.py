"""The output streams of the process that a command runs in."""

import contextlib
import io
import os
import sys


def buffer_output() -> None:
    """With PYTHONUNBUFFERED, a write that only partly succeeds would pass for a whole one."""
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.RawIOBase):
        buffer = io.BufferedWriter(sys.stdout.buffer)
        sys.stdout = io.TextIOWrapper(buffer, sys.stdout.encoding, line_buffering=True)


def make_output_safe() -> None:
    """Files and pipes get UTF-8. A terminal keeps its encoding, with ? for what that lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def drop_output() -> None:
    """Or the interpreter would try to write what is left once more, and complain."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
