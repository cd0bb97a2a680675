"""What is settled in a scene, as sentences, with rows where several creatures fare differently."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from referee.engine import events as e
from referee.engine.decisions import Pick
from referee.engine.events import Event, Seen
from referee.engine.table import CHANCE
from referee.explain.outline.comparisons import compares, comparison, mistakes
from referee.explain.outline.paragraphs import Detail, Paragraphs, Row, Tone
from referee.explain.sentences import events as sentences
from referee.explain.sentences.nouns import card_list, pile, same_card
from referee.explain.sentences.passed_over import Miss, missed
from referee.explain.sentences.restrictions import ban
from referee.explain.sentences.wording import Wording, counted
from referee.ruling.model import Choice, Steps, events_in
from referee.ruling.strands import barred_blocker

Hit = e.Defeated | e.Exhausted | e.MovesCreature | e.TakesControl
Aside = e.Given | e.Boosted | e.Floored | e.Reach | e.EitherOpponent
_SEAT_ORDER = (3, 0, 2, 1)  # by distance from the player: opponents, the partner, then their own


def subject_of(event: Event) -> Seen | None:
    """The one creature that an effect acts on, or fails to."""
    if isinstance(event, Miss):
        return thing if isinstance(thing := missed(event), Seen) else None
    if isinstance(event, e.Lasts):
        return event.subject if isinstance(event.subject, Seen) else None
    fates = Hit | e.DefeatReplaced | e.CreatureCannot | e.MustAttack | e.Boosts
    return event.creature if isinstance(event, fates) else None


def picked_for(steps: Steps, by: Wording) -> dict[Event, str]:
    """Who has picked the cards that move. While they are unknown, nothing forks."""
    told: dict[Event, str] = {}
    for choice, step in pairwise(steps):
        pick = choice.decision if isinstance(choice, Choice) else None
        if not isinstance(pick, Pick) or len(pick.options) <= pick.size:
            continue
        if pick.seat == CHANCE:
            if isinstance(step, e.MovesCards | e.Discards) and step.zone != "unused":
                told[step] = by.say("picked-by.chance", text=by.clause(step))
        elif isinstance(step, e.MovesCards) and step.seat == pick.options[0].seat:
            cards, place = card_list(step.cards), pile(step.into, [step.receiver], by.table)
            key, who = "picks-for" if step.zone == "unused" else "picked-by", by.player(pick.seat)
            told[step] = by.say(key, who=who, cards=cards, place=place, text=by.clause(step))
    return told


class Settled:
    """Remembers what has been told, since a card's text and a term's meaning are given once."""

    def __init__(self, by: Wording, detail: Detail) -> None:
        self._by = by
        self._detail = detail
        self._told: set[Hashable] = set()
        self._actor = by.table.turn or 0
        self._expected: list[tuple[str, int, object]] = []  # whose effect comes next

    def tell(self, out: Paragraphs, steps: Steps, *, in_effect: bool) -> list[Event]:
        """Return the last creatures passed over, if those are still to be listed."""
        events, picked = events_in(steps), picked_for(steps, self._by)
        fates: list[Event] = []
        for event in filter(self._is_disputed, events):
            if in_effect and subject_of(event) and self._by.fate(event):
                fates.append(event)
            elif not barred_blocker(event):
                if not isinstance(event, e.Given | e.Boosted | e.Floored):
                    self.list_fates(out, fates)
                    fates = []
                if event in picked:
                    out.say(picked[event], event.rule)
                else:
                    self._say(out, event, events)
            self._learn(event)
        if any(not isinstance(event, Miss) for event in fates):
            self.list_fates(out, fates)
            return []
        return fates

    def list_fates(self, out: Paragraphs, fates: Sequence[Event]) -> None:
        if len(fates) > 1 and out.steps and not out.steps[-1].conditional:
            out.list_rows(self.rows(self.fate_rows(fates)))
        else:
            for event in fates:
                out.say(self._by.sentence(event, brief=True), self._by.cited(event.rule))

    def fate_rows(self, fates: Sequence[Event]) -> Iterator[tuple[Seen, Row]]:
        for event in fates:
            if creature := subject_of(event):
                tone: Tone = "hit" if isinstance(event, Hit) else "spared"
                yield creature, self.row(creature, self._by.fate(event) or "", event, tone)

    def bans(self, out: Paragraphs, bars: Sequence[Event]) -> Iterator[tuple[Seen, Row]]:
        """Say once what a card forbids to a kind of blocker, and give each blocker's row."""
        by = self._by
        for event in bars:
            blocker = barred_blocker(event)
            assert blocker is not None
            text = None
            if isinstance(event, e.CreatureCannot | e.PlayerCannot):
                text = ban(event, by.table, by.lang)
            if text and not any(text[1:] in step.text for step in out.steps):
                out.say(f"{text}.", by.cited(event.rule))
            fate = by.say("row.barred", card=blocker.card) if text else by.fate(event) or ""
            yield blocker, self.row(blocker, fate, None if text else event, "spared")

    def row(self, creature: Seen, text: str, why: Event | None, tone: Tone = "plain") -> Row:
        rule = self._by.cited(why.rule) if why else ""
        return Row(self._by.seat_name(creature.seat), self._by.label(creature), text, rule, tone)

    def rows(self, rows: Iterator[tuple[Seen, Row]] | Sequence[tuple[Seen, Row]]) -> list[Row]:
        """By seat, with copies counted, and no more than the detail allows."""

        def rank(pair: tuple[Seen, Row]) -> tuple[int, bool, int]:
            distance = (pair[0].seat - self._actor) % len(self._by.table.areas)
            return _SEAT_ORDER[distance], pair[1].tone == "spared", pair[0].number

        counts = Counter(row for _, row in sorted(dict.fromkeys(rows), key=rank))
        listed = [row._replace(subject=counted(row.subject, n)) for row, n in counts.items()]
        if len(listed) <= self._detail.rows + 1:
            return listed
        kept = sorted(listed, key=lambda row: row.tone == "spared")[: self._detail.rows]
        more = self._by.say("row.more", n=len(listed) - len(kept))
        return [*(row for row in listed if row in kept), Row("", more, self._by.say("row.see-all"))]

    def once(self, out: Paragraphs, text: str, rule: str) -> None:
        if text not in self._told:
            self._told.add(text)
            out.say(text, rule)

    def _is_disputed(self, event: Event) -> bool:
        if isinstance(event, e.Reach):
            shown = self._by.in_teams and event.selector.whose != "opponent"
            return shown and self._detail.asides
        if isinstance(event, e.Spared) and isinstance(event.thing, Seen):
            # Nobody expects a card to hit itself.
            return self._detail.asides and not same_card(event.thing, event.source)
        if isinstance(event, Aside | Miss):
            return self._detail.asides
        return not isinstance(event, e.NoMindbug)

    def _say(self, out: Paragraphs, event: Event, around: Sequence[Event]) -> None:
        by, kinds = self._by, {type(one) for one in around}
        rule, text = by.cited(event.rule), by.sentence(event, brief=True)
        match event:
            case e.DeclinesMindbug() if e.Enters in kinds and e.PlayerCannot not in kinds:
                pass
            case e.Enters():
                if e.PlayerCannot not in kinds:
                    declined = e.DeclinesMindbug in kinds
                    key = "nobody-mindbugs" if declined else "no-mindbugs"
                    out.say(by.say(key), rule * declined)
            case e.DeclinesBlock() | e.NoBlocker() if e.Unblocked in kinds:
                pass
            case e.Unblocked():
                key = "nobody-blocks" if e.DeclinesBlock in kinds else "no-blockers"
                out.say(by.say(key), rule)
            case e.Draws() if e.Plays in kinds and not self._detail.everything:
                pass
            case e.TurnPasses() if e.CannotAct in kinds and _is_stuck(event, around):
                pass
            case e.CannotAct() | e.Hunts():
                for reason in event.because if self._detail.asides else ():
                    self.once(out, by.sentence(reason), by.cited(reason.rule))
                out.say(text, rule)
            case e.ChoosesOpponent() if len(event.among) > 1 and any(map(self._compares, around)):
                pass
            case e.Checks() if self._compares(event):
                chosen = e.ChoosesOpponent in kinds
                out.say(comparison(event, by, chosen=chosen), "2v2.opponent-chosen" * chosen)
                for warning in mistakes(event, by) if self._detail.asides else ():
                    self.once(out, *warning)
            case e.Resolves(source=source):
                out.say(self._effect(event), rule, quotes=True)
                self._told.add(source.ability)
            case e.Reach() | e.EitherOpponent() | e.Given() | e.Boosted():
                self.once(out, text, rule)
            case _:
                out.say(text, rule)

    def _compares(self, event: Event) -> bool:
        return self._by.in_teams and compares(event)

    def _effect(self, event: e.Resolves) -> str:
        """The card is named unless it is the one that the reader expects."""
        by, source = self._by, event.source
        if source.ability in self._told:
            kind = sentences.WORDS.message(f"kind.{source.kind}")
            return by.say("effect-again", kind=kind, source=by.owned(source.seat, source.card))
        return by.sentence(event, brief=self._expected == [(source.kind, source.seat, source.card)])

    def _learn(self, event: Event) -> None:
        match event:
            case e.Plays():
                self._actor, self._expected = event.seat, [("play", event.seat, event.card)]
            case e.Attacks(creature=one) | e.UsesAction(creature=one):
                kind = "attack" if isinstance(event, e.Attacks) else "action"
                self._actor, self._expected = one.seat, [(kind, one.seat, one.card)]
            case e.Resolves():
                self._expected = []


def _is_stuck(passing: e.TurnPasses, events: Sequence[Event]) -> bool:
    """The turn is not said to pass to a player who cannot take it."""
    return any(isinstance(one, e.CannotAct) and one.seat == passing.seat for one in events)
