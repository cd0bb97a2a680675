"""The FAQ as JSON. schemas/faq.schema.json describes it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from referee.explain.outline.paragraphs import walk
from referee.faq.model import GENERATOR, Entry, Example, Faq, OtherReading
from referee.notation.writer import table_data

FORMAT = 1


def faq_json(faq: Faq) -> str:
    data = {
        "generator": GENERATOR,
        "format": FORMAT,
        "lang": faq.lang,
        "title": faq.title,
        "notices": faq.notices,
        "entries": [_entry(entry, entry.example) for entry in faq.entries if entry.example],
        "unsupported": [_summary(one) for one in faq.entries if one.kind == "unsupported"],
        "order": [entry.id for entry in faq.entries],
        "rules": [rule.data(faq.lang) for rule in faq.rules],
    }
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def _summary(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "section": entry.section.removeprefix("set-"),
        "title": entry.title,
        "answer": entry.answer,
        "cards": [card.name for card in entry.cards],
    }


def _entry(entry: Entry, example: Example) -> dict[str, Any]:
    return {
        **_summary(entry),
        "kind": entry.kind,
        "details": entry.details,
        "pairs": [
            {"changer": changer.name, "subject": subject.name, "relation": relation}
            for changer, subject, relation in entry.pairs
        ],
        "rules": entry.rules,
        "table": table_data(example.table),
        "verdict": example.verdict,
        "otherwise": example.otherwise or None,
        "steps": list(_steps(example)),
        "command": example.command,
        "other_readings": list(map(_reading, entry.other_readings)),
    }


def _steps(example: Example) -> Iterator[str]:
    for step in walk(example.steps):
        yield from [step.text] if step.text else []
        yield from (f"{row.name}: {row.text}" for row in step.rows)


def _reading(other: OtherReading) -> dict[str, str]:
    return {name: text for name, text in other._asdict().items() if name != "applied"}
