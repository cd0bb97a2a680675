"""Why a move is not allowed, and what could be done instead."""

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised
from cardsdb.model import UNKNOWN, Card
from cardsdb.text import step_text
from referee.engine.events import Checks, CreatureCannot, Event
from referee.engine.table import CHANCE, Answer, Move, Ref, Table
from referee.explain.sentences.events import clause, closest_key, condition_values, sentence
from referee.explain.sentences.nouns import Phrase, marked, owned, person, pile, team_of
from referee.notation.move_wording import move_text
from referee.ruling.model import Objection, Refusal

WORDS = Catalogue("referee", "refusals")
_MOST_NAMED = 6


def refusal_text(refusal: Refusal, table: Table, lang: str) -> str:
    objection, move = refusal.objection, table.moves[refusal.move - 1]
    if objection.kind == "barred" and not _hunts_a_nonblocker(objection, move):
        return sentence(objection.because[0], table, lang)
    key = closest_key(WORDS.entries(lang), objection.kind, _variant(objection, move), table.mode)
    assert key is not None, objection.kind
    return f"{capitalised(WORDS.say(lang, key, **_values(objection, move, table, lang)))}."


def instead_text(refusal: Refusal, table: Table, lang: str) -> str | None:
    """None when nothing is left to do, as after the game's end."""
    moves = list(dict.fromkeys(_offer(move, table, lang) for move in refusal.instead))
    if not moves:
        return None
    named = moves[:_MOST_NAMED]
    if refusal.more or len(moves) > _MOST_NAMED:
        return WORDS.say(lang, "instead.some", moves=named)
    return WORDS.say(lang, "instead.only" if len(moves) == 1 else "instead", moves=named)


def _offer(move: Move, table: Table, lang: str) -> str:
    text = move_text(move, table, lang)
    if move.kind == Answer.PLAY and move.refs[0].card is UNKNOWN:
        return WORDS.say(lang, "move.any_card", player=text.split()[0])
    return WORDS.say(lang, "move", move=text)


def _hunts_a_nonblocker(objection: Objection, move: Move) -> bool:
    reason = objection.because[0]
    cannot_block = isinstance(reason, CreatureCannot) and reason.deed == "block"
    return cannot_block and move.kind == Answer.HUNT


def _variant(objection: Objection, move: Move) -> str | None:
    match objection.kind:
        case "nothing_to_answer" if objection.because and isinstance(objection.because[0], Checks):
            return "unmet"
        case "not_your_turn" | "nothing_to_answer" if objection.because:
            return "because"
        case "nothing_to_answer" | "no_attack" | "attacker_lost":
            return move.kind
        case "not_in_play" | "not_waiting":
            return None if objection.seat is None else "of_seat"
        case "own_attack" | "not_an_enemy" | "not_an_opponent":
            return "own" if objection.seat == objection.other else None
        case "not_your_choice" if objection.source is None:
            return {"keyword.hunter": "hunt", "base.order": "order"}.get(objection.rule, "plain")
        case "not_your_choice":
            return "chance" if objection.other == CHANCE else None
        case "compulsory":
            return None if objection.source else "plain"
        case "wrong_number":
            return objection.word if objection.amount else "none"
    return objection.word


def _as_named(card: Card, move: Move) -> Phrase:
    """A creature that is not there may be missing only as the move describes it."""
    ref = next((ref for ref in move.refs if ref.card == card), Ref(card))
    return marked(Phrase("plain", card), ref)


def _values(objection: Objection, move: Move, table: Table, lang: str) -> dict[str, object]:
    values: dict[str, object] = {
        "n": objection.amount,
        "move": move_text(move, table, lang),
        "place": pile(objection.zone or "", objection.seats, table),
    }
    if objection.seat is not None:
        values["player"] = person(table, objection.seat)
        values["team"] = team_of(table, objection.seat)
    if objection.other is not None:
        values["other"] = person(table, objection.other)
    if objection.card is not None:
        values["card"] = Phrase("plain", objection.card)
        values["named"] = _as_named(objection.card, move)
        for name, seat in (("creature", objection.seat), ("others", objection.other)):
            if seat is not None:
                values[name] = owned(objection.card, seat, table)
    if objection.source is not None:
        values["by"] = objection.source.card
    if objection.step is not None:
        values["text"] = step_text(objection.step, lang)
    if objection.because:
        values |= _cause(objection.because[0], table, lang)
    return values


def _cause(event: Event, table: Table, lang: str) -> dict[str, object]:
    if isinstance(event, Checks):
        return {"by": event.source.card, **condition_values(event, table, lang)}
    return {"because": clause(event, table, lang)}
