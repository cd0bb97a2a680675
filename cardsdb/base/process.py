"""The standard streams of the process that a command runs in."""

import codecs
import contextlib
import errno
import io
import os
import sys
import unicodedata
from typing import TextIO

_LOOKALIKES = {  # as wide as what they stand for, where possible, so that columns stay in line
    **dict.fromkeys("‐–—−─·", "-"),
    **dict.fromkeys("┌┐└┘‡", "+"),
    **dict.fromkeys("«»“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("█▉▊▋▌▍▎▏▐▕▀▄№§", "#"),
    **dict.fromkeys("†•", "*"),
    **{"│": "|", "→": ">", "×": "x", "…": "..."},
}


def open_streams() -> None:
    """A closed input is empty, and writing to a closed output fails as any other write may."""
    for name, mode, access in (
        ("stdin", "r", os.O_RDONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))
    # With PYTHONUNBUFFERED, a write that only partly succeeds would pass for a whole one.
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.RawIOBase):
        buffer = io.BufferedWriter(sys.stdout.buffer)
        sys.stdout = io.TextIOWrapper(buffer, sys.stdout.encoding, line_buffering=True)


def is_terminal(stream: TextIO) -> bool:
    """On Windows NUL claims to be one too, but Python opens only the console as no plain file."""
    if sys.platform == "win32":
        buffer = getattr(stream, "buffer", None)
        return stream.isatty() and not isinstance(getattr(buffer, "raw", buffer), io.FileIO)
    return stream.isatty()


def make_output_safe() -> None:
    """Files and pipes get UTF-8. A terminal keeps its encoding, with ASCII for what that lacks."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if is_terminal(stream) else "utf-8"
            stream.reconfigure(encoding=encoding, errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start]
    bare = _LOOKALIKES.get(lacking) or unicodedata.normalize("NFKD", lacking)[0]
    return bare if bare.isascii() else "?", error.start + 1


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def drop(stream: TextIO) -> None:
    """Or the interpreter would try to write what is left once more, and complain."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
