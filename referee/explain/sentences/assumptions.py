"""What a ruling took for granted, and how far its rules can be trusted."""

from collections.abc import Iterable, Iterator

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.model import PILES, Card
from referee.engine.events import AssumedPlayable, source_in
from referee.engine.table import HAND_SIZE, STARTING_LIFE, Default, Table
from referee.explain.sentences.nouns import owned, people, person, source_of, team_of
from referee.rulebook.book import DRAFT_NOTICE, REVIEWS_NOTICE, TAG_TEAM_NOTICE, TAG_TEAM_SET, rule
from referee.rulebook.ids import cited
from referee.ruling.card_readings import readings_relied_on
from referee.ruling.judge import Ruling

WORDS = Catalogue("referee", "assumptions")


def assumption_texts(ruling: Ruling, lang: str, some: tuple[Default, ...] = ()) -> list[str]:
    """Short phrases without capitals or full stops, to follow "Assumed:". All, or just `some`."""
    table, relied = ruling.table, some or ruling.assumptions
    messages = [
        *_creatures(table, relied),
        *_mindbugs(table, _seats(relied, "mindbugs")),
        *_piles(table, relied),
        *_standing(table, relied),
        *(() if some else _playable(ruling)),
    ]
    return list(dict.fromkeys(message.text(lang) for message in messages))


def notices(ruling: Ruling, lang: str) -> list[str]:
    used = {cited(event.rule, ruling.table.mode) for event in ruling.events()}
    if ruling.illegal:
        used.add(ruling.illegal.rule)
    found = []
    if any(rule(rule_id).authority == "draft" for rule_id in used):
        found.append(DRAFT_NOTICE)
    if ruling.table.mode == "2v2" and any(
        card.set_id == TAG_TEAM_SET for card in _involved(ruling)
    ):
        found.append(TAG_TEAM_NOTICE)
    found += [REVIEWS_NOTICE] * any(card.rests_on_reviews for card in _involved(ruling))
    found += readings_relied_on(ruling)
    for question, problem in ruling.unrulable.items():
        found.append(WORDS.message("unrulable", question=question, why=problem.message))
    return [notice.text(lang) for notice in found]


def _involved(ruling: Ruling) -> Iterator[Card]:
    """The cards in play or named in a move, and those whose abilities came up."""
    table = ruling.table
    yield from (creature.card for area in table.areas for creature in area.creatures)
    yield from (ref.card for move in table.moves for ref in move.refs)
    yield from (source.card for source in map(source_in, ruling.events()) if source)


def _seats(relied: Iterable[Default], key: str) -> list[int]:
    return [one.seat for one in relied if one.key == key and one.seat is not None]


def _creatures(table: Table, relied: Iterable[Default]) -> Iterator[Message]:
    present = []
    for key, seat, card in relied:
        if card and seat is not None and key == "octonite":
            yield WORDS.message(key, creature=owned(card, seat, table), n=card.octonite)
        elif card and seat is not None:
            present.append(owned(card, seat, table))
    if present:
        yield WORDS.message("creatures", creatures=present)
    bare = [seat for seat in _seats(relied, "area") if not table.areas[seat].creatures]
    if seats := [seat for seat in bare if seat not in table.out]:
        yield WORDS.message("area", players=people(table, seats))


def _mindbugs(table: Table, seats: list[int]) -> Iterator[Message]:
    without = [seat for seat in seats if not table.areas[seat].mindbugs]
    for seat in seats:
        if count := table.areas[seat].mindbugs:
            yield WORDS.message("mindbugs.used", player=person(table, seat), n=count)
    if without and _goes_for_all(table, "mindbugs") and not any(a.mindbugs for a in table.areas):
        yield WORDS.message("mindbugs.none")
    elif without:
        yield WORDS.message("mindbugs.none.of", players=people(table, without))


def _piles(table: Table, relied: Iterable[Default]) -> Iterator[Message]:
    for zone in PILES:
        seats = [
            seat for seat in _seats(relied, zone) if zone == "discard" or seat not in table.out
        ]
        if seats:
            key = zone if _goes_for_all(table, zone) else f"{zone}.of"
            yield WORDS.message(key, players=people(table, seats), n=HAND_SIZE)


def _goes_for_all(table: Table, key: str) -> bool:
    seats = set(range(len(table.areas))) - table.out
    return all(Default(key, seat) in table.defaults for seat in seats)


def _standing(table: Table, relied: tuple[Default, ...]) -> Iterator[Message]:
    if teams := _seats(relied, "life"):
        names = [team_of(table, index) for index in teams]
        key = "life" if len(teams) == 1 else f"life.{table.mode}"
        yield WORDS.message(key, team=names, n=STARTING_LIFE)
    if Default("turn") in relied and table.turn is not None:
        yield WORDS.message("turn", player=person(table, table.turn))
    if Default("starting_mindbugs") in relied:
        yield WORDS.message("starting_mindbugs", n=table.starting_mindbugs)
    if Default("unused") in relied:
        yield WORDS.message("unused", n=len(table.unused))


def _playable(ruling: Ruling) -> Iterator[Message]:
    for event in (one for one in ruling.events() if isinstance(one, AssumedPlayable)):
        player, source = person(ruling.table, event.seat), source_of(event.source, ruling.table)
        yield WORDS.message("playable", player=player, source=source)
