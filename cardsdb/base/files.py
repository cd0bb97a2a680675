"""Users' files: read in whatever encoding they were saved, and written whole or not at all."""

import codecs
import contextlib
import errno
import os
import re
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.code_pages import rare_code_page
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.process import is_closed_pipe

MAX_BYTES = 1_000_000
STDIN = "-"

_WORDS = Catalogue("cardsdb", "files")
_BOMS = (  # UTF-32 first: its little-endian mark starts with that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "not-a-folder",
    errno.EISDIR: "folder",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "forbidden",
    errno.ENOSPC: "disk-full",
    errno.EFBIG: "size-limit",
    errno.EBADF: "closed",
}


def read_bytes(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> bytes:
    """The file's content, or standard input for `-`. Never reads much past the limit."""
    try:
        if str(path) == STDIN:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as stream:
                data = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        raise _refusal(path, "cannot-read", cause=cause_of(error)) from None
    if len(data) > limit:
        raise _refusal(path, "too-large", kilobytes=limit // 1000)
    return data


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, file: str | None = None) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or a Windows code page."""
    encoding = encoding_of(data, file)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadInputError(Problem(_WORDS.message("damaged"), file, line)) from None
    # Ctrl-Z is how DOS tools mark the end of a file.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes, file: str | None = None) -> str:
    """One that keeps a byte order mark as a character. A rare code page is named, not guessed."""
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return encoding
    if b"\x00" in data or b"\x04" in data:  # the high bytes of Latin and Cyrillic letters
        if wide := next((wide for wide in _WIDE_ENCODINGS if _reads_as(data, wide)), None):
            return wide
        raise _refusal(file, "binary")
    if data.decode("utf-8", "ignore").encode() != data and (rare := rare_code_page(data)):
        raise _refusal(file, "code-page", name=rare)
    if _is_mostly_utf8(data):
        return "utf-8"
    # Russian letters come in whole words; accented ones sit among plain Latin letters.
    in_words = len(re.findall(rb"[\xc0-\xff]{2}", data))
    accents = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
    return "cp1252" if accents > in_words else "cp1251"


def _reads_as(data: bytes, encoding: str) -> bool:
    try:
        sample = data.decode(encoding)[:4000]
    except UnicodeDecodeError:
        return False
    familiar = sum(" " <= char < "\u0500" or char in "\t\r\n" for char in sample)
    return "\x00" not in sample and familiar > 0.7 * len(sample)


def _is_mostly_utf8(data: bytes) -> bool:
    """True too for UTF-8 with a few broken bytes, which a code page would turn into nonsense."""
    text = data.decode("utf-8", "ignore")
    broken = len(data) - len(text.encode())
    return broken <= len(text) - len(text.encode("ascii", "ignore"))


def write_text(path: str | os.PathLike[str], text: str, *, overwrite: bool) -> None:
    write_bytes(path, text.encode("utf-8", "replace"), overwrite=overwrite)


def write_bytes(path: str | os.PathLike[str], content: bytes, *, overwrite: bool) -> None:
    """Write through a draft beside the file, so that no failure leaves half of it."""
    with _draft_for(path, overwrite) as draft:
        with (draft or Path(path)).open("wb") as stream:
            stream.write(content)
            if draft is None:
                return
            stream.flush()
            os.fsync(stream.fileno())
        (os.replace if overwrite else _publish_new)(draft, Path(path).resolve())


def check_writable(path: str | os.PathLike[str], *, overwrite: bool) -> None:
    """Refuse now, before a long job, what `write_text` would refuse after it."""
    with _draft_for(path, overwrite):
        pass


@contextlib.contextmanager
def _draft_for(path: str | os.PathLike[str], overwrite: bool) -> Iterator[Path | None]:
    """None for a pipe or a device, which cannot be replaced. Any failure is worded here."""
    draft = None
    try:
        mode = _mode_if_replaceable(path, overwrite)
        if mode is None or stat.S_ISREG(mode):
            draft = Path(path).resolve().with_name(f".draft-{os.urandom(6).hex()}")
            draft.touch(exist_ok=False)
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
        yield draft
    except FileExistsError:
        raise _refusal(path, "exists") from None
    except (FileNotFoundError, NotADirectoryError):
        raise _refusal(path, "cannot-write", cause=_WORDS.message("no-folder")) from None
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and is_closed_pipe(error):
            raise
        raise _refusal(path, "cannot-write", cause=cause_of(error)) from None
    finally:
        if draft:
            with contextlib.suppress(OSError):
                draft.unlink()


def _mode_if_replaceable(path: str | os.PathLike[str], overwrite: bool) -> int | None:
    """None where nothing has this name yet."""
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):  # pathlib drops a last "/"
        raise IsADirectoryError(errno.EISDIR, "")
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISREG(mode) and not overwrite:
        raise FileExistsError
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    return mode


def _publish_new(draft: Path, target: Path) -> None:
    """A link, unlike a rename, fails if the file has appeared since we looked."""
    try:
        target.hardlink_to(draft)
    except FileExistsError:
        raise
    except OSError:  # a file system without links
        draft.replace(target)


def cause_of(error: OSError | ValueError) -> Message | str:
    if not isinstance(error, OSError):
        return _WORDS.message("bad-path")
    key = _CAUSES.get(error.errno or 0)
    return _WORDS.message(key) if key else error.strerror or str(error)


def _refusal(path: str | os.PathLike[str] | None, key: str, **values: object) -> BadInputError:
    return BadInputError(Problem(_WORDS.message(key, **values), str(path) if path else None))
