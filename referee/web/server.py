"""The page and its interface as a WSGI application. Every file is in memory from the start."""

from __future__ import annotations

import json
import threading
from collections.abc import Collection as Names
from collections.abc import Iterable
from http import HTTPStatus
from pathlib import PurePosixPath
from wsgiref.types import StartResponse, WSGIEnvironment

from referee.web.collection import Collection
from referee.web.files import POLICY, assets, entry_files
from referee.web.interface import MAX_REQUEST_BYTES, WORDS, respond, warm_up

_TYPES = {  # not `mimetypes`, which a Windows registry can get wrong
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_HEADERS = [
    ("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'"),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-cache"),
]
_LONGEST_WAIT = 30  # seconds
_Response = tuple[HTTPStatus, str, bytes]


class Application:
    """`hosts` are the names that it answers to: a foreign page cannot point its own name at it."""

    def __init__(self, collection: Collection, hosts: Names[str], lang: str) -> None:
        self._collection, self._hosts, self._lang = collection, hosts, lang
        page = assets(collection)
        self._files = {f"app/{name}": content for name, content in page.items()}
        self._files |= entry_files("app", page, "server", lang)
        # One call at a time: the stemmers keep state, and Python would run only one anyway.
        self._turn = threading.Lock()
        warm_up(collection)

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, suffix, body = self._response(environ)
        described = [("Content-Type", _TYPES[suffix]), ("Content-Length", str(len(body)))]
        start(f"{status.value} {status.phrase}", [*described, *_HEADERS])
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    def _response(self, environ: WSGIEnvironment) -> _Response:
        host, _, port = environ.get("HTTP_HOST", "").lower().partition(":")
        if host not in self._hosts or not (port.isdecimal() or not port):
            return self._refusal(HTTPStatus.MISDIRECTED_REQUEST, "wrong-host")
        path, method = environ["PATH_INFO"].lstrip("/") or "index.html", environ["REQUEST_METHOD"]
        if path == "api" and method == "POST":
            return self._call(environ)
        if path in self._files and method in ("GET", "HEAD"):
            return HTTPStatus.OK, PurePosixPath(path).suffix, self._files[path]
        if path == "api" or path in self._files:
            return self._refusal(HTTPStatus.METHOD_NOT_ALLOWED, "wrong-method")
        return self._refusal(HTTPStatus.NOT_FOUND, "not-found")

    def _call(self, environ: WSGIEnvironment) -> _Response:
        if int(environ.get("CONTENT_LENGTH") or 0) > MAX_REQUEST_BYTES:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return self._refusal(status, "too-large", kilobytes=MAX_REQUEST_BYTES // 1000)
        # A foreign page may post any other type without asking first.
        if environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower() != _TYPES[".json"]:
            return self._refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "not-json")
        if not self._turn.acquire(timeout=_LONGEST_WAIT):
            return self._refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy")
        try:
            met, text = respond(self._collection, environ["wsgi.input"].read())
        finally:
            self._turn.release()
        return HTTPStatus.OK if met else HTTPStatus.BAD_REQUEST, ".json", text.encode()

    def _refusal(self, status: HTTPStatus, key: str, **values: object) -> _Response:
        error = {"errors": [WORDS.say(self._lang, key, **values)], "suggestions": []}
        return status, ".json", json.dumps(error, ensure_ascii=False).encode()
