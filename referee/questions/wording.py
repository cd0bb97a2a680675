"""A question as it was understood, and its short answer, in the asker's terms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from cardsdb.base.language import Noun, capitalised, joined
from cardsdb.model import Card
from cardsdb.model.words import Keyword
from cardsdb.text import keyword_name
from referee.engine.table import CHANCE, Answer
from referee.questions.asker import Asker
from referee.questions.looks import Allowed, Decides, Everything, Happens, Not, Party, Value
from referee.questions.query import Query
from referee.questions.reply import WORDS
from referee.questions.staging.scene import TURN_ACTIONS, Deed, Piece
from referee.questions.staging.stage import Players
from referee.questions.staging.stand_ins import Traits
from referee.questions.staging.suppositions import Supposed
from referee.questions.trials import Side

_INFINITIVE, _ONE, _YOU, _SEVERAL = range(4)  # the forms of a verb, as the catalogue lists them


class Wording:
    def __init__(self, side: Side, lang: str) -> None:
        self._side = side
        self._scene, self._query = side.trial.staged.scene, side.trial.staged.query
        self._mode = "will" if self._query.mode == "does" else self._query.mode
        if self._query.look == Not(Allowed()) and self._query.is_opposite:
            self._mode = "can"
        self._lang = lang
        self.asker = Asker(self._scene, lang)

    def _say(self, key: str, /, **values: object) -> str:
        return WORDS.say(self._lang, key, **values)

    # The question

    def question(self, *, negated: bool) -> str:
        facts = "; ".join(self._facts())
        asked = capitalised(self._asked(negated))
        return f"{capitalised(facts)}. {asked}" if facts else asked

    def _asked(self, negated: bool) -> str:
        query = self._query
        if isinstance(query.look, Everything):
            return self._say("ask.everything")
        if query.unit == "who" or (query.unit and query.subject is None):
            key = "ask.who" if query.unit == "who" else "ask.count"
            return self._say(f"{key}.{self._mode}", **self._predicate(self.asker.word("anyone")))
        if query.unit:
            clause = self._say(f"about.{self._mode}", **self._predicate())
            return self._say(f"ask.{query.unit}", clause=clause, who=self._subject)
        if negated != query.is_opposite:
            return self._say("ask.claim", claim=self._say(f"no.{self._mode}", **self._predicate()))
        return self._say(f"ask.{self._mode}", **self._predicate())

    def _facts(self) -> Iterator[str]:
        scene, asker = self._scene, self.asker
        for name, seat in scene.names.items():
            if seat != scene.me and not scene.base.areas[seat].name:
                yield self._say("fact.seat", name=name, seat=self._place_of(seat))
        for seat in scene.seats:
            yield from self._area(seat)
        if scene.turn is not None and not any(one.what == ("out",) for one in scene.given):
            yield self._say("fact.turn", who=asker.player(scene.turn))
        yield from (self._move(deed) for deed in scene.deeds if _is_recited(deed))
        for given in (one for one in scene.given if len(one.what) == 1):
            key, seats = f"given.{given.what[0]}", given.seats or (scene.me,)
            pieces = (asker.piece(one, now=True) for one in scene.pieces if one.card is given.card)
            it = next(pieces, None) or asker.word("a-card")
            if key in WORDS.entries(self._lang):
                yield self._say(key, who=asker.player(seats[0]), it=it)

    def _place_of(self, seat: int) -> object:
        """Where the asker is not at the table, from the seat of the first who was named."""
        first, relation = self._scene.name_at(self._scene.me), self.asker.relation(seat)
        if first is None or seat == self._scene.me:
            return self.asker.word(relation)
        return self._say(f"place.{relation}", who=self.asker.player(self._scene.me))

    def _area(self, seat: int) -> Iterator[str]:
        scene, who = self._scene, self.asker.player(seat)
        given = {one.card for one in scene.given}
        moving = [*scene.moved, *(one for one in scene.pieces if one.card in given)]
        for zone in ("creatures", "hand", "discard"):
            there = [one for one in scene.pieces if (one.seat, one.zone) == (seat, zone)]
            there = [one for one in there if not (scene.is_real and one.original)]  # all see those
            still = (one for one in there if not one.prop and one not in moving)
            if told := [one for one in still if one.placed or not one.traits]:
                yield self._say(f"fact.{zone}", who=who, cards=self.asker.listed(told))
            elif zone == "creatures" and seat in scene.described and not (there or scene.is_real):
                yield self._say("fact.no-creatures", who=who)
        for what in (what for what, place in scene.told if place == seat):
            holder = self.asker.team(seat) if what == "life" else who
            yield self._say(f"fact.count.{what}", who=holder, n=scene.stocks[what, seat])
        if seat in scene.out:
            yield self._say("fact.out", who=who)

    def _move(self, deed: Deed) -> str:
        asker = self.asker
        cards = [
            (asker.unowned if one.seat == deed.seat else asker.piece)(one) for one in deed.pieces
        ]
        chosen = "" if deed.value is None else asker.player(deed.value)
        return self._say(
            f"fact.{deed.kind}", who=asker.player(deed.seat), cards=cards, chosen=chosen
        )

    # The answer

    def answer(self) -> str:
        """A whole sentence, without its full stop."""
        query, value = self._query, self._side.value
        if isinstance(value, bool) and self._subject == self.asker.word("anyone"):
            who = self.asker.word("somebody") if value != query.is_opposite else None
            key = f"{'yes' if who else 'none'}.{'can' if self._mode == 'can' else 'will'}"
            return self._say(key, **self._predicate(who))
        if value is False and self._is_of_several and not query.is_opposite:
            return self._say("not-all", claim=self._say(f"yes.{self._mode}", **self._predicate()))
        if value is query.is_opposite:
            denial = self._say(f"no.{self._mode}", **self._predicate())
            return denial.replace(self._say("part.something"), self._say("part.nothing"))
        if isinstance(value, bool):
            return self._say(f"yes.{self._mode}", **self._predicate())
        if isinstance(value, int):
            return self._say(f"count.{query.unit}", n=value, who=self._subject)
        return self._parties(value) or self._say("nobody")

    @property
    def _is_of_several(self) -> bool:
        """That not both will is not to say that neither will."""
        look = self._query.look
        return isinstance(look, Happens) and len(set(look.patterns)) > 1

    def occasion(self) -> str:
        """The attack or the play that a block or a Mindbug needs, if the asker named none."""
        deed = self._scene.last(Answer.ATTACK, Answer.PLAY)
        is_reply = self._query.deed.startswith(("block", "mindbug"))
        if not (deed and is_reply and deed.pieces[0].prop):
            return ""
        is_theirs = deed.seat not in self._scene.team(self._scene.me) and isinstance(
            self._query.look, Allowed
        )
        who = self.asker.word("them") if is_theirs else self.asker.player(deed.seat)
        return self._say(f"when.{deed.kind}", who=who)

    def _parties(self, value: Value) -> str:
        nouns = map(self._noun, value if isinstance(value, tuple) else ())
        texts = [one.nom if isinstance(one, Noun) else str(one) for one in nouns]
        if isinstance(self._query.look, Decides):
            return self._say("then").join(texts)
        return joined(texts, self._lang, "and" if self._query.mode == "will" else "or")

    def condition(self, others: Sequence[Side]) -> str:
        """What was supposed on this side, and not on all the others."""
        trial = self._side.trial
        theirs = [one.trial.supposed for one in others if one.trial is not trial]
        texts = (
            self._supposed(one, place)
            for place, one in enumerate(trial.supposed)
            if any(one.place != other[place].place for other in theirs if place < len(other))
        )
        return joined(list(dict.fromkeys(filter(None, texts))), self._lang)

    def choice(self, others: Sequence[Side]) -> str:
        """The first choice of the players that leads to this side and not to the others."""
        outcome = self._side.outcome
        ways = (one.outcome for one in others if one.outcome and one.outcome is not outcome)
        theirs = {move for way in ways for move in way.choices}
        for move in outcome.choices if outcome else ():
            is_worded = f"fact.{move.kind}" in WORDS.entries(self._lang) and move.seat != CHANCE
            if move not in theirs and is_worded and (move.refs or move.kind is not Answer.CARDS):
                pieces = tuple(self._scene.piece_of(ref, move.seat) for ref in move.refs)
                value = move.value if isinstance(move.value, int) else None
                return self._move(Deed(move.kind, move.seat, pieces, value))
        return ""

    def _supposed(self, supposed: Supposed, place: int) -> str:
        what, option = supposed.what, supposed.option
        if isinstance(option, Piece):
            return self._say(f"if.{what}", it=self.asker.piece(option)) if what else ""
        if what == "traits":
            varied = (
                one for one in self._scene.pieces if one.traits and one.traits.varied == place
            )
            piece = next(varied, None)
            if piece is None or piece.traits is None or not isinstance(option, Traits):
                return ""
            traits = piece.traits._replace(keywords=piece.traits.keywords - option.keywords)
            it = self.asker.piece(replace(piece, traits=traits))
            if keywords := sorted(option.keywords):
                return self._say("if.keyword", it=it, keyword=self._noun(keywords))
            return self._say("if.power", it=it, n=piece.card.power)
        if what == "seat" and isinstance(option, int):
            return self._say(
                "fact.seat",
                name=self._scene.name_at(option) or self._say("that-player"),
                seat=self._place_of(option),
            )
        if isinstance(option, int) and not isinstance(option, bool):
            return self._say(f"if.{what}", who=self.asker.player(option))
        return self._say(f"if.{what}.{'some' if option else 'none'}") if what else ""

    # Their parts

    @property
    def _subject(self) -> object:
        subject = self._query.subject
        if isinstance(subject, list) and len(subject) == 1:
            (subject,) = subject
        return (
            self.asker.piece(subject, now=True)
            if isinstance(subject, Piece)
            else self._noun(subject)
        )

    def _predicate(self, who: object = None) -> dict[str, object]:
        who = who or self._subject
        is_plural = isinstance(who, list) or (isinstance(who, Noun) and who.gender == "pl")
        form = _YOU if who == self.asker.you else _SEVERAL if is_plural else _ONE
        deed = self._deed(self._query, form if self._mode == "will" else _INFINITIVE)
        return {"who": who, "can": self._verb("can", form), "deed": deed}

    def _verb(self, key: str, form: int) -> str:
        verb, _, rest = self._say(key).partition(" + ")
        forms = verb.split(" / ")
        return f"{forms[min(form, len(forms) - 1)]} {rest}".strip()

    def _deed(self, query: Query, form: int = _INFINITIVE) -> str:
        """It leaves out the props, of which the asker said nothing."""
        told = [(key, it) for key, it in query.parts if not (isinstance(it, Piece) and it.prop)]
        alone = f"to.{query.deed}.some"
        lost_object = "object" in dict(query.parts) and "object" not in dict(told)
        key = alone if lost_object and alone in WORDS.entries(self._lang) else f"to.{query.deed}"
        means = [it for role, it in told if role == "with" and isinstance(it, Piece)]
        parts = [
            self._say(
                f"part.{role}",
                it=self._means(it) if role == "own" and isinstance(it, list) else self._object(it),
            )
            for role, it in told
            if role != "with"
        ]
        if means:
            parts.insert("object" in dict(told), self._say("part.with", it=self._means(means)))
        return " ".join([self._verb(key, form), *parts])

    def _means(self, pieces: list[Piece]) -> object:
        """Nobody needs telling that they are the player's own."""
        subject = self._query.subject
        if isinstance(subject, Players) and all(one.holder in subject.seats for one in pieces):
            return self.asker.listed(pieces)
        return [self.asker.piece(one) for one in pieces]

    def _object(self, value: object) -> object:
        is_told = any(value in deed.pieces for deed in self._scene.deeds if not deed.asked)
        if (
            isinstance(value, Piece)
            and is_told
            and value.unowned
            and value.zone == "played"
            and value.traits
        ):
            return self.asker.word("that-card")
        return self._noun(value)

    def _noun(self, value: object) -> object:
        asker = self.asker
        match value:
            case Piece():
                return asker.piece(value)
            case Players():
                return asker.players(value)
            case Party(seat, None, zone):
                return asker.team(seat) if zone == "team" else asker.player(seat)
            case Party(seat, Card() as card, ""):
                return asker.card(card, seat)
            case Party(seat, card, zone):
                return self._say(f"place.{zone}", card=card, owner=asker.player(seat))
            case Query():
                return self._deed(value)
            case [Piece(unowned=True, traits=Traits()), Piece(), *_]:
                return asker.listed(one for one in value if isinstance(one, Piece))
            case list():
                return [self._noun(one) for one in value]
            case str() if value in get_args(Keyword):
                return keyword_name(value, self._lang)
        return value


def _is_recited(deed: Deed) -> bool:
    """Of the moves made at a real table, only the action itself."""
    return deed.kind in TURN_ACTIONS if deed.made else not (deed.asked or deed.unsaid)
