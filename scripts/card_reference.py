"""Print docs/card-reference.md from the card schema.

python scripts/card_reference.py > docs/card-reference.md
"""

from __future__ import annotations

from collections.abc import Iterator

from cardsdb.base.bundled import bundled_schema
from cardsdb.check.schema import Schema, definition, forms, linked_schema

HEAD = """\
# Card reference

Every key of a card file. [Your own cards](cards.md) shows how they fit together.
`scripts/card_reference.py` writes this page from
[cards.schema.json](../schemas/cards.schema.json). Required keys are in bold.
"""
SELECTOR_KEY = "#/$defs/selector/"


def reference() -> str:
    definitions = bundled_schema("cards")["$defs"]
    verbs = [name for name in definitions["step"]["properties"] if name in definitions]
    parts = [name for name in definitions if definitions[name].get("type") == "object"]
    lines = [HEAD]
    for title, names in (("Parts", [p for p in parts if p not in verbs]), ("Verbs", verbs)):
        lines.append(f"## {title}\n")
        for name in names:
            lines += section(name, definitions[name], verbs if name == "step" else [])
    return "\n".join(lines)


def section(name: str, schema: Schema, verbs: list[str]) -> Iterator[str]:
    yield f"### {name}\n\n{schema['description']}\n"
    properties = schema.get("properties", {})
    label = {
        key: f"**`{key}`**" if key in schema.get("required", ()) else f"`{key}`"
        for key in properties
    }
    shared = [key for key in properties if properties[key].get("$ref", "").startswith(SELECTOR_KEY)]
    if shared:
        yield f"[Selector](#selector) keys: {', '.join(label[key] for key in shared)}.\n"
    if verbs:
        yield f"Verbs: {', '.join(f'[{verb}](#{verb})' for verb in verbs)}.\n"
    if own := [key for key in properties if key not in shared + verbs]:
        yield "| Key | Value | Meaning |\n|---|---|---|"
        for key in own:
            part = definition(name)["properties"][key]
            meaning = properties[key].get("description") or part["description"]
            yield f"| {label[key]} | {value(part)} | {meaning} |"
        yield ""


def value(schema: Schema) -> str:
    return "; or ".join(map(form, reversed(forms(schema))))


def form(schema: Schema) -> str:
    if "enum" in schema:
        return ", ".join(f"`{word}`" for word in schema["enum"])
    if schema["type"] == "object":
        name = next(
            name for name, part in linked_schema("cards")["$defs"].items() if part is schema
        )
        return f"[{name}](#{name})"
    if schema["type"] == "array":
        most = f" (at most {schema['maxItems']})" if "maxItems" in schema else ""
        return f"list{most} of {value(schema['items'])}"
    if schema["type"] == "integer":
        low, high = schema["minimum"], schema["maximum"]
        return str(low) if low == high else f"{low} to {high}"
    if schema["type"] == "string":
        return f"text up to {schema['maxLength']} characters"
    return "`true`, `false`"


if __name__ == "__main__":
    print(reference(), end="")
