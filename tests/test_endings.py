"""Signals, streams that fail and paths that cannot be written, on real processes."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from cardsdb.base.bundled import bundled_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

HYDRA = str(bundled_folder("examples") / "snail-hydra.yaml")
WORDY = {  # each prints more than a pipe holds
    "resolve": ["referee", "resolve", *[HYDRA] * 500],
    "resolve as JSON": ["referee", "resolve", *[HYDRA] * 500, "--format", "json"],
    "export": ["cardsdb", "export", "--lang", "ru"],
}
FAQ = ["referee", "faq", "--sets", "first-contact", "--card", "Gorillion"]
ENDLESS = ["referee", "simulate", "--games", "100000000"]
# A shell starts background jobs, such as a test run, with Ctrl-C ignored.
PRELUDE = "import os, signal; signal.signal(signal.SIGINT, signal.default_int_handler)"


@contextlib.contextmanager
def running(line, *, before="", stdout=subprocess.PIPE):
    script = f"{PRELUDE}\n{before}\nimport mindbug_launcher; mindbug_launcher.{line[0]}()"
    command = [sys.executable, "-c", script, *line[1:]]
    # With a buffer, reading one byte could take in the whole output.
    with subprocess.Popen(
        command, bufsize=0, stdout=stdout, stderr=subprocess.PIPE, process_group=0
    ) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    _, errors = process.communicate(timeout=60)
    return process.returncode, errors.strip()


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("line", WORDY.values(), ids=WORDY)
def test_a_reader_who_leaves_early(line, unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with running(line) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(
    "line",
    [["referee", "simulate", "--games", "201", "--jobs", "2"], FAQ, [*FAQ, "-o", "/dev/stdout"]],
    ids=["simulate", "faq", "faq -o"],
)
def test_a_reader_who_has_already_left(line):
    reader, writer = os.pipe()
    os.close(reader)
    with running(line, stdout=writer) as process:
        os.close(writer)
        assert ending(process) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("line", WORDY.values(), ids=WORDY)
def test_a_full_disk_is_named(line):
    with (
        Path("/dev/full").open("wb") as full,
        running([*line, "--lang=en"], stdout=full) as process,
    ):
        assert ending(process) == (2, b"The output is incomplete: the disk is full.")


@pytest.mark.parametrize("line", WORDY.values(), ids=WORDY)
def test_ctrl_c_while_printing(line):
    with running(line) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert ending(process) == (130, b"")


@contextlib.contextmanager
def simulating(start_method):
    """An endless simulation, and one of its workers. Any left alive would hold the pipes open."""
    announce = (
        f"import multiprocessing as m; m.set_start_method({start_method!r})\n"
        "from referee.simulation.batch import Tally\n"
        "Tally.plus = lambda self, _: print(m.active_children()[0].pid, flush=True) or self"
    )
    with running([*ENDLESS, "--jobs", "2"], before=announce) as process:
        yield process, int(process.stdout.readline())


@pytest.mark.parametrize("start_method", ["fork", "forkserver", "spawn"])
@pytest.mark.parametrize(
    ("send", "number", "status"),
    [
        ("killpg", "SIGINT", 130),  # a terminal signals the whole group
        ("killpg", "SIGTERM", 143),
        ("kill", "SIGTERM", 143),
        ("kill", "SIGKILL", -9),
    ],
)
def test_a_signal_ends_every_worker(start_method, send, number, status):
    with simulating(start_method) as (process, _):
        getattr(os, send)(process.pid, signal.Signals[number])
        assert ending(process) == (status, b"")


@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_a_killed_worker_is_named(start_method):
    with simulating(start_method) as (process, worker):
        os.kill(worker, signal.SIGKILL)
        status, errors = ending(process)
    assert (status, errors.split(b",")[0]) == (2, b"A worker process was killed")


@pytest.mark.parametrize(("number", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_ends_the_server(number, status):
    with running(["referee", "serve", "--no-open", "--port", "0"]) as process:
        address = re.search(r"http://\S+/", process.stdout.readline().decode())[0]
        build_opener(ProxyHandler({})).open(address).close()  # its loop is running
        process.send_signal(signal.Signals[number])
        assert ending(process) == (status, b"")


@pytest.mark.parametrize("program", ["referee", "cardsdb"])
@pytest.mark.parametrize("module", ["click", "cardsdb.base.language", "cardsdb.library"])
def test_ctrl_c_during_start_up(program, module):
    interrupt = (
        "import sys; sys.addaudithook(lambda event, details: "
        f"event == 'import' and details[0] == {module!r} and signal.raise_signal(signal.SIGINT))"
    )
    with running([program, "--help"], before=interrupt) as process:
        assert ending(process) == (130, b"")


INCOMPLETE = "The output is incomplete: "


@pytest.mark.parametrize(
    ("line", "status", "errors"),
    [
        ("referee ask I play yeti >&-", 2, INCOMPLETE + "the stream is closed."),
        ("cardsdb export >&-", 2, INCOMPLETE + "the stream is closed."),
        ("referee --help >&-", 2, INCOMPLETE + "the stream is closed."),
        ("referee faq --sets first-contact --card yeti -o faq.md >&-", 0, ""),
        ("referee serve --no-open --port 0 >&-", 2, INCOMPLETE + "the stream is closed."),
        ("referee table <&-", 0, ""),
        ("referee resolve - <&-", 2, "-: The file is empty."),
        ("referee ask I play yeti <&- 2>&-", 0, ""),
        ("referee simulate --games 1 2>&-", 0, ""),
        ("referee ask I play zzyzx 2</dev/null", 2, ""),
        (
            "ulimit -f 1; cardsdb export >cards.json",
            2,
            INCOMPLETE + "the limit on a file's size is reached.",
        ),
    ],
)
def test_a_stream_that_is_closed_or_limited(line, status, errors, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the limit would cut bytecode short
    run = subprocess.run(["sh", "-c", line], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stderr.strip()) == (status, errors)


@pytest.mark.parametrize(
    "line",
    [[*ENDLESS, "--record"], ["referee", "faq", "-o"], ["referee", "ask", "I play yeti", "--save"]],
    ids=["simulate", "faq", "ask"],
)
@pytest.mark.parametrize(
    ("path", "cause"),
    [("new/", b"it is a folder"), (".", b"it is a folder"), ("no/file", b"does not exist")],
)
def test_a_bad_path_is_refused_before_the_work(line, path, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    no_faq = "import referee.faq.build as build; build.build_faq = None"
    with running([*line, path], before=no_faq) as process:
        status, errors = ending(process)
    assert (status, cause in errors, list(tmp_path.iterdir())) == (2, True, [])


def test_a_bad_folder_is_refused_before_the_site_is_built():
    no_download = "import referee.web.site.runtime as runtime; runtime.fetched = None"
    with running(["referee", "site", "-o", f"{HYDRA}/site"], before=no_download) as process:
        status, errors = ending(process)
    assert (status, b"in the place of a folder" in errors) == (2, True)


@pytest.mark.parametrize("encoding", ["cp866", "cp1251", "koi8-r"])
@pytest.mark.parametrize(
    "line",
    [
        ["referee", "resolve", HYDRA],
        ["referee", "rules", "2v2.life"],
        ["referee", "simulate", "--games", "30", "--by-card"],
        ["cardsdb", "stats"],
    ],
    ids=["resolve", "rules", "by-card", "stats"],
)
def test_a_terminal_without_unicode_gets_ascii_signs(line, encoding, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    monkeypatch.setenv("NO_COLOR", "1")
    screen, terminal = os.openpty()
    shown = b""
    with running([*line, "--lang", "ru"], stdout=terminal) as process:
        os.close(terminal)
        with contextlib.suppress(OSError):  # how a terminal says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert ending(process) == (0, b"")
    text = shown.decode(encoding)
    assert "?" not in text
    assert "ст" in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("files", [{}, {"faq.md": "old"}], ids=["new", "replaced"])
def test_ctrl_c_while_writing_leaves_the_folder_as_it_was(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    interrupt = "os.fsync = lambda _: signal.raise_signal(signal.SIGINT)"
    with running([*FAQ, "-o", str(tmp_path / "faq.md"), "--force"], before=interrupt) as process:
        assert ending(process) == (130, b"")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
