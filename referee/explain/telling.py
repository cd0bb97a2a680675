"""Arranges the pieces of folded play into numbered steps, with "If …:" where lines differ."""

from __future__ import annotations

from collections.abc import Sequence

from cardsdb.model import Card
from referee.engine.events import Seen
from referee.explain import forks
from referee.explain.clues import Clue, Conditions, holds_in
from referee.explain.drafts import Draft, as_step, numbered, open_draft, say
from referee.explain.flat import HITS, LEAVING
from referee.explain.folding import Beat, Fact, Scene
from referee.explain.option_rows import option_row, told_in_rows
from referee.explain.pieces import Piece, pieces_of
from referee.explain.scenes import bars_a_block
from referee.explain.sentences.nouns import same_card
from referee.explain.speaker import Speaker
from referee.explain.story_model import Row, Step, Tone

_ACTIONS = {"plays": "play", "attacks": "attack", "uses_action": "action"}
_SEAT_ORDER = (3, 0, 2, 1)  # by distance from the player: opponents, the partner, then their own


class Teller:
    """Tells scenes in order; a condition may name only what has been told before it."""

    def __init__(self, speaker: Speaker, steps: list[Step], every_line: int) -> None:
        self.speaker = speaker
        self.conditions = Conditions(speaker.lang)
        self.steps = steps
        self._every_line = every_line
        self._actor = speaker.table.turn or 0
        self._attacker: Seen | None = None
        self._may_be_cut_short = False  # whether, in some line, the attacker is gone before blocks
        self._gone: list[tuple[Scene, Seen, int]] = []  # who left an area, and in which lines
        self._in_view: list[tuple[str, int | None, Card]] = []  # whose effect is expected next
        self._condition = ""  # the words of the one that is being told under
        self._explained: set[object] = set()
        self._ordered: set[object] = set()

    def tell(self, scenes: Sequence[Scene]) -> None:
        pieces = [piece for scene in scenes for piece in pieces_of(scene, self.speaker)]
        self.steps += map(as_step, numbered(self._drafts(pieces, self._every_line, top=True)))

    def _drafts(self, pieces: Sequence[Piece], context: int, *, top: bool = False) -> list[Draft]:
        drafts: list[Draft] = []
        while pieces:
            piece = pieces[0]
            if top:
                self.conditions.step = len(self.steps) + len(
                    numbered([*drafts, Draft(piece.scene)])
                )
            last = open_draft(drafts, piece.scene)
            if last and piece.is_row and self._is_qualified_in_place(piece, last, context):
                self._add_row(piece, context, last)
                pieces = pieces[1:]
            elif holds_in(piece.lines, context):
                self._add(piece, context, drafts)
                pieces = pieces[1:]
            else:
                under, pieces = _split_off(pieces)
                drafts += self._conditional(under, context)
        return drafts

    def _is_qualified_in_place(self, piece: Piece, draft: Draft, context: int) -> bool:
        """Rather than in a sentence under a condition: where a table has begun, or is to."""
        return bool(draft.rows) or not piece.beat.forks or holds_in(piece.lines, context)

    def _conditional(self, pieces: Sequence[Piece], context: int) -> list[Draft]:
        first = pieces[0]
        condition = self.conditions.phrase(first.lines, context, *self._likely(first))
        self._in_view, self._condition = [], condition
        inner = self._drafts(pieces, first.lines & context)
        self._condition = ""
        if not inner:
            return []
        draft = Draft(first.scene, self.speaker.say("if", condition=condition))
        draft.conditional = True
        only = inner[0]
        simple = not any(mark in condition for mark in ",:") and ". " not in only.text
        if len(inner) == 1 and simple and not only.conditional:
            draft.text = self.speaker.say("if.comma", condition=condition, text=only.text)
            draft.rule, draft.rows = only.rule, only.rows
        else:
            draft.inner = inner
        return [draft]

    def _likely(self, piece: Piece) -> list[Clue]:
        """What a reader expects the piece to hang on."""
        event, key = piece.fact and piece.fact.event, piece.scene.key
        if event and event.kind == "effect" and (source := event.source):
            lines = self.conditions.lines_of((key.turn, "defeated", source.seat, source.card))
            card = self.speaker.owned(source.seat, source.card)
            return [self.speaker.clue("defeated", lines, card=card)] * (source.kind == "destroy")
        attacker = self._attacker
        at_stake = key.kind == "again" or (key.kind in forks.FIGHTS and self._may_be_cut_short)
        if attacker is None or not at_stake:
            return []
        who, lines = self.speaker.player(attacker.seat), self._in_play(attacker, piece.scene)
        return [self.speaker.clue("in-play", lines, who=who, card=attacker.card)]

    def _in_play(self, creature: Seen, scene: Scene) -> int:
        """The lines in which it is still in its area when the scene starts."""
        lines = self._every_line
        for left_in, gone, where in self._gone:
            if left_in is not scene and same_card(gone, creature):
                lines &= ~where
        return lines

    def _add(self, piece: Piece, context: int, drafts: list[Draft]) -> None:
        if piece.text:
            say(drafts, piece.scene, piece.text, piece.rule)
            self.conditions.ended |= piece.lines if piece.stops else 0
        elif piece.fact is None:
            self._add_choice(piece, context, drafts)
        else:
            if text := self._unless_known(piece.fact):
                say(drafts, piece.scene, text, piece.fact.event.rule)
                drafts[-1].quotes = piece.fact.event.kind == "effect"
            self._learn(piece.fact, piece.scene)

    def _unless_known(self, fact: Fact) -> str:
        """A card's text and a term's meaning are given once; the card is named unless expected."""
        event, text = fact.event, self.speaker.told(fact)
        if event.kind == "effect" and (source := event.source):
            known = (source.card, source.ability) in self._explained
            self._explained.add((source.card, source.ability))
            if known:
                return self.speaker.effect_again(source)
            expected = self._in_view == [(source.kind, source.seat, source.card)]
            return text if expected else f"{self.speaker.clause(event)}."
        if event.kind == "either_opponent" or (event.kind == "reach" and event.word == "any"):
            known = text in self._explained
            self._explained.add(text)
            return "" if known else text
        return text

    def _add_row(self, piece: Piece, context: int, draft: Draft) -> None:
        assert piece.fact is not None and piece.fact.event.creature is not None
        event, creature, speaker = piece.fact.event, piece.fact.event.creature, self.speaker
        tone: Tone = "hit" if event.kind in HITS else "spared"
        text, rule = speaker.fate(event), event.rule
        if bars_a_block(event) and speaker.ban(event):  # which has been told with its rule
            text, rule = speaker.say("row.barred", card=creature.card), ""
        there = speaker.clue("still-there", self._in_play(creature, piece.scene))
        likely = [there] if there.lines & context == piece.lines & context else []
        text = self._qualified(text, piece.lines, context, *likely)
        row = Row(speaker.seat_name(creature.seat), speaker.label(creature), text, rule, tone)
        self._hang(draft, row, creature)
        self._learn(piece.fact, piece.scene)

    def _hang(self, draft: Draft, row: Row, creature: Seen | None) -> None:
        rank = len(_SEAT_ORDER), False, 0
        if creature is not None:
            distance = (creature.seat - self._actor) % len(self.speaker.table.areas)
            rank = _SEAT_ORDER[distance], row.tone == "spared", creature.number
        draft.rows.append((rank, row))

    def _qualified(self, text: str, lines: int, context: int, *likely: Clue) -> str:
        if holds_in(lines, context):
            return text
        condition = self.conditions.phrase(lines, context, *likely)
        return self.speaker.say("provided", text=text, condition=condition)

    def _add_choice(self, piece: Piece, context: int, drafts: list[Draft]) -> None:
        scene, beat, speaker = piece.scene, piece.beat, self.speaker
        if beat.choice.ask == "order" and self._order_was_told(piece):
            return
        text = forks.question(scene, beat, speaker)
        if beat.choice.ask == "again":
            self.conditions.since = self.conditions.step
            if not drafts and any(clue.text in self._condition for clue in self._likely(piece)):
                text = speaker.say("ask.again.it")
        say(drafts, scene, text, forks.rule_of(beat, speaker))
        clues = forks.clues_of(beat, speaker, cut_short=self._may_be_cut_short)
        self.conditions.coming = [clue.text for clue in clues]
        if forks.has_rows(beat):
            self._add_options(piece, context, drafts[-1])
        elif beat.choice.ask == "order":
            drafts[-1].text += " " + speaker.say("any-order")
        else:
            self._add_limits(beat, context, drafts[-1])
        self.conditions.coming = []
        for clue in clues:
            self.conditions.learn((beat, clue.text), clue._replace(step=self.conditions.step))
        for fact in beat.facts:
            if told_in_rows(fact, beat):
                self._learn(fact, scene)
        self._in_view = []

    def _order_was_told(self, piece: Piece) -> bool:
        """One sentence gives the player the order of all those effects."""
        moment = piece.scene.key._replace(repeat=0)
        waiting = {(moment, option.ref) for option in piece.beat.options.values()}
        told = waiting <= self._ordered
        self._ordered |= waiting
        return told

    def _add_options(self, piece: Piece, context: int, draft: Draft) -> None:
        beat, speaker, notes = piece.beat, self.speaker, []
        if beat.choice.ask == "block" and speaker.idle_partner(self._actor, beat.choice.move.seat):
            notes.append(speaker.say("partner-never-blocks", who=speaker.player(self._actor)))
        for option in beat.options.values():
            if row := option_row(option, beat, speaker, self._qualified):
                reach, creature = beat.within_reach(option), option.creature
                if creature and context & self._in_play(creature, piece.scene) == reach != context:
                    notes.append(speaker.say("if-still-there"))
                elif holds_in(reach, context) or self.conditions.exactly(reach, context, most=1):
                    row = row._replace(text=self._qualified(row.text, reach, context))
                else:
                    notes.append(speaker.say("not-always"))
                self._hang(draft, row, creature)
        draft.text = " ".join([draft.text, *dict.fromkeys(notes)])

    def _add_limits(self, beat: Beat, context: int, draft: Draft) -> None:
        """Name the options that are on offer only in some lines."""
        limited: dict[int, list[str]] = {}
        for option in forks.picks(beat):
            if not holds_in(reach := beat.within_reach(option), context):
                limited.setdefault(reach, []).append(forks.name_of(option, self.speaker).nom)
        for reach, names in limited.items():
            condition = self.conditions.phrase(reach, context)
            draft.text += " " + self.speaker.say("only", options=names, condition=condition)

    def _learn(self, fact: Fact, scene: Scene) -> None:
        event = fact.event
        if event.kind in _ACTIONS and event.seat is not None:
            self._actor, self._attacker = event.seat, event.creature
            card = event.creature.card if event.creature else event.cards[0]
            self._in_view = [(_ACTIONS[event.kind], event.seat, card)]
            self.conditions.since = self.conditions.step
        if event.kind == "effect":
            self._in_view = []
        self._may_be_cut_short |= event.kind == "attacker_gone"
        if event.kind == "wins":
            self.conditions.ended |= fact.lines
        if event.creature is None or event.kind not in HITS:
            return
        seat, card = event.creature.seat, event.creature.card
        if event.kind in LEAVING:
            self._gone.append((scene, event.creature, fact.lines))
        if event.kind == "defeated":
            others = [(kind, who, what) for kind, who, what in self._in_view if kind == "destroy"]
            self._in_view = [*others, ("destroy", seat, card)]
        if event.kind in ("defeated", "exhausted"):
            clue = self.speaker.clue(event.kind, fact.lines, card=self.speaker.owned(seat, card))
            self.conditions.learn((scene.key.turn, event.kind, seat, card), clue)


def _split_off(pieces: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The pieces that go under the first one's condition, and the rest.

    They may be gathered from beyond pieces of other lines, as no line then changes its order.
    """
    first = pieces[0]
    leads_on = first.fact is not None and first.fact.event.kind in ("attacks", "effect")
    under, rest = [first], []
    for place, piece in enumerate(pieces[1:], 1):
        if not piece.lines & first.lines:
            rest.append(piece)
            continue
        # A narrower condition in a later scene is a step of its own, so that nesting stays low.
        related = leads_on or piece.scene is under[-1].scene or piece.lines == first.lines
        if piece.lines & ~first.lines or not related:
            return under, [*rest, *pieces[place:]]
        under.append(piece)
    return under, rest
