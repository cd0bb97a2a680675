"""Every topic of both packages is complete in both languages, and the source's keys exist."""

import ast
import importlib
import re
import shutil
import string
from collections import Counter
from pathlib import Path

import pytest
import yaml

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import CASES, GRAMMARS

ROOT = Path(__file__).parent.parent
LANGUAGES = ("en", "ru")  # any other may be partial
PACKAGES = ("cardsdb", "referee")
TOPICS = sorted({(p, f.stem) for p in PACKAGES for f in (ROOT / p).glob("locale/*/*.yaml")})
TOPICS.remove(("cardsdb", "grammar"))
SOURCES = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
GENDERS = {gender for grammar in GRAMMARS.values() for gender in grammar.genders}
OPTIONS = {*CASES, "cap", "or"}
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def is_verbatim(key, entry):
    """Help and pages of several paragraphs are shown as they stand: their braces are no fields."""
    return "help" in key.split(".") or "\n\n" in entry


def texts(entry):
    if isinstance(entry, dict):
        return [text for case, text in entry.items() if case != "gender"]
    return [entry]


def fields(template):
    return [(name, spec) for _, name, spec, _ in string.Formatter().parse(template) if name]


def values_used(entry):
    return {name for text in texts(entry) for name, _ in fields(text)}


def values_shown(entry):
    return {name for text in texts(entry) for name, spec in fields(text) if "|" not in spec}


def shape_faults(key, entry):
    if isinstance(entry, dict) and not (
        "nom" in entry and set(entry) <= {*CASES, "gender"} and entry.get("gender", "m") in GENDERS
    ):
        yield "is no noun"
    for text in texts(entry):
        if not isinstance(text, str):
            yield "is not text"
        elif not is_verbatim(key, text):
            yield from template_faults(text)


def template_faults(template):
    try:
        parsed = list(string.Formatter().parse(template))
    except ValueError:
        yield "has unmatched braces"
        return
    for _, name, spec, _ in parsed:
        if name is not None and not name.isidentifier():
            yield f"has a bad field {name!r}"
        elif spec and (spec.count("|") > 3 if "|" in spec else not set(spec.split(",")) <= OPTIONS):
            yield f"has a bad option {spec!r}"


def is_untranslated(english, russian):
    """Three English words in a row, and no Russian: a name or a line of code may stay."""
    prose = re.sub(r"\{[^}]*\}|`[^`]*`", "_", " ".join(texts(russian)))
    is_code = re.search(r"\w: |^(referee|cardsdb) ", prose) and russian == english
    has_phrase = re.search(r"[A-Za-z]+ [a-z]+ [a-z]+", prose)
    return has_phrase and not is_code and not re.search("[а-я]", " ".join(texts(russian)), re.I)


def topic_faults(locale, topic):
    entries, faults = {}, []
    for lang in LANGUAGES:
        source = (locale / lang / f"{topic}.yaml").read_text(encoding="utf-8")
        keys = Counter(key.value for key, _ in yaml.compose(source, LOADER).value)
        faults += [f"{lang}: {key} is given twice" for key, times in keys.items() if times > 1]
        entries[lang] = yaml.load(source, LOADER)
        faults += [f"{lang}: key {key} is not text" for key in entries[lang] if key != str(key)]
    for key in sorted({*entries["en"], *entries["ru"]}, key=str):
        found = [f"{lang}: {key} is missing" for lang in LANGUAGES if key not in entries[lang]]
        found = found or [
            f"{lang}: {key} {fault}"
            for lang in LANGUAGES
            for fault in shape_faults(str(key), entries[lang][key])
        ]
        faults += found or pair_faults(str(key), entries["en"][key], entries["ru"][key])
    return faults


def pair_faults(key, english, russian):
    """Russian may agree with a value that English ignores, but has no more facts to show."""
    if is_untranslated(english, russian):
        return [f"ru: {key} is not translated"]
    extra = set() if is_verbatim(key, english) else values_shown(russian) - values_used(english)
    return [f"ru: {key} shows {name}, which English lacks" for name in sorted(extra)]


def literal_uses(source):
    """Each `CATALOGUE.say(lang, "key", ...)`, `.noun` and `.message`: name, key, values passed."""
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Call(ast.Attribute(ast.Name(name), "say" | "noun"), [_, key]):
                pass
            case ast.Call(ast.Attribute(ast.Name(name), "message"), [key]):
                pass
            case _:
                continue
        passed = {keyword.arg for keyword in call.keywords}
        for option in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
            if isinstance(option, ast.Constant):
                yield name, option.value, passed


def source_faults(source, namespace):
    faults = []
    for name, key, passed in literal_uses(source):
        catalogue = namespace.get(name)
        for lang in LANGUAGES if isinstance(catalogue, Catalogue) else ():
            entry = catalogue.entries(lang).get(key)
            if entry is None:
                faults.append(f"{lang}: {key} is missing")
            elif None not in passed:  # `**values` may pass anything
                faults += [f"{lang}: {key} needs {value}" for value in values_used(entry) - passed]
    return faults


@pytest.mark.parametrize(("package", "topic"), TOPICS)
def test_topic_is_complete_and_well_formed(package, topic):
    assert topic_faults(ROOT / package / "locale", topic) == []


def test_keys_in_the_source_exist_and_get_their_values():
    faults = []
    for path in SOURCES:
        source = path.read_text(encoding="utf-8")
        if any(literal_uses(source)):
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            namespace = vars(importlib.import_module(module.removesuffix(".__init__")))
            faults += [f"{module}: {fault}" for fault in source_faults(source, namespace)]
    assert faults == []


@pytest.mark.parametrize(
    ("replacement", "fault"),
    [
        ("", "ru: unknown is missing"),
        ("unknown: Нет {name", "ru: unknown has unmatched braces"),
        ("unknown: Нет {name:genitive}", "ru: unknown has a bad option 'genitive'"),
        ("unknown: Нет {title}", "ru: unknown shows title, which English lacks"),
        ("unknown: No card is called {name}", "ru: unknown is not translated"),
        ("unknown: Нет\nunknown: Нету", "ru: unknown is given twice"),
        ("unknown: {gen: Нет}", "ru: unknown is no noun"),
        ("unknown:", "ru: unknown is not text"),
    ],
)
def test_the_check_finds_a_damaged_entry(tmp_path, replacement, fault):
    locale = shutil.copytree(ROOT / "cardsdb" / "locale", tmp_path / "locale")
    path = locale / "ru" / "lookup.yaml"
    damaged = re.sub(r"(?m)^unknown:.*", replacement, path.read_text(encoding="utf-8"))
    path.write_text(damaged, encoding="utf-8")
    assert topic_faults(locale, "lookup") == [fault]


def test_the_check_finds_a_wrong_key_and_a_value_not_passed():
    source = 'WORDS.say(lang, "unheard_of")\nWORDS.message("unknown", title=1)'
    assert source_faults(source, {"WORDS": Catalogue("cardsdb", "lookup")}) == [
        "en: unheard_of is missing",
        "ru: unheard_of is missing",
        "en: unknown needs name",
        "ru: unknown needs name",
    ]
