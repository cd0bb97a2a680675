"""Tables as people type them, rewritten as the YAML that they mean. Every line keeps its number."""

import re
from typing import NamedTuple

from cardsdb.base.yamlnodes import MAX_NODES, tidied
from referee.notation import vocabulary as words
from referee.notation.fields import two_numbers

_BULLET = r"(?:[-–—−*•]\s*)?(?:[0-9]+[.)](?![0-9])\s*)?"
_QUOTED = r"""'(?:[^']|'')*+'(?=\s*$|\s+#)|"(?:[^"\\]|\\.)*+"(?=\s*$|\s+#)"""
_BRACKETED_MOVE = r"(?<!^)\[[^\[\],]*+\] *+[^\[\],]++(?=[,\]])"
_BLOCK_HEADS = ("|", "|-", ">", ">-")
_YAML_SIGNS = tuple("[{'\"&*!|>")


class _Item(NamedTuple):
    line: int  # from 0
    indent: int
    bullet: str
    parts: list[str]  # one for each line that it runs over


def as_yaml(text: str) -> str:
    lines = tidied(text).split("\n")
    if len(lines) > MAX_NODES:  # nobody typed this, and its refusal must not wait
        return text
    number = 0
    while number < len(lines):
        key, colon, rest = lines[number].partition(":")
        end = number + 1
        if colon and key.strip().isalpha():
            if _needs_quotes(key, value := _without_comment(rest.strip())):
                lines[number] = f"{key}: {_quoted(value)}"
            elif words.TABLE_KEYS.get(key) == "moves" and _is_list_with_brackets_inside(value):
                lines[number] = f"{key}: " + re.sub(_BRACKETED_MOVE, lambda m: _quoted(m[0]), value)
            if words.TABLE_KEYS.get(key) == "moves":
                end = _end_of_block(lines, number)
                lines[number:end] = _listed(key, rest, lines[number:end])
        number = end
    return "\n".join(lines)


def _needs_quotes(key: str, value: str) -> bool:
    meaning = words.TABLE_KEYS.get(key) or words.SEAT_KEYS.get(key)
    if meaning == "life":
        return value[:1].isdigit() and ": " in value and bool(two_numbers(value))
    return meaning in ("name", "turn", "winner", "moves") and _starts_with_bracketed_name(value)


def _is_list_with_brackets_inside(value: str) -> bool:
    """Such as `[north passes, [bold] passes]`. One with quotes in it is left as it is."""
    return value.startswith("[") and "[" in value[1:] and not re.search(r"""[\[ ,]['"]""", value)


def _starts_with_bracketed_name(text: str) -> bool:
    """`[bold] passes` is no YAML list, as it goes on after the bracket."""
    inside, _, after = text.partition("]")
    is_one_name = inside.startswith("[") and not any(sign in inside[1:] for sign in "[{'\",#")
    return is_one_name and after.lstrip()[:1] not in ("", "#", ",", "]", "}")


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def _end_of_block(lines: list[str], head: int) -> int:
    """Moves may stand right under their key, so only another key ends them there."""
    depth = _indent(lines[head])
    for number in range(head + 1, len(lines)):
        text, indent = _without_comment(lines[number].strip()), _indent(lines[number])
        if text and indent <= depth:
            is_key = ":" in text and not _bullet(text)
            if indent < depth or is_key or text.startswith(("---", "...", "}")):
                return number
    return len(lines)


def _listed(key: str, rest: str, block: list[str]) -> list[str]:
    """The key's line and those under it, as a list in brackets unless YAML reads them rightly."""
    first = "" if _without_comment(rest.strip()) in _BLOCK_HEADS else rest
    items = _items([" " * len(key + ":") + first, *block[1:]])
    if not items or _is_left_to_yaml(items, _indent(key)):
        return block
    lines = [f"{key}: [", *[""] * (len(block) - 1)]
    for item in items:
        text = " ".join(filter(None, item.parts))
        entry = text if re.fullmatch(_QUOTED, text) or not text else _quoted(text)
        lines[item.line] = lines[item.line].ljust(item.indent + len(item.bullet)) + entry
        lines[item.line] += "," if entry else ""
    lines[items[-1].line] += "]"
    return lines


def _is_left_to_yaml(items: list[_Item], depth: int) -> bool:
    first = items[0]
    text = first.parts[0]
    if first.line == 0 or not first.bullet:
        if len(items) == 1 and _starts_with_bracketed_name(text):
            return first.line == 0
        is_yaml = (first.bullet + text).startswith(_YAML_SIGNS)
        if is_yaml and not _starts_with_bracketed_name(text):
            return True
        return len(items) == 1 and not first.bullet and first.indent > depth
    return all(
        item.indent == first.indent
        and item.bullet.rstrip() == "-"
        and (item.bullet != "-" or not item.parts[0])
        and not _starts_with_bracketed_name(item.parts[0])
        for item in items
    )


def _items(lines: list[str]) -> list[_Item]:
    items: list[_Item] = []
    for number, line in enumerate(lines):
        bullet = _bullet(line.strip())
        text = _without_comment(line.strip()[len(bullet) :])
        if not bullet and not text:
            continue
        if items and not bullet and _continues(items[-1], _indent(line), text):
            items[-1].parts.append(text)
        else:
            items.append(_Item(number, _indent(line), bullet, [text]))
    return items


def _continues(item: _Item, indent: int, text: str) -> bool:
    """A long move may run on after a comma, or further in than it began."""
    if not item.parts[-1]:
        return True
    subject, verb, *_ = [*text.split(maxsplit=2), ""]
    is_seat = subject in words.SEATS or subject in words.RELATIVE_SEATS
    if is_seat and (verb in words.VERBS or verb in words.BARE_VERBS):
        return False
    return item.parts[-1].endswith(",") or indent > item.indent


def _bullet(text: str) -> str:
    found = re.match(_BULLET, text)
    return found[0] if found else ""


def _without_comment(text: str) -> str:
    if "#" not in text:
        return text
    if quoted := re.match(_QUOTED, text):
        return quoted[0]
    return re.split(r"(?:^|\s)#", text, maxsplit=1)[0].rstrip()


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
