"""`referee serve`: the page, answered by this computer."""

from __future__ import annotations

import errno
import io
import ipaddress
import logging
import socket
import sys
import threading
from collections.abc import Sequence
from typing import Any

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.base.problems import mistake_in
from cardsdb.base.terminal import uses_colour
from cardsdb.library import Library
from referee.web.collection import collection_of

WORDS = Catalogue("referee", "web")
USUAL_PORT = 8642
_LOOPBACK = "127.0.0.1"
_THREADS = 24  # so that the page's files are served while calls wait their turn
_MOST_BUFFERED = 20_000_000  # the application words its own refusal of much less


@command("serve", WORDS)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N")
@click.option("--no-open", is_flag=True)
@click.option("--lan", is_flag=True)
@click.option("--sets", metavar="SET,...", multiple=True)
@cards_option
@lang_option
def serve(
    port: int | None, no_open: bool, lan: bool, sets: Sequence[str], library: Library, lang: str
) -> None:
    import webbrowser

    from waitress import wasyncore
    from waitress.server import create_server

    from referee.web.server import Application

    collection = collection_of(library, sets)
    addresses = _lan_addresses() if lan else []
    name = socket.gethostname().lower()
    hosts = {_LOOPBACK, "localhost", *addresses, *([name, f"{name}.local"] if lan else [])}
    with _listener("0.0.0.0" if lan else _LOOPBACK, port) as listener:
        port = listener.getsockname()[1]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        channels: dict[int, Any] = {}
        create_server(
            Application(collection, hosts, lang),
            map=channels,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=400,  # a browser keeps six open
            max_request_body_size=_MOST_BUFFERED,
        )
        address = f"http://{_LOOPBACK}:{port}/"
        click.echo(WORDS.say(lang, "serving", address=address))
        if lan:
            _invite([f"http://{one}:{port}/" for one in addresses], lang)
        click.echo(WORDS.say(lang, "stop"))
        if not no_open:  # a text browser would never return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        wasyncore.loop(timeout=1, map=channels)  # the server's own `run` would swallow signals


def _listener(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(host, 0)
        key = "port-taken" if error.errno == errno.EADDRINUSE else "port-refused"
        raise mistake_in(WORDS, key, port=port) from None


def _lan_addresses() -> list[str]:
    """This computer's own. Those that a home router hands out come first."""
    import ifaddr

    found = {one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips}
    own = (ipaddress.IPv4Address(one) for one in found if isinstance(one, str))
    usable = [str(one) for one in sorted(own) if not (one.is_loopback or one.is_link_local)]
    return sorted(usable, key=lambda one: not one.startswith("192.168."))


def _invite(addresses: Sequence[str], lang: str) -> None:
    if not addresses:
        click.echo(WORDS.say(lang, "no-network"))
        return
    import segno

    click.echo(WORDS.say(lang, "lan", addresses=addresses))
    drawn = io.StringIO()
    segno.make_qr(addresses[0]).terminal(drawn, compact=True, border=2)
    for line in drawn.getvalue().splitlines():  # in set colours, or a light terminal inverts it
        click.echo(click.style(line, "bright_white", "black") if uses_colour(sys.stdout) else line)
