"""Ways through the graph: to the end of the stated moves, and from there to the outcomes."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import islice
from random import Random

from cardsdb.model import Card
from referee.engine.decisions import EndlessLoopError
from referee.ruling.answers import ACTIONS
from referee.ruling.graph import Graph, Node
from referee.ruling.likeness import table_key
from referee.ruling.limits import GLANCE, MAX_WORK, TooWideError, refusing_the_unrulable
from referee.ruling.model import Refusal

_LINES_SAMPLED = 24
_LONGEST_SAMPLE = 40  # forks; a player may go round a loop for ever


def stated_ends(graph: Graph, work: int) -> tuple[list[Node], bool]:
    """Where the stated moves lead, and whether that is all, or one line of too many to follow."""
    graph.budget.allow(max(work, GLANCE))
    try:
        return follow(graph), True
    except TooWideError:
        graph.budget.allow(MAX_WORK)
    return (ends, False) if (ends := _one_way(graph)) else (follow(graph), True)


def follow(graph: Graph) -> list[Node]:
    """The nodes where the stated moves run out, or stop for an unknown card. Marks those `live`.

    Lines that reach the same table with the same moves left are followed once.
    """
    ends: list[Node] = []
    twins: list[Node] = []
    due: dict[int, dict[Hashable, Node]] = {}  # by the next move
    starts: Iterable[Node] = [graph.root]
    for move in range(len(graph.moves) + 1):
        for node in (end for start in starts for end in _within_action(start, twins)):
            if node.followed or node.needs:
                ends.append(node)
                continue
            assert node.position is not None
            alike, key = due.setdefault(node.cursor.move, {}), table_key(node.position)
            first = alike.setdefault(key, node)
            if node.cursor.stretches < first.cursor.stretches:
                alike[key] = node
            elif node is not first and node.cursor.stretches == first.cursor.stretches:
                node.twin = first
                twins.append(node)
        graph.budget.followed_a_move()
        starts = (node.child() for node in due.pop(move, {}).values())
    return _made_live(_likeliest(graph, ends), twins)


def _one_way(graph: Graph) -> list[Node]:
    """The end of the first line that makes all the moves."""
    named = {ref.card for move in graph.moves for ref in move.refs}
    pending, reached = [_within_action(graph.root, [], named)], set()
    while pending:
        if (node := next(pending[-1], None)) is None:
            pending.pop()
        elif node.followed:
            return _made_live([node], [])
        elif node.position and not node.needs:
            key = node.cursor.move, table_key(node.position)
            if key not in reached:
                reached.add(key)
                pending.append(_within_action(node.child(), [], named))
    return []


def _within_action(start: Node, twins: list[Node], first: Collection[Card] = ()) -> Iterator[Node]:
    passed: dict[Hashable, Node] = {}
    pending = [iter([start])]
    while pending:
        if (node := next(pending[-1], None)) is None:
            pending.pop()
        elif node.followed:
            if node.forks or node.position:
                yield node
        elif twin := _joined(node, passed):
            node.twin = twin
            twins.append(node)
        elif node.forks:
            pending.append(map(node.child, node.ways(first)))
        elif node.position:
            yield node


def _joined(node: Node, passed: dict[Hashable, Node]) -> Node | None:
    """The node that has passed one of its moments before it."""
    for moment in node.moments:
        if (first := passed.setdefault(moment, node)) is not node:
            return first
    return None


def _likeliest(graph: Graph, ends: list[Node]) -> list[Node]:
    """Those that stretch the moves' meaning least.

    An unknown card does not keep alive a line that ignores an answer which another follows.
    """
    furthest = max((end.cursor.move for end in ends), default=0)
    ends = [
        end
        for end in ends
        if end.cursor.move == furthest or graph.moves[end.cursor.move].kind in ACTIONS
    ]
    fewest = min((end.cursor.stretches for end in ends), default=0)
    return [end for end in ends if end.cursor.stretches == fewest]


def _made_live(ends: list[Node], twins: list[Node]) -> list[Node]:
    pending: list[Node | None] = list(ends)
    while pending:
        for node in pending:
            while node and not node.live:
                node.live, node = True, node.parent
        pending = [one for one in twins if one.twin and one.twin.live and not one.live]
    return ends


def refusal(graph: Graph) -> Refusal:
    """Why no line has an end: the weightiest objection to the furthest move, or a loop."""
    with refusing_the_unrulable():
        if graph.refusal is None:
            raise EndlessLoopError(_looping(graph.root))
    node, found = graph.refusal
    return found._replace(steps=(node.parent.history() if node.parent else ()) + found.steps)


def _looping(node: Node) -> list[Card]:
    for _ in range(_LONGEST_SAMPLE):
        if node.forks or (node.position and not node.followed and not node.needs):
            node = node.child(next(node.ways()) if node.forks else None)
    return [card for one in node.path() for card in one.effects()]


def every_end(starts: list[Node]) -> Iterator[Node]:
    """Where each line from these nodes ends. One that runs into another is not followed twice."""
    passed: dict[Hashable, Node] = {}
    pending = [iter(starts)]
    while pending:
        if (node := next(pending[-1], None)) is None:
            pending.pop()
        elif not _joined(node, passed):
            if node.forks:
                pending.append(map(node.child, node.ways()))
            elif node.position:
                yield node


def some_ends(starts: list[Node]) -> Iterator[Node]:
    """The ends of a few lines, the same ones every time."""
    random = Random(0)
    for _ in range(_LINES_SAMPLED):
        node = random.choice(starts)
        for _ in range(_LONGEST_SAMPLE):
            if node.forks:
                node = node.child(random.choice(list(islice(node.ways(), _LINES_SAMPLED))))
        if node.position:
            yield node
