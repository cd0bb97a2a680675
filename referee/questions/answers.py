"""From a text to its answer, which is exact only if every word was accounted for."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.library import Library
from cardsdb.model import UNKNOWN, Card
from referee.engine import decisions
from referee.engine.table import Table
from referee.notation.readings import with_other_reading
from referee.notation.unsupported import unsupported
from referee.questions import grounds, terms
from referee.questions.audit import idle_words
from referee.questions.looks import Decides, Everything, Involved, Place
from referee.questions.provisos import provisos
from referee.questions.query import UnclearError
from referee.questions.replies import legend, short_answer
from referee.questions.reply import WORDS, Reply
from referee.questions.rereadings import other_antecedents, other_doers, other_owners
from referee.questions.restatements import restated
from referee.questions.staging.clauses import stage_sentence
from referee.questions.staging.scene import Piece, Scene
from referee.questions.staging.stage import Stage
from referee.questions.staging.suppositions import Supposing
from referee.questions.trials import Finding, Side, Staged, find
from referee.questions.trust import is_trusted
from referee.questions.wording import Wording
from referee.questions.words.phrasings import rephrased
from referee.questions.words.sentence import sentence_of
from referee.questions.words.small_talk import without_small_talk, without_speakers
from referee.questions.words.tokens import Context, Token, tokens_of
from referee.rulebook.book import question as open_question

MAX_CHARACTERS = 600
_COMPASS = ("player.north", "player.east", "player.south", "player.west")


class Answered(NamedTuple):
    table: Table  # as it was understood, with its moves
    reply: Reply
    asks: bool  # rather than only telling what was done
    is_example: bool = False  # it tells of stand-ins, where a card or a rule would tell more


def answer(
    text: str,
    table: Table,
    library: Library,
    lang: str,
    *,
    me: int = 0,
    sets: Collection[str] = (),
    is_real: bool = False,
) -> Answered:
    """`table` is what is known already, and `me` is the asker's seat.

    A table that `is_real` has the moves of the action under way. Nothing is made up there: a
    question that needs more raises UnclearError.
    """
    if len(text) > MAX_CHARACTERS:
        raise BadInputError(Problem(WORDS.message("too-long", limit=MAX_CHARACTERS)))
    names = [area.name for area in table.areas if area.name]
    context = Context(library, sets, _cards_at(table), names)
    said = _read(text, context)
    cards = said.cards
    terms.refuse_if_foreign(said, lang)
    table = _as_a_duel(table) if "mark.duel" in said.concepts else table

    found = None
    if not terms.asks_for_a_meaning(said):
        if problems := [Problem(unsupported(card)) for card in cards if not card.supported]:
            raise BadInputError(*problems)
        for plain in () if is_real else _restatements(said, context):
            with suppress(UnclearError):
                meant, reply, *_ = _Inquiry(plain, table, library, me, lang, False).answered()
                if reply.exact:
                    return Answered(meant, reply._replace(cards=_names(cards)), True)
        with suppress(UnclearError):
            found = _Inquiry(said, table, library, me, lang, is_real).answered()
        if is_real and found is None:
            raise UnclearError
    if found and ((found.reply.exact and not found.is_example) or is_real):
        return found
    try:
        table, reply = terms.explained(said, table, me, lang)
    except BadInputError:
        if found is None:
            raise
        return found
    if found and found.reply.exact:  # every word was accounted for
        rules = grounds.cited(reply.rules, found.reply.rules)
        reply = reply._replace(exact=True, rules=tuple(rules))
    return Answered(table, reply, True) if reply.exact or not found else found


def _read(text: str, context: Context) -> terms.Said:
    tokens, lexicon = tokens_of(text, context)
    cards = list(dict.fromkeys(token.card for token in tokens if token.card))
    tokens = rephrased(without_small_talk(tokens), lexicon)
    return terms.Said(text, tokens, cards, sentence_of(tokens, lexicon), lexicon)


def _restatements(said: terms.Said, context: Context) -> Iterator[terms.Said]:
    """Each is denied if the question was, and is a claim if that was one."""
    sentence = said.sentence
    if sentence.question is None and said.cards:
        return
    tokens = without_speakers(said.tokens)
    is_denied = bool(sentence.question and sentence.question.negated)
    denials = [one for one in tokens if one.among("mark.not")]
    if is_denied and len(denials) == 1:
        tokens.remove(denials[0])
    for question in restated(tokens):
        plain = _read(question, context)
        if is_denied and plain.sentence.question and sentence.question:
            plain.sentence.question.negated = True
            plain.sentence.question.inverted = not sentence.takes_yes_or_no
        yield plain._replace(text=said.text)


def _names(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(card.name for card in cards)


def _cards_at(table: Table) -> list[Card]:
    in_play = [one.card for area in table.areas for one in area.creatures]
    held = (card for area in table.areas for card in (*area.hand, *area.discard))
    moved = (ref.card for move in table.moves for ref in move.refs)
    return [*in_play, *(card for card in (*held, *moved) if card is not UNKNOWN)]


def _as_a_duel(table: Table) -> Table:
    """Unless something is known of the table already."""
    from referee.notation.reader import table_from_data

    empty = (table_from_data({"mode": mode}, Library(())) for mode in ("2v2", "1v1"))
    teams, duel = (one._replace(readings=table.readings) for one in empty)
    return duel if table.areas == teams.areas else table


class _Inquiry:
    def __init__(
        self, said: terms.Said, table: Table, library: Library, me: int, lang: str, is_real: bool
    ) -> None:
        self._said, self._table, self._library = said, table, library
        self._me, self._lang, self._is_real = me, lang, is_real

    def _staged(self, table: Table, tokens: Sequence[Token], supposing: Supposing) -> Staged:
        sentence = sentence_of(tokens, self._said.lexicon)
        by_compass = any(one.among(*_COMPASS) for one in tokens)
        if sentence.also:  # it is answered only if both get the same answer
            question = supposing.one_of([sentence.also, sentence.question], "doubt")
            sentence = sentence._replace(question=question)
        scene = Scene(table, self._me, by_compass=by_compass, is_real=self._is_real)
        query = stage_sentence(Stage(scene, self._library, self._said.cards, supposing), sentence)
        if scene.is_real and scene.is_made_up:
            raise UnclearError
        return Staged(scene, query, sentence.has_left_over)

    def _finding(self, table: Table) -> Finding:
        return find(partial(self._staged, table, self._said.tokens))

    def answered(self) -> Answered:
        said, finding = self._said, self._finding(self._table)
        lead = finding.sides[0]
        if lead.trial.staged.scene.is_empty:
            raise UnclearError
        skipped = said.unknown or list(
            idle_words(said.tokens, said.cards, partial(self._gist, lead))
        )
        exact = not skipped and is_trusted(said, finding)
        dissents = list(self._dissents(finding)) if exact else []
        exact &= not dissents
        if not exact and (lead.value is None or not terms.is_mostly_known(said)):
            raise UnclearError
        sentence, value, lang = said.sentence, self._value(finding), self._lang
        rules = grounds.rules_for(finding, said.concepts, said.cards)
        reason, rules = grounds.reason(lead, rules, said.text, lang)
        words = ("wrong", "right") if sentence.is_negated else ("no", "yes")
        reply = Reply(
            lang=lang,
            question=Wording(lead, lang).question(
                negated=sentence.is_negated and sentence.takes_yes_or_no
            ),
            exact=exact,
            value=value,
            short=short_answer(
                finding, lang, words[value] if exact and isinstance(value, bool) else ""
            ),
            reason=" ".join(
                [
                    *reason,
                    *dissents,
                    *self._caveats(finding),
                    *grounds.warnings(rules, lang),
                ]
            ),
            rules=tuple(rules),
            cards=_names(said.cards),
            skipped=tuple(dict.fromkeys(skipped)),
            legend=legend(lead, lang),
        )
        asks = sentence.question is not None
        return Answered(_shown(lead), reply, asks, asks and _is_example(finding))

    def _dissents(self, finding: Finding) -> Iterator[str]:
        said, lead, lang = self._said, finding.sides[0], self._lang
        for tokens in (*other_antecedents(said, lead), *other_doers(said, lead)):
            if other := self._turned(finding, tokens):
                question = Wording(other.sides[0], lang).question(negated=False)
                yield WORDS.say(
                    lang, "caveat.reread", question=question, answer=short_answer(other, lang)
                )

    def _turned(self, finding: Finding, tokens: Sequence[Token]) -> Finding | None:
        """That of another reading, if it is sound and may turn our yes or no over."""
        if finding.values not in ({True}, {False}):
            return None
        with suppress(UnclearError, BadInputError):
            other = find(partial(self._staged, self._table, tokens))
            sentence = sentence_of(tokens, self._said.lexicon)
            said = self._said._replace(tokens=tokens, sentence=sentence)
            if (not finding.sides[0].value) in other.values and is_trusted(said, other):
                short_answer(other, self._lang)  # it raises where the cases cannot be told apart
                return other
        return None

    def _gist(self, side: Side, tokens: Sequence[Token]) -> object:
        places = [one.place for one in side.trial.supposed]
        scene, query, left_over = self._staged(self._table, tokens, Supposing(places))
        sentence = sentence_of(tokens, self._said.lexicon)
        table = scene.table()._replace(readings={})
        traits = [
            *(piece.traits for piece in scene.pieces),
            *({**vars(one), "place": 0} for _, one in scene.denied),
        ]
        return table, traits, scene.past, scene.given, query[:2], left_over, sentence.is_negated

    def _value(self, finding: Finding) -> bool | int | None:
        """For the question as it was asked."""
        sentence, value = self._said.sentence, finding.sides[0].value
        if len(finding.sides) > 1 or isinstance(value, tuple):
            return None
        if isinstance(value, bool):
            return value != sentence.is_negated if sentence.takes_yes_or_no else None
        return value

    def _caveats(self, finding: Finding) -> list[str]:
        """What it takes for granted, and the answer under each other reading that changes it."""
        caveats = [WORDS.say(self._lang, key) for key in provisos(self._said, finding)]
        for card, tokens in other_owners(self._said, finding.sides[0]):
            if (theirs := self._turned(finding, tokens)) and len(theirs.sides) == 1:
                told = Wording(theirs.sides[0], self._lang).answer()
                caveats.append(WORDS.say(self._lang, "caveat.owner", card=card, answer=told))
        is_whole_ruling = isinstance(finding.sides[0].trial.staged.query.look, Everything)
        for name in finding.open_questions:
            other = self._finding(with_other_reading(self._table, name))
            if is_whole_ruling or other.values != finding.values:
                title, answer = open_question(name).title, short_answer(other, self._lang)
                caveats.append(WORDS.say(self._lang, "caveat", title=title, answer=answer))
        return caveats


def _is_example(finding: Finding) -> bool:
    scene, query, _ = finding.sides[0].trial.staged
    if not isinstance(finding.sides[0].value, tuple):
        return False
    if isinstance(query.look, Everything):
        return scene.is_general and bool(scene.pieces) and not scene.told
    if query.look == Decides((decisions.OrderEffects,)):  # by whose turn it is, if that was said
        return any(deed.unsaid for deed in scene.deeds) or len(finding.sides) > 1
    if isinstance(query.look, Place):
        return isinstance(query.subject, Piece) and query.subject.traits is not None
    is_furnished = any(
        one.traits and not (one.placed or one in scene.moved) for one in scene.pieces
    )
    is_listed = query.unit == "whom" or (isinstance(query.look, Involved) and is_furnished)
    is_vague = scene.is_general or any(
        one.what == "seat" for one in finding.sides[0].trial.supposed
    )
    return (is_listed and not scene.described) or (is_vague and len(finding.sides) > 1)


def _shown(side: Side) -> Table:
    """Only a move with named cards is "not allowed". A general "no" stops short of its move."""
    ruling, scene = side.trial.ruling, side.trial.staged.scene
    named = [piece.traits is None for deed in scene.deeds for piece in deed.pieces]
    if ruling.illegal is None or (named and all(named)):
        return ruling.table
    return ruling.table._replace(moves=ruling.table.moves[: ruling.illegal.move - 1])
