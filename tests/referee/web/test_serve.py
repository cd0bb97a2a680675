import http.client
import json
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from referee.cli import main
from tests.serving import serving

OWN_CARDS = Path(__file__).parents[3] / "docs" / "my-cards.yaml"
JSON = {"Content-Type": "application/json"}
# A machine with one made-up address, and a browser that only says what it was given.
PRETENDING = """
import ifaddr, signal, webbrowser
ifaddr.get_adapters = lambda: [ifaddr.Adapter("a", "a", [ifaddr.IP("192.168.1.7", 24, "a")])]
webbrowser.open = lambda address: print("opened", address, flush=True)
signal.signal(signal.SIGINT, signal.default_int_handler)
"""


@pytest.fixture(scope="module")
def address():
    with serving("--no-open", "--cards", str(OWN_CARDS)) as (_, address, _):
        yield address


def fetch(address, path="/", body=None, headers=JSON):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    return response.status, response.read().decode(), response.headers


def test_the_page_comes_under_a_strict_policy(address):
    status, _, headers = fetch(address)
    assert status == 200
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_a_users_own_cards_are_offered(address):
    cards = json.loads(fetch(address, "/app/reference-en.json")[1])["cards"]
    assert f"name: {cards[-1]['name']}" in OWN_CARDS.read_text("utf-8")
    assert cards[-1]["offered"]


def test_twenty_clients_each_get_their_own_answer(address):
    def life_after(life):
        table = {"life": life, "moves": ["north plays Axolotl Healer"]}
        _, text, _ = fetch(address, "/api", json.dumps({"call": "rule", "table": table}))
        return json.loads(text)["now"]["table"]["life"]["north-south"]

    with ThreadPoolExecutor(20) as clients:
        assert list(clients.map(life_after, range(1, 21))) == list(range(3, 23))


@pytest.mark.parametrize(
    ("asked", "status", "cause"),
    [
        ({"headers": {"Host": "example.org"}}, 421, "name"),
        ({"headers": {"Host": "localhost:1@example.org"}}, 421, "name"),
        ({"path": "/app/../server.py"}, 404, "no such page"),
        ({"path": "/api"}, 405, "method"),
        ({"path": "/api", "body": " " * 300_000}, 413, "200 kB"),
        ({"path": "/api", "body": "{}", "headers": {"Content-Type": "text/plain"}}, 415, "JSON"),
        ({"path": "/api", "body": b"\xff"}, 400, "JSON"),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_a_refusal_says_why(address, asked, status, cause):
    got, text, _ = fetch(address, **asked)
    assert got == status
    assert cause in json.loads(text)["errors"][0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_on_a_network_it_shows_its_address_and_answers_to_it():
    with serving("--lan", before=PRETENDING) as (process, address, printed):
        host = f"192.168.1.7:{urlsplit(address).port}"
        assert f"http://{host}/" in printed
        assert printed.count("█") > 100
        assert process.stdout.readline() == f"opened {address}\n"
        assert fetch(address, headers={"Host": host})[0] == 200
        assert fetch(address, headers={"Host": "example.org"})[0] == 421
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(main, ["serve", "--no-open", "--port", port])
    assert (result.exit_code, f"Port {port} is in use" in result.output) == (2, True)
