"""Users' input as a tree that knows where each value stands.

Scalars stay text, so that a player called `No` is not `False`: readers convert what they expect.
"""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

_DEEPEST = 40


class Scalar(NamedTuple):
    text: str
    quoted: bool = False
    line: int | None = None  # from 1; None for a value that came from no file
    column: int | None = None

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null", "Null", "NULL")


class ListNode(NamedTuple):
    items: "tuple[Node, ...]"
    line: int | None = None
    column: int | None = None


class MapNode(NamedTuple):
    pairs: "tuple[tuple[Scalar, Node], ...]"
    line: int | None = None
    column: int | None = None


Node = Scalar | ListNode | MapNode


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and (node.is_null or not node.text.strip())


def number_in(node: Node) -> int | None:
    """The whole number that the node holds, if any. A huge one is not read to its last digit."""
    text = node.text.strip().strip("“”«»‘’") if isinstance(node, Scalar) else ""
    found = re.fullmatch(r"(?:\+|([-−–]))?\s*([0-9]+)(?:[.,]0{1,2})?", text)
    return int(found[2].lstrip("0")[:18] or "0") * (-1 if found[1] else 1) if found else None


def node_from_data(data: Any, holders: tuple[int, ...] = ()) -> Node:
    """Plain Python data as the tree that its YAML would give, without positions."""
    if isinstance(data, Scalar | ListNode | MapNode):
        return data
    if id(data) in holders or len(holders) > _DEEPEST:  # no reader looks this far down
        return Scalar("…")
    inner = partial(node_from_data, holders=(*holders, id(data)))
    if isinstance(data, Mapping):
        return MapNode(tuple((Scalar(str(key)), inner(data[key])) for key in data))
    if isinstance(data, list | tuple):
        return ListNode(tuple(map(inner, data)))
    if isinstance(data, str):
        return Scalar(data, quoted=True)
    return Scalar("" if data is None else str(data).lower())
