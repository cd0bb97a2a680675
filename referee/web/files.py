"""The files of the page, which are the same whether a server or a worker answers it."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import LANGUAGES
from referee.web.collection import Collection
from referee.web.reference import reference_data

PAGE = Path(__file__).with_name("page")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_WORDS = Catalogue("referee", "page")
_THEME = "#f6f3ec"


def assets(collection: Collection) -> dict[str, bytes]:
    """By name. They lie in one folder beside the index."""
    kinds = (".js", ".css", ".svg", ".png")
    files = {one.name: one.read_bytes() for one in sorted(PAGE.iterdir()) if one.suffix in kinds}
    for lang in LANGUAGES:
        files[f"reference-{lang}.json"] = _json(reference_data(collection, lang))
    return files


def entry_files(folder: str, names: Iterable[str], engine: str, lang: str) -> dict[str, bytes]:
    """`engine` is `server` or `worker`. `lang` serves a browser that speaks none of ours."""
    scripts = (name for name in names if name.endswith(".js"))
    index = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        policy=POLICY,
        folder=folder,
        engine=engine,
        lang=lang,
        languages=" ".join(LANGUAGES),
        title=escape(_WORDS.say(lang, "title")),
        noscript=escape(_WORDS.say(lang, "noscript")),
        preloads="".join(f'<link rel="modulepreload" href="{folder}/{one}">' for one in scripts),
    )
    manifest = {
        "name": _WORDS.say(lang, "title"),
        "short_name": _WORDS.say(lang, "title.short"),
        "start_url": ".",
        "display": "standalone",
        "background_color": _THEME,
        "theme_color": _THEME,
        "icons": [
            {"src": f"{folder}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in (192, 512)
        ],
    }
    return {"manifest.webmanifest": _json(manifest), "index.html": index.encode()}


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
