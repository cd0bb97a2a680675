"""One of snowballstemmer's stemmers. Importing the package would load all thirty-odd."""

from __future__ import annotations

import sys
from importlib import import_module, util
from types import ModuleType
from typing import Any

# Its folder under another name, so that a program may still import the package whole.
_ALIAS = "_referee_snowballstemmer"


def stemmer_of(language: str) -> Any:
    if _ALIAS not in sys.modules:
        spec = util.find_spec("snowballstemmer")
        assert spec is not None and spec.submodule_search_locations is not None
        package = ModuleType(_ALIAS)
        package.__path__ = list(spec.submodule_search_locations)
        sys.modules[_ALIAS] = package
    module = import_module(f"{_ALIAS}.{language}_stemmer")
    return getattr(module, f"{language.capitalize()}Stemmer")()
