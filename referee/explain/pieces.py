"""Chooses what is worth telling of each scene, as a flat run of pieces."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from referee.explain import forks
from referee.explain.clues import holds_in
from referee.explain.comparisons import compares, comparison, mistakes
from referee.explain.folding import Beat, Fact, Scene
from referee.explain.option_rows import told_in_rows
from referee.explain.scenes import BLOCK_BARS, KEYWORD_REASONS, bars_a_block
from referee.explain.sentences.nouns import same_card
from referee.explain.speaker import Speaker

_REASONS = (*KEYWORD_REASONS, "bonus", "boosted", "floored")
# What only repeats the answer, which the choice itself tells.
_ANSWERS = (
    "declines_mindbug",
    "mindbugs",
    "declines_block",
    "blocks",
    "hunts",
    "declines_hunt",
    "fight",
    "poisons",
    "stops_attacking",
    "goes_first",
    "chooses_opponent",
    "chooses_player",
    "chooses_word",
    "accepts",
    "declines",
    "picks_nothing",
    "rolls",
)
_UNDISPUTED = ("enters", "no_mindbug", "unblocked")


class Piece(NamedTuple):
    """A sentence, a row about a creature, or (with no fact and no text) the beat's choice."""

    scene: Scene
    beat: Beat
    lines: int
    fact: Fact | None = None
    is_row: bool = False
    text: str = ""  # stands for several facts
    rule: str = ""
    stops: bool = False  # these lines cannot be followed further


def pieces_of(scene: Scene, speaker: Speaker) -> list[Piece]:
    pieces: list[Piece] = []
    for beat in scene.beats:
        if beat.forks:
            spared = _take_spared(pieces, beat)
            pieces += _open(scene, beat, spared, speaker)
        else:
            pieces += _settled(scene, beat, speaker)
        pieces += [
            Piece(scene, beat, lines, text=why, stops=True) for why, lines in beat.stops.items()
        ]
    rows = [piece for piece in pieces if piece.is_row]
    if len(rows) > 1 or any(beat.forks and forks.has_rows(beat) for beat in scene.beats):
        return _with_bans(pieces, speaker)
    # One row alone reads better as a sentence.
    return [piece._replace(is_row=False) for piece in pieces]


def _with_bans(pieces: list[Piece], speaker: Speaker) -> list[Piece]:
    """What a card forbids to a kind of blocker is told once, before the rows."""
    bans: dict[str, Piece] = {}
    for piece in pieces:
        if piece.fact and bars_a_block(event := piece.fact.event) and (ban := speaker.ban(event)):
            lines = piece.lines | bans.get(ban, piece).lines
            bans[ban] = Piece(piece.scene, piece.beat, lines, text=f"{ban}.", rule=event.rule)
    return [*bans.values(), *pieces]


def _take_spared(pieces: list[Piece], beat: Beat) -> list[Piece]:
    """Creatures that cannot be picked are listed along with those that can."""
    spared: list[Piece] = []
    if forks.has_rows(beat):
        while pieces and pieces[-1].is_row and holds_in(beat.lines, pieces[-1].lines):
            spared.insert(0, pieces.pop())
    return spared


def _settled(scene: Scene, beat: Beat, speaker: Speaker) -> Iterator[Piece]:
    kinds = {fact.event.kind for fact in beat.facts}
    certain = {fact.event.kind for fact in beat.facts if fact.lines == beat.lines}
    told = [fact for fact in beat.facts if _is_disputed(fact, scene, speaker)]
    if "enters" in certain:
        if "player_cannot" not in kinds:
            key = "nobody-mindbugs" if "declines_mindbug" in kinds else "no-mindbugs"
            rule = speaker.cited("2v2.mindbug-order") if "declines_mindbug" in kinds else ""
            yield Piece(scene, beat, beat.lines, text=speaker.say(key), rule=rule)
            told = [fact for fact in told if fact.event.kind != "declines_mindbug"]
    elif "unblocked" in certain:
        yield from (_piece(scene, beat, one, speaker) for one in told if one.event.kind in _REASONS)
        text = speaker.say("nobody-blocks" if "declines_block" in kinds else "no-blockers")
        yield Piece(scene, beat, beat.lines, text=text, rule=speaker.cited("2v2.block-order"))
        passes = ("declines_block", "no_blocker", *_REASONS)
        told = [fact for fact in told if fact.event.kind not in passes]
    elif scene.key.kind == "block":
        told = _bars_after_their_answer(told)
    compared = [fact for fact in told if compares(fact.event)]
    for fact in told:
        if fact in compared:
            yield from _comparisons(scene, beat, [fact], speaker)
        elif not (compared and fact.event.kind == "chooses_opponent" and _had_a_choice(fact)):
            yield _piece(scene, beat, fact, speaker)


def _had_a_choice(fact: Fact) -> bool:
    return len(fact.event.seats) > 1


def _bars_after_their_answer(facts: list[Fact]) -> list[Fact]:
    """Rows hang on the sentence before them, and the engine gives the bars first."""
    ordered: list[Fact] = []
    bars: list[Fact] = []
    for fact in facts:
        if bars_a_block(fact.event):
            bars.append(fact)
        else:
            ordered += [fact, *bars]
            bars = []
    return ordered + bars


def _open(scene: Scene, beat: Beat, spared: list[Piece], speaker: Speaker) -> list[Piece]:
    before, rows = [], []
    compared = [fact for fact in beat.facts if beat.choice.ask == "player" and _opens(fact)]
    after = _comparisons(scene, beat, compared, speaker)
    for fact in beat.facts:
        event, piece = fact.event, _piece(scene, beat, fact, speaker)
        if not _is_disputed(fact, scene, speaker) or told_in_rows(fact, beat):
            continue
        if fact in (*compared, forks.discard_of(beat)):
            continue
        if event.kind == "attacks" and beat.choice.ask == "again":
            continue
        if event.kind in _ANSWERS:
            if event.kind.startswith("declines_") and fact.lines == beat.lines:
                before.append(piece)
        elif beat.choice.ask == "again" and event.kind in KEYWORD_REASONS:
            before.append(piece)
        elif beat.choice.ask not in (*forks.FIGHTS, "mindbug"):
            after.append(piece)
        elif event.kind in ("changes_sides", "draws"):
            continue
        elif event.kind not in (*_REASONS, *BLOCK_BARS, "no_blocker", "must_hunt"):
            after.append(piece)
        else:
            # It is so whether or not play gets as far as that seat or that fight.
            piece = piece._replace(lines=beat.within_reach(fact))
            if piece.is_row:
                rows.append(piece)
            elif event.kind != "no_blocker" and not _explains_a_blocker(fact, beat):
                before.append(piece)
    return [*before, Piece(scene, beat, beat.lines), *spared, *rows, *after]


def _opens(fact: Fact) -> bool:
    """Whether it is a comparison that is made before the effect has changed anything."""
    event = fact.event
    return compares(event) and bool(
        event.source and event.condition is event.source.ability.condition
    )


def _comparisons(scene: Scene, beat: Beat, facts: list[Fact], speaker: Speaker) -> list[Piece]:
    """The numbers are what they are, whichever opponent is chosen."""
    told: dict[tuple[str, str], int] = defaultdict(int)
    reach = {fact: beat.within_reach(fact) if beat.forks else fact.lines for fact in facts}
    for fact in facts:
        text = comparison(fact.event, speaker, chosen=not beat.forks)
        told[text, "2v2.opponent-chosen"] |= reach[fact]
    for fact in facts:
        for warning in mistakes(fact.event, speaker):
            told[warning] |= reach[fact]
    pieces = (Piece(scene, beat, told[text, rule], text=text, rule=rule) for text, rule in told)
    return sorted(pieces, key=lambda piece: piece.rule == "2v2.allied")


def _explains_a_blocker(fact: Fact, beat: Beat) -> bool:
    """A candidate's row shows its power as it is, so its bonuses need no sentences."""
    creature = fact.event.creature
    return (
        fact.event.kind in ("bonus", "boosted", "floored")
        and creature is not None
        and any(one.creature and one.creature.seat == creature.seat for one in forks.picks(beat))
    )


def _piece(scene: Scene, beat: Beat, fact: Fact, speaker: Speaker) -> Piece:
    in_effect = scene.key.kind == "effect" and speaker.has_short_fate(fact.event)
    return Piece(scene, beat, fact.lines, fact, in_effect or bars_a_block(fact.event))


def _is_disputed(fact: Fact, scene: Scene, speaker: Speaker) -> bool:
    event = fact.event
    if event.kind == "reach":
        return len(speaker.table.areas) > 2 and event.word != "opponent"
    if event.kind == "spared" and event.creature and event.source:
        return not same_card(event.creature, event.source)  # nobody expects a card to hit itself
    if event.kind in ("bonus", "boosted", "floored") and scene.key.kind == "effect":
        # Rows show the power as it is in each case.
        return fact.lines == scene.lines and not _is_a_candidate(fact, scene)
    if event.kind == "draws":
        return speaker.everything or scene.key.kind != "action"
    return event.kind not in _UNDISPUTED


def _is_a_candidate(fact: Fact, scene: Scene) -> bool:
    return any(
        same_card(option.creature, fact.event.creature)
        for beat in scene.beats
        if beat.forks
        for option in beat.options.values()
    )
