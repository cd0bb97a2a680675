"""An outline as numbered steps, told as far as the detail allows."""

from collections.abc import Iterator, Sequence

from cardsdb.base.language import capitalised
from cardsdb.model.verbs import CopyPlayEffect
from cardsdb.text import ability_text
from referee.engine import decisions as d
from referee.engine import events as e
from referee.engine.events import Event, Seen
from referee.explain.outline import options as words
from referee.explain.outline.certain import Settled, subject_of
from referee.explain.outline.paragraphs import Detail, Paragraphs, Row, Step
from referee.explain.outline.scenes import Branch, Fork, Option, Outline, Passage, is_plain_end
from referee.explain.sentences.events import needs_text
from referee.explain.sentences.wording import Wording
from referee.ruling.likeness import likeness

_MOST_TOLD_APART = 3  # ways to pick that each get a condition of their own
# What only repeats the answer, which the condition has given.
_Echo = (
    e.ChoosesOpponent | e.ChoosesPlayer | e.NamesKeyword | e.ChoosesAlternative | e.Decides
    | e.GoesFirst | e.Rolls | e.PicksNothing | e.NamesNumber
)  # fmt: skip


class Teller:
    def __init__(self, by: Wording, detail: Detail) -> None:
        self._by = by
        self._detail = detail
        self._settled = Settled(by, detail)
        self.stopped = False  # whether anything was left untold
        self.stopped_at: Option | None = None  # an answer after which it was
        self._latest: Option | None = None
        self._fights_told: set[Row] = set()

    def steps(self, outline: Outline, depth: int = 0) -> list[Step]:
        steps: list[Step] = []
        room = None
        for scene in outline.scenes:
            if room == 0 or (depth and _is_only_begun(scene.passage)):
                self._stop()
                return steps
            out = Paragraphs()
            self._passage(out, scene.passage, scene.kind == "effect", depth)
            told = out.as_step()
            if scene.unless_over and told:
                told = [self._under(self._by.say("if.goes-on"), told)]
            steps += told
            room = room - 1 if room else self._detail.scenes if scene.passage.fork else None
        for branch in outline.branches:
            steps += self._branch(branch, depth, room != 0)
        if outline.stops:
            self._stop(_untold(outline))
        return steps

    def _stop(self, option: Option | None = None) -> None:
        self.stopped, self.stopped_at = True, self.stopped_at or option or self._latest

    def _branch(self, branch: Branch, depth: int, has_room: bool) -> list[Step]:
        first, scenes = branch.options[0], branch.outline.scenes
        offered = isinstance(first.choice.decision, d.OfferMindbug)
        main_line = offered and first.declines
        if is_plain_end(branch.outline) and not main_line:
            return []
        deeper = depth + (not main_line)
        if (
            not has_room
            or deeper > self._detail.depth
            or (offered and not main_line and not self._detail.everything)
        ):
            if not offered or main_line:
                self._stop(None if first.declines else first)
            return []
        if len(scenes) > 1 and is_plain_end(Outline(scenes[-1:])):
            scenes = scenes[:-1]
        latest, self._latest = self._latest, self._latest if first.declines else first
        inner = self.steps(branch.outline._replace(scenes=scenes), deeper)
        self._latest = latest
        if branch.fate:
            creature, defeated = branch.fate
            card = self._by.owned(creature.seat, creature.card)
            condition = self._by.say("if.defeated" if defeated else "if.survives", card=card)
        else:
            condition = words.condition(branch.options, self._by)
        return [self._under(condition, inner)] if inner else []

    def _under(self, condition: str, steps: Sequence[Step]) -> Step:
        """One plain paragraph joins its condition."""
        first = steps[0]
        if len(steps) == 1 and not first.steps and not first.conditional:
            text = self._by.say("if.inline", condition=condition, text=first.text)
            return first._replace(text=text)
        return Step(self._by.say("if", condition=condition), steps=tuple(steps), conditional=True)

    def _passage(self, out: Paragraphs, passage: Passage, in_effect: bool, depth: int) -> None:
        fork, by = passage.fork, self._by
        bars = passage.bars()
        fights = fork is not None and isinstance(fork.decision, d.Hunt | d.Block)
        if bars and not fights:
            self._barred(out, bars)
        told = tuple(one for one in passage.steps if not (fights and isinstance(one, e.NoBlocker)))
        spared = self._settled.tell(out, told, in_effect=in_effect)
        picks = fork and isinstance(fork.decision, d.Pick) and words.is_of_creatures(fork.decision)
        if not picks:
            self._settled.list_fates(out, spared)
        if passage.needs:
            text = needs_text(passage.needs, by.table, by.lang)
            out.say(text[0].lower() + text[1:])
        if fork is None:
            if passage.exits is None and (passage.differs or depth):
                self._stop()
            return
        self._latest = next((one for one in fork.answers() if not one.declines), self._latest)
        if fights:
            self._fights(out, fork, bars)
        elif isinstance(fork.decision, d.OfferMindbug):
            out.say(*self._question(fork))
            out.say(prize(fork, by), by.cited("2v2.mindbug-order"))
        elif isinstance(fork.decision, d.Pick):
            self._pick(out, fork, spared if picks else [], depth)
        else:
            out.say(*self._question(fork))
            if not isinstance(fork.decision, d.AttackAgain):
                self._each_option(out, fork, depth)

    def _question(self, fork: Fork) -> tuple[str, str]:
        text, rule = words.question(fork, self._by)
        return text, self._by.cited(rule)

    def _barred(self, out: Paragraphs, bars: Sequence[Event]) -> None:
        if len(bars) == 1:
            out.say(self._by.sentence(bars[0]), self._by.cited(bars[0].rule))
            return
        rows = self._settled.rows(list(self._settled.bans(out, bars)))
        if not out.steps:
            out.say(self._by.say("barred"))
        out.list_rows(rows)

    def _fights(self, out: Paragraphs, fork: Fork, bars: list[Event]) -> None:
        """A hunt, then the blocks, which repeat none of its rows."""
        by, rounds = self._by, fork.rounds()
        hunted: list[tuple[Seen, Row]] = []
        text, rule = self._question(fork)
        if isinstance(fork.decision, d.Hunt):
            hunted = self._fight_rows(fork.options)
            out.say(text, rule)
            out.list_rows(self._settled.rows(hunted))
            if not fork.options[-1].declines:
                return
            rounds, rule = rounds[1:], by.cited("2v2.block-order")
            text = self._question(rounds[0])[0] if rounds else by.say("no-blockers")
            key = "no-hunt.same" if rounds else "no-hunt"
            text = by.say(key, who=by.player(fork.decision.seat), text=text)
        barred = list(self._settled.bans(out, bars)) if self._detail.asides else []
        blocks = [
            row for one in rounds for row in self._fight_rows(one.options) if row not in hunted
        ]
        out.say(text, rule)
        if len(blocks) > 1 and {row for _, row in blocks} <= self._fights_told:
            out.say(by.say("fights-as-above"), rule)
            blocks = barred = []
        self._fights_told.update(row for _, row in blocks)
        assert isinstance(fork.decision, d.Hunt | d.Block)
        if rounds and has_idle_partner(fork):
            attacker = by.player(fork.decision.attacker.seat)
            out.say(by.say("partner-never-blocks", who=attacker), rule)
        out.list_rows(self._settled.rows([*blocks, *barred]))
        if (last := fork.answers()[-1]).declines:
            result, why = words.fight_result(last.passage, by)
            result, rule = by.say("row.result", result=result), by.cited(why.rule) if why else ""
            out.list_rows([Row("", by.say("row.no-block"), result, rule)])

    def _fight_rows(self, options: Sequence[Option]) -> list[tuple[Seen, Row]]:
        rows = []
        for option in options:
            result, why = words.fight_result(option.passage, self._by)
            result = self._by.say("row.result", result=result)
            for creature in option.choice.creatures:
                rows.append((creature, self._settled.row(creature, result, why)))
                if option.passage.fork or option.passage.exits is None:
                    self._stop(option)
        return rows

    def _pick(self, out: Paragraphs, fork: Fork, spared: list[Event], depth: int) -> None:
        by, (text, rule) = self._by, self._question(fork)
        assert isinstance(fork.decision, d.Pick)
        if words.is_of_creatures(fork.decision):
            fates = words.candidates(fork).items()
            rows = [self._candidate(fork.decision, *pair) for pair in fates]
            out.say(f"{text}.", rule)
            out.list_rows(self._settled.rows([*rows, *self._settled.fate_rows(spared)]))
        else:
            names, most = words.card_candidates(fork, by), self._detail.rows // 2
            if len(names) > most + 1:
                names[most:] = [by.say("more-cards", n=len(names) - most)]
            out.say(by.say("pick.listed", text=text, cards=names) if names else f"{text}.", rule)
            out.say(words.deed_of(fork.decision, by), rule)
        options = [one._replace(passage=_beyond_the_pick(one)) for one in fork.options]
        rests = [one.passage for one in options if not one.declines]
        settled = all(rest.exits is not None and not rest.fork for rest in rests)
        if fork.wide:
            self._stop()
        elif settled and len({likeness(rest.steps) for rest in rests}) == 1:
            if rests[0].events and options[-1].declines:
                condition = by.say("if.picks", who=by.player(fork.decision.seat))
                out.add(self._under(condition, self._told(rests[0], depth)))
            else:
                self._passage(out, rests[0], True, depth)
        elif len(options) <= _MOST_TOLD_APART:
            self._each_option(out, fork._replace(options=tuple(options)), depth)
        else:
            self._stop()

    def _candidate(self, pick: d.Pick, creature: Seen, fate: Event | None) -> tuple[Seen, Row]:
        result = fate and (self._by.fate(fate) or self._by.clause(fate))
        if isinstance(pick.verb, CopyPlayEffect):
            effects = (one for one in creature.card.abilities if "play" in one.kinds)
            result = " ".join(ability_text(one, self._by.lang) for one in effects)
        text = self._by.say("row.result", result=result) if result else self._by.say("row.option")
        return creature, self._settled.row(creature, text, fate)

    def _each_option(self, out: Paragraphs, fork: Fork, depth: int) -> None:
        """Options that do the same are told as one, and what ends them all is told after."""
        passages = [_without_echo(option.passage) for option in fork.options]
        ending = _common_ending(passages)
        groups: dict[object, tuple[list[Option], Passage]] = {}
        for option, passage in zip(fork.options, passages, strict=True):
            own = passage
            if ending:
                own = passage._replace(steps=tuple(passage.events[: -len(ending)]))
            key = option.node if own.fork or own.exits is None else (likeness(own.steps), own.needs)
            groups.setdefault(key, ([], own))[0].append(option)
        for options, passage in groups.values():
            if not (passage.events or passage.fork or passage.needs or passage.exits is None):
                continue
            if depth >= self._detail.depth and (depth or passage.fork):
                self._stop(options[0])
                if depth:
                    continue
                passage = passage._replace(fork=None, exits=())
            self._latest = self._latest if options[0].declines else options[0]
            if inner := self._told(passage, depth + 1):
                out.add(self._under(words.condition(options, self._by), inner))
        self._settled.list_fates(out, self._settled.tell(out, tuple(ending), in_effect=True))

    def _told(self, passage: Passage, depth: int) -> list[Step]:
        inner = Paragraphs()
        self._passage(inner, passage, True, depth)
        return inner.steps


def prize(fork: Fork, by: Wording) -> str:
    """What a Mindbug brings, and costs the player."""
    takers = [option for option in fork.answers() if not option.declines]
    exits = [end for option in takers for end in option.passage.exits or ()]
    card, player = fork.decision.options[0], by.player(fork.question.game.turn)
    firsts = [next(iter(end.steps), None) for end in exits]
    effect = all(isinstance(one, e.Resolves) and one.source.card == card for one in firsts)
    key = "prize.first" if len(takers) > 1 else "prize"
    what = by.say("prize.effect" if effect else "prize.card")
    text = by.say(key, who=by.player(fork.decision.seat), what=what)
    ends = any(isinstance(step, e.Wins) for end in exits for step in end.steps)
    text = f"{text}." if ends else by.say("prize.again", text=text, who=player)
    lost = not any(isinstance(one, e.Mindbugs) for way in takers for one in way.node.steps)
    return " ".join(map(capitalised, [*[text] * (not lost), *_surprises(fork, by)]))


def _surprises(offer: Fork, by: Wording) -> Iterator[str]:
    """What else hangs on who uses a Mindbug: a toll, the game's end, an effect that is stopped."""
    found: dict[str, list[Option]] = {}
    for option in offer.answers():
        events = [*option.passage.events, *option.passage.sequel()]
        stops = [by.clause(one) for one in events if isinstance(one, e.EffectStopped)]
        first = option.passage.exits[0].steps[:1] if option.passage.exits else ()
        tolled = any(isinstance(one, e.Resolves) and one.source.kind != "play" for one in first)
        if not option.declines and (tolled or any(isinstance(one, e.Wins) for one in events)):
            stops = [words.fight_result(option.passage, by, totals=False)[0]]
        if any(stops):
            found.setdefault(stops[0], []).append(option)
    for text, options in found.items():
        yield by.say("if.inline", condition=words.condition(options, by), text=f"{text}.")


def has_idle_partner(fork: Fork) -> bool:
    """Whether somebody who might be expected to block may not."""
    game = fork.question.game
    assert isinstance(fork.decision, d.Hunt | d.Block)
    partners = game.seats_of("teammate", fork.decision.attacker.seat)
    return any(game.players[seat].creatures for seat in partners)


def _untold(outline: Outline) -> Option | None:
    fork = outline.scenes[-1].passage.fork if outline.scenes else None
    told = [one.node for branch in outline.branches for one in branch.options]
    rest = (one for one in (fork.answers() if fork else ()) if one.node not in told)
    return next((one for one in rest if not one.declines), None)


def _is_only_begun(passage: Passage) -> bool:
    """Under a condition, an effect's name with nothing of what it does is not worth a line."""
    return passage.exits is None and not passage.fork


def _without_echo(passage: Passage) -> Passage:
    echo = next((step for step in passage.steps[:2] if isinstance(step, _Echo)), None)
    return passage._replace(steps=tuple(step for step in passage.steps if step is not echo))


def _beyond_the_pick(option: Option) -> Passage:
    """Without what becomes of the things picked, which the pick's own sentence or rows tell."""
    numbers = {creature.number for creature in option.choice.creatures}
    events = _without_echo(option.passage).events
    while events and _follows_the_pick(events[0], numbers):
        events.pop(0)
    return option.passage._replace(steps=tuple(events))


def _follows_the_pick(event: Event, numbers: set[int]) -> bool:
    if subject := subject_of(event):
        return subject.number in numbers or isinstance(event, e.Boosts)
    return isinstance(event, e.OfCards | e.Draws | e.Given | e.Copies)


def _common_ending(passages: Sequence[Passage]) -> list[Event]:
    if any(passage.fork or passage.exits is None or passage.needs for passage in passages):
        return []
    ending: list[Event] = []
    for column in zip(*(reversed(passage.events) for passage in passages), strict=False):
        if len(set(likeness(column))) > 1:
            break
        ending.insert(0, column[0])
    return ending
