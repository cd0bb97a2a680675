"""Wording by key: one flat file per topic and language, `<package>/locale/<lang>/<topic>.yaml`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from cardsdb.base.language import Noun, fill, locale_file


class Catalogue(NamedTuple):
    """What a language leaves out is said in English."""

    package: str
    topic: str

    def entries(self, lang: str) -> Mapping[str, Any]:
        return _entries(self.package, lang, self.topic)

    def written_in(self, lang: str, key: str) -> str:
        return lang if key in locale_file(self.package, lang, self.topic) else "en"

    def say(self, lang: str, key: str, /, **values: Any) -> str:
        return self.noun(lang, key, **values).nom

    def noun(self, lang: str, key: str, /, **values: Any) -> Noun:
        """An entry is a template, or a mapping of cases to templates with an optional `gender`."""
        source = self.written_in(lang, key)
        entry = locale_file(self.package, source, self.topic)[key]
        if isinstance(entry, str):
            return Noun(fill(entry, lang, values, source))
        forms = {case: fill(template, lang, values, source) for case, template in entry.items()}
        gender = forms.pop("gender", "m")
        return Noun(forms["nom"], forms, gender)

    def message(self, key: str, /, **values: Any) -> "Message":
        return Message(self, key, values)


class Message(NamedTuple):
    """Wording whose language is not known yet. It can be a value in another template."""

    catalogue: Catalogue
    key: str
    values: Mapping[str, Any]

    def text(self, lang: str) -> str:
        return self.noun(lang).nom

    def noun(self, lang: str) -> Noun:
        return self.catalogue.noun(lang, self.key, **self.values)


@cache
def _entries(package: str, lang: str, topic: str) -> Mapping[str, Any]:
    return {**locale_file(package, "en", topic), **locale_file(package, lang, topic)}
