"""A real `referee serve`, and a static host, each on a port of its own."""

import contextlib
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SCRIPT = "import mindbug_launcher; mindbug_launcher.referee()"


@contextlib.contextmanager
def serving(*options, before=""):
    """Gives the process, its address, and all that it printed as it started."""
    command = [sys.executable, "-c", f"{before}\n{SCRIPT}", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            printed = ""
            while "Ctrl-C" not in printed:
                printed += (line := process.stdout.readline())
                assert line, printed
            yield process, re.search(r"http://\S+", printed)[0], printed
        finally:
            process.kill()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()
