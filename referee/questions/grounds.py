"""Why an answer is what it is: the events that decide it, and the rules to cite."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import cast

from cardsdb.base.language import CASES, typed_language
from cardsdb.model import Card, verbs
from cardsdb.reach import card_reach, reach_lines
from cardsdb.text import card_text
from referee.engine import decisions
from referee.engine import events as ev
from referee.engine.table import Answer
from referee.explain.outline.bystanders import bystanders
from referee.explain.sentences.events import sentence
from referee.explain.sentences.refusals import refusal_text
from referee.explain.sentences.wording import Wording
from referee.questions import looks
from referee.questions.asker import Asker
from referee.questions.happenings import Pattern, happenings_in
from referee.questions.index import Document, Index
from referee.questions.reply import WORDS
from referee.questions.search import topics
from referee.questions.staging.scene import Scene
from referee.questions.trials import Finding, Side
from referee.rulebook import ids
from referee.rulebook.book import REVIEWS_NOTICE, rule
from referee.ruling.model import Choice, events_in

MOST_RULES = 6
_MOST_REASONS = 2
_QUOTABLE = 3  # of the rules that are cited
_BY_PLACE = 0.6  # what a sentence is worth for each rule that is cited before its own
_NEARLY = 0.5
_CHIEF = 3
# Nearly every question has these, so they point to no rule.
_EVERYWHERE = ("noun.creature", "player.partner", "noun.card", "noun.pile")
# The rule says these better than the referee does to somebody who made no move.
_PLAINER_BY_RULE = ("own_attack", "not_your_turn")
# The sentences of a rule that speak to a doubt.
_SPOKEN_TO = {
    "waive": ("base.effects", slice(0, 2)),
    "attack.times": ("keyword.frenzy", slice(0, 1)),
    "pick": ("base.effects", slice(2, 3)),
    "wait.action": ("beyond.action", slice(0, 1)),
    "mindbug.borrow": ("2v2.setup", slice(1, 2)),
    "refresh": ("keyword.tough", slice(0, 3)),
}
_SENTENCE_END = re.compile(r"(?<=[.!]) ")
_PICKS = looks.Decides((decisions.Pick,))
# Events that tell why, the most telling first.
_REASONS = (
    ev.EffectStopped
    | ev.Missed
    | ev.PlayerCannot
    | ev.CreatureCannot
    | ev.NotSneaky
    | ev.AlreadyYours,
    ev.Exhausted
    | ev.Poisons
    | ev.ActsAgain
    | ev.Eliminated
    | ev.Wins
    | ev.Skipped
    | ev.Hunts
    | ev.GoesFirst
    | ev.NoTeammate,
    ev.Checks
    | ev.Fight
    | ev.Reach
    | ev.ChoosesOpponent
    | ev.ChangesSides
    | ev.Evolves
    | ev.TakesControl,
    ev.LifeChanges | ev.PlayedByEffect | ev.Boosts,
)

_BY_THE_WAY = ev.Poisons | ev.Fight | ev.ChoosesOpponent | ev.Reach

_DECIDED: dict[type, tuple[type, ...]] = {
    decisions.OrderEffects: (ev.GoesFirst,),
    decisions.ChooseOpponent: (ev.ChoosesOpponent,),
    decisions.Hunt: (ev.Hunts, ev.DeclinesHunt),
    decisions.Block: (ev.Blocks, ev.DeclinesBlock),
    decisions.OfferMindbug: (ev.Mindbugs, ev.DeclinesMindbug),
    decisions.Pick: (ev.Resolves,),
}


def deciding_events(side: Side) -> list[ev.Event]:
    ruling, outcome = side.trial.ruling, side.outcome
    if ruling.illegal:
        return list(ruling.illegal.objection.because)
    if outcome is None:
        return []
    events = events_in(outcome.steps)
    for look in _within(side.trial.staged.query.look):
        if isinstance(look, looks.Decides):
            kinds = tuple(kind for one in look.decisions for kind in _DECIDED[one])
            return [one for one in events if isinstance(one, kinds)][:1]
    found: list[ev.Event] = []
    cards: set[Card] = set()
    for look in _within(side.trial.staged.query.look):
        if isinstance(look, looks.Power | looks.Has | looks.Gains | looks.Givers):
            standing = looks.creature_in(ruling, outcome, look.creature)
            found += standing.because if standing else ()
        for pattern in _patterns(look):
            cards |= {pattern.card} if pattern.card else set()
            found += (
                one.event for one in pattern.among(happenings_in(outcome.steps))[:1] if one.event
            )
    is_allowed = isinstance(side.trial.staged.query.look, looks.Allowed)
    reasons = [
        one
        for telling in _REASONS
        for one in events
        if isinstance(one, telling) and _concerns(one, cards)
    ]
    if is_allowed:
        stated = [
            place
            for place, step in enumerate(outcome.steps)
            if isinstance(step, Choice) and step.number
        ]
        before, after = (
            events_in(outcome.steps[: stated[-1]]),
            events_in(outcome.steps[stated[-1] :]),
        )
        return [*(one for one in before if isinstance(one, ev.ActsAgain)), *after[:1]]
    if any(deed.unsaid for deed in side.trial.staged.scene.deeds):  # how it was brought about
        reasons = [one for one in reasons if not isinstance(one, _BY_THE_WAY)]
    if side.trial.staged.query.look == looks.Not(looks.Allowed()):
        return []
    if side.value is False and isinstance(side.trial.staged.query.look, looks.Happens):
        reasons = [one for one in reasons if not isinstance(one, _REASONS[-1])]
    return list(
        dict.fromkeys([*reasons[:1], *found, *reasons[1:]] if cards else [*found, *reasons])
    )


def is_prevented(side: Side) -> bool:
    """Whether the engine says why a thing does not happen."""
    return any(isinstance(one, _REASONS[0] | _REASONS[1]) for one in deciding_events(side))


def _is_no_duty(side: Side) -> bool:
    """There was nothing to decline, so the refusal of that pass explains nothing."""
    is_refused = side.trial.ruling.illegal is not None
    return is_refused and side.trial.staged.query.mode == "must" and side.value is False


def _is_of_a_discarded_card(scene: Scene) -> bool:
    return any(one.what == ("discard",) and one.card for one in scene.given)


def _within(look: looks.Look) -> Iterator[looks.Look]:
    yield look
    for part in look.values():
        if isinstance(part, looks.Look):
            yield from _within(part)


def _patterns(look: looks.Look) -> list[Pattern]:
    if isinstance(look, looks.Happens):
        return list(look.patterns)
    return [part for part in look.values() if isinstance(part, Pattern)]


def _concerns(event: ev.Event, cards: Collection[Card]) -> bool:
    """Of the events about some creature or card, only those about these."""
    if isinstance(event, ev.Missed):
        return (event.thing.card if isinstance(event.thing, ev.Seen) else event.thing) in cards
    if isinstance(event, ev.Poisons):
        return not event.beaten and (not cards or event.foe.card in cards)
    return not (cards and isinstance(event, ev.Exhausted)) or event.creature.card in cards


def rules_about(concepts: Iterable[str]) -> list[str]:
    """The rules that are chiefly about any of these, those that take in the most of them first."""
    said = set(concepts)
    scores = Counter(
        {
            name: _CHIEF * len(said.intersection(chief)) + len(said.intersection(others))
            for name, (chief, others) in topics().items()
            if said.intersection(chief)
        }
    )
    return [name for name, _ in scores.most_common()]


def rules_of(cards: Iterable[Card]) -> list[str]:
    """Those that say whom the cards reach."""
    cards = [card for card in cards if card.supported]
    in_discard = any(one.in_discard for card in cards for one in card.abilities)
    reaches = [one.rule for card in cards for one in card_reach(card)]
    is_once = any("ongoing" not in one.kinds for card in cards for one in card.abilities)
    is_once &= "2v2.enemy" not in reaches
    return [*["beyond.in-discard"] * in_discard, *reaches, *["base.effects"] * is_once]


def cited(*groups: Iterable[str]) -> list[str]:
    """The first of each group, then the second of each, and so on."""
    lists = [list(dict.fromkeys(group)) for group in groups]
    turns = (group[place] for place in range(MOST_RULES) for group in lists if place < len(group))
    return list(dict.fromkeys(turns))[:MOST_RULES]


def rules_for(finding: Finding, concepts: Iterable[str], cards: Sequence[Card]) -> list[str]:
    """Those that the engine went by, those that the words are about, and those of the cards."""
    deciding: list[str] = []
    for side in finding.sides:
        refusal = side.trial.ruling.illegal
        deciding += [refusal.rule] if refusal and not _is_no_duty(side) else []
        deciding += (event.rule for event in deciding_events(side))
    trial = finding.sides[0].trial
    meant = [first for one in trial.staged.query.topics for first in rules_about([one])[:1]]
    is_of_turns = trial.staged.query.deed in ("act", "wait", "skip", "pass.turn")
    idle = _EVERYWHERE if is_of_turns else (*_EVERYWHERE, "noun.turn", "verb.pass")
    telling = [concept for concept in concepts if concept not in idle]
    named = rules_about(one for one in telling if one.startswith(("keyword", "trait")))
    if trial.staged.query.deed == "block" and (attack := trial.staged.scene.last(Answer.ATTACK)):
        named += (f"keyword.{one}" for one in attack.pieces[0].card.keywords & {"sneaky"})
    named += ["keyword.hunter"] * (trial.staged.query.deed == "pass.hunt")
    if _is_of_a_discarded_card(trial.staged.scene):
        named += ["base.defeat"]  # which says that this is none
    if any(one.taker is not None and one.zone == "creatures" for one in trial.staged.scene.pieces):
        named += ["base.control"]
    if isinstance(trial.staged.query.look, looks.Precedes):
        deciding[:0] = ["base.attack"] if trial.staged.scene.last(Answer.ATTACK) else []
    if isinstance(trial.staged.query.look, looks.Allowed) and not trial.ruling.illegal:
        deciding[:0] = named[:1]  # the doubt was about the keyword
    elif trial.staged.query.deed == "refresh":
        deciding[:0] = ["keyword.tough"]
    elif trial.staged.query.deed == "attack" and (
        "again" in dict(trial.staged.query.parts) or trial.staged.query.unit == "times"
    ):
        deciding += ["keyword.frenzy"]
    elif trial.staged.query.deed in ("have", "stop") and trial.staged.scene.is_general:
        deciding[:0] = meant[:1]
    about = [*named[:1], *meant[:2], *rules_about(telling)]
    if not trial.ruling.illegal:  # what happened by the way does not come first
        first = [one for one in deciding if one in about] or about[
            :1
        ] * trial.staged.scene.is_general
        is_of_a_fight = trial.staged.query.deed == "defeat" and trial.staged.scene.is_general
        deciding[:0] = [*named[:1] * is_of_a_fight, *first]
    found = cited(deciding, about, rules_of(cards))
    return list(
        dict.fromkeys(ids.cited(cast(ids.RuleId, one), trial.ruling.table.mode) for one in found)
    )


def reason(side: Side, rules: Sequence[str], asked: str, lang: str) -> tuple[list[str], list[str]]:
    """Its sentences, and the rules with the one that it quotes first.

    Of named cards it gives what the engine says. Of stand-ins, the rule says it better.
    """
    scene, query, _ = side.trial.staged
    if side.value is None or isinstance(query.look, looks.Everything):
        return [], list(rules)
    if pointed := _pointed(side, lang):
        name, lines = pointed
        return lines, list(dict.fromkeys([name, *rules]))[:MOST_RULES]
    nouns = (piece.card.noun(lang) for piece in scene.pieces if piece.traits)
    stand_ins = {noun.in_case(case) for noun in nouns for case in CASES}
    texts = _said_by_the_engine(side, lang)
    told = [text for text in texts if not any(name in text for name in stand_ins)]
    refusal = side.trial.ruling.illegal
    is_refused = refusal is not None
    told = [] if _is_no_duty(side) else told
    if refusal and refusal.objection.kind in _PLAINER_BY_RULE and not refusal.objection.because:
        told = told if scene.is_real or not scene.deeds[0].pieces else []
    if not rules or (told[:1] == texts[:1] != [] and (is_refused or not scene.is_general)):
        return told, list(rules)
    cards = _bans(scene, "card.says", lang) if is_refused else []
    is_of_effects = not (
        isinstance(query.look, looks.Allowed | looks.Not) or scene.last(Answer.BLOCK)
    )
    if is_of_effects and not (told or is_refused or scene.is_general):
        cards = _texts(scene, lang)
    is_first = is_refused or scene.is_general
    quoted, lines = _deciding_lines(rules[:1] if is_first else rules, asked, lang)
    told = told if is_refused or not scene.is_general else []
    return [*told[:1], *cards, *lines[: 1 if cards else None]], list(
        dict.fromkeys([quoted, *rules])
    )


def _pointed(side: Side, lang: str) -> tuple[str, list[str]] | None:
    """The rule and the sentences for a doubt to which the events of one example do not speak."""
    scene, query, _ = side.trial.staged
    if spoken_to := _SPOKEN_TO.get(_doubt(side)):
        name, places = spoken_to
        return name, _sentences_of(name, lang)[places]
    if side.value is not False or side.trial.ruling.illegal or is_prevented(side):
        return None
    inference = rule("base.defeat").inference
    if inference and _is_of_a_discarded_card(scene) and query.deed != "draw.some":
        last = _SENTENCE_END.split(inference.text(lang))[-1]
        return "base.defeat", [WORDS.say(lang, "inference", text=last)]
    if card := _falling_short(side):
        text, name = reach_lines(card, lang)[0]
        return name, [_quoted(card, "card.says", lang), text]
    return None


def _doubt(side: Side) -> str:
    """The deed, told apart where it stands for several doubts."""
    scene, query, _ = side.trial.staged
    if (query.deed, query.mode) == ("trigger", "must"):
        return "waive"
    if (query.deed, query.unit) == ("attack", "times"):
        return "attack.times"
    if query.look in (_PICKS, looks.Names(_PICKS, (scene.me,))):
        return "pick"
    return "wait.action" if query.deed == "wait" and scene.last(Answer.USE) else query.deed


def _falling_short(side: Side) -> Card | None:
    """The one card at issue, if it was asked to reach a partner, or several players at once."""
    scene, query, _ = side.trial.staged
    named = [one for one in scene.pieces if not one.traits and one.card.abilities]
    if len(named) != 1:
        return None
    patterns = [one for one in _patterns(query.look) if "life" not in one.what[0]]
    seats = {seat for one in patterns for seat in one.seats}
    is_partner = len(scene.seats) > 2 and seats == {scene.step(named[0].holder or 0, 2)}
    return named[0].card if is_partner or min(len(seats), len(patterns)) > 1 else None


def _said_by_the_engine(side: Side, lang: str) -> list[str]:
    ruling, (scene, query, _) = side.trial.ruling, side.trial.staged
    asker = Asker(scene, lang)
    table = asker.seen(ruling.table)
    if ruling.illegal:
        return [asker.retold(refusal_text(ruling.illegal, table, lang))]
    if isinstance(query.look, looks.Allowed | looks.Decides):
        return _bans(scene, "card.only", lang) if isinstance(query.look, looks.Allowed) else []
    if isinstance(query.look, looks.Involved) and query.mode == "can":  # no one way is the reason
        bars = (one for one in deciding_events(side) if isinstance(one, _REASONS[0]))
        return [asker.retold(sentence(one, table, lang)) for one in bars][:_MOST_REASONS]
    events = events_in(side.outcome.steps) if side.outcome else []
    idle = bystanders(table, events, Wording(table, lang)) if query.is_opposite else {}
    texts = [*idle, *(sentence(event, table, lang) for event in deciding_events(side))]
    return [asker.retold(text) for text in texts[:_MOST_REASONS]]


def _sentences_of(rule_id: str, lang: str) -> list[str]:
    return _SENTENCE_END.split(rule(rule_id).text.text(lang))


def _deciding_lines(rules: Sequence[str], asked: str, lang: str) -> tuple[str, list[str]]:
    """The rule with the sentence that is nearest to the question; that one, and any as near."""
    texts = {name: _sentences_of(name, lang) for name in rules[:_QUOTABLE]}
    lines = [Document((name, line), "", line) for name in texts for line in texts[name]]
    langs = (lang, typed_language(asked, "en"))
    hits = Index(lines, langs=langs).ranked(asked) if len(lines) > 1 else []
    scores = {hit.item: hit.score * _BY_PLACE ** rules.index(hit.item[0]) for hit in hits}
    (name, _), most = max(scores.items(), key=lambda pair: pair[1], default=((rules[0], ""), 0))
    first, *rest = texts[name]
    rest = [] if name == "base.action" else rest  # which is of 1v1 alone
    best = max(rest, key=lambda line: scores.get((name, line), 0), default="")
    return name, [first, best] if scores.get((name, best), 0) > most * _NEARLY else [first]


def _texts(scene: Scene, lang: str) -> list[str]:
    """That of the card whose effect is at issue, if only one was named."""
    at_issue = (
        one for one in scene.pieces if one in scene.moved or not (scene.is_real and one.original)
    )
    named = {one.card for one in at_issue if not one.traits and one.card.abilities}
    return [_quoted(card, "card.says", lang) for card in named if len(named) == 1]


def _quoted(card: Card, key: str, lang: str) -> str:
    return WORDS.say(lang, key, card=card, text=" ".join(card_text(card, lang).splitlines()))


def _bans(scene: Scene, key: str, lang: str) -> list[str]:
    """The texts of the named cards that might forbid a move."""
    named = (
        one.card for one in scene.pieces if not (one.traits or (scene.is_real and one.original))
    )
    return [
        _quoted(card, key, lang)
        for card in dict.fromkeys(named)
        if any(
            isinstance(verb, verbs.Cannot | verbs.Prevent)
            for one in card.ongoing_in_play
            for verb in one.verbs()
        )
    ]


def warnings(rules: Iterable[str], lang: str) -> list[str]:
    """What only reviewers tell of is never given as the publisher's word."""
    is_reported = any(rule(one).authority == "reported" for one in rules)
    return [REVIEWS_NOTICE.text(lang)] if is_reported else []
