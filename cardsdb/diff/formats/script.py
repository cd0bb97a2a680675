"""The array and object literals of JavaScript or TypeScript, as data. Nothing is run."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar
from cardsdb.base.yamlnodes import MAX_DEPTH
from cardsdb.diff.sheet import UNREAD, refusal
from cardsdb.diff.vocabulary import keyword_named, kind_named

if TYPE_CHECKING:
    from tree_sitter import Node as Syntax

_MAX_TOKENS = 300_000
_WRAPPERS = ("as_expression", "satisfies_expression", "parenthesized_expression")
_CALLS = ("call_expression", "new_expression")
_PLAIN_CALLS = ("Object.freeze", "Set")
_ESCAPE = re.compile(r"\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))", re.I | re.S)
_ESCAPED = {"n": "\n", "r": "\n", "t": " ", "\n": ""}


def parse_script(text: str, file: str) -> Node:
    """Each outermost literal, under the name that it is given."""
    import tree_sitter
    import tree_sitter_typescript as grammars

    has_markup = file.lower().endswith((".js", ".jsx", ".tsx"))
    grammar = grammars.language_tsx() if has_markup else grammars.language_typescript()
    root = tree_sitter.Parser(tree_sitter.Language(grammar)).parse(text.encode()).root_node
    if root.descendant_count > _MAX_TOKENS:
        raise refusal(file, "too_much_code", limit=_MAX_TOKENS)
    if root.has_error:
        while faulty := [child for child in root.children if child.has_error]:
            root = faulty[0]
        raise refusal(file, "not_a_script", _line(root))
    pairs = tuple((Scalar(name), _node(literal, file, 1)) for name, literal in _literals(root))
    if not pairs:
        raise refusal(file, "no_literal")
    return MapNode(pairs)


def _literals(root: Syntax) -> Iterator[tuple[str, Syntax]]:
    waiting = [("", root)]
    while waiting:
        name, syntax = waiting.pop()
        if syntax.type not in ("array", "object"):
            given = syntax.child_by_field_name("name")
            name = _source(given) if given else name
            waiting += [(name, child) for child in reversed(syntax.named_children)]
        elif not _is_a_test(syntax) and not _is_all_code(syntax):
            yield name, syntax


def _is_a_test(literal: Syntax) -> bool:
    """As in `["Gorillion", "Bee Bear"].includes(name)`."""
    is_flat = all(item.type == "string" for item in literal.named_children)
    return is_flat and literal.parent is not None and literal.parent.type == "member_expression"


def _is_all_code(literal: Syntax) -> bool:
    """As in `[new Card("Gorillion", 10)]`."""
    return all(item.type in _CALLS and not _is_plain_call(item) for item in _parts(literal))


def _is_plain_call(syntax: Syntax) -> bool:
    parts = _parts(syntax)
    is_call = syntax.type in _CALLS and parts[-1].type == "arguments"
    return is_call and _source(parts[0]) in _PLAIN_CALLS


def _node(syntax: Syntax, file: str, depth: int) -> Node:
    line = _line(syntax)
    if depth > MAX_DEPTH:
        raise refusal(file, "too_deep", line, limit=MAX_DEPTH)
    parts = _parts(syntax)
    if syntax.type == "array":
        return ListNode(tuple(_node(part, file, depth + 1) for part in parts), line)
    if syntax.type == "object":
        return MapNode(tuple(_pair(part, file, depth + 1) for part in parts), line)
    if syntax.type in _WRAPPERS:
        return _node(parts[0], file, depth + 1)
    if _is_plain_call(syntax):
        given = _parts(parts[-1])
        return _node(given[0], file, depth + 1) if given else ListNode((), line)
    return Scalar(_value(syntax), True, line)


def _pair(member: Syntax, file: str, depth: int) -> tuple[Scalar, Node]:
    line = _line(member)
    if member.type == "pair":
        key, value = _parts(member)
        name = _value(key) if key.type == "string" else _source(key)
        return Scalar(name, True, line), _node(value, file, depth)
    # A method or a shorthand has a name; a spread may bring any key.
    named = member.child_by_field_name("name") or member
    name = UNREAD if member.type == "spread_element" else _source(named)
    return Scalar(name, True, line), Scalar(UNREAD, True, line)


def _value(syntax: Syntax) -> str:
    source = _source(syntax)
    match syntax.type:
        case "string" | "template_string" if "${" not in source:
            text = _ESCAPE.sub(_unescaped, source[1:-1])
            return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        case "number" | "true" | "false":
            return source
        case "null" | "undefined":
            return ""
        case "identifier" | "member_expression":  # `Keyword.HUNTER` can mean only one thing
            word = source.rpartition(".")[2]
            return word if keyword_named(word.casefold()) or kind_named(word) else UNREAD
    return UNREAD


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or escape[2] or escape[3]
    return chr(int(code, 16)) if code else _ESCAPED.get(escape[4], escape[4])


def _parts(syntax: Syntax) -> list[Syntax]:
    return [child for child in syntax.named_children if child.type != "comment"]


def _source(syntax: Syntax) -> str:
    return (syntax.text or b"").decode()


def _line(syntax: Syntax) -> int:
    return syntax.start_point[0] + 1
