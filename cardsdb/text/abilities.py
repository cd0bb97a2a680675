"""Steps joined into abilities, and abilities into a card's text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from cardsdb.base.language import Noun, capitalised
from cardsdb.model import Ability, Card, Quantity, Step, verbs
from cardsdb.model.facts import drawn_cards, leaves_as_it
from cardsdb.text.conditions import condition_clause
from cardsdb.text.deeds import actor_noun, actor_of, deed_phrase, leaves_unused_cards, with_gifts
from cardsdb.text.lasting import lasting_clause
from cardsdb.text.selectors import refers_to, selected, value
from cardsdb.text.terms import keyword_name, kind_name, mechanic_name
from cardsdb.text.voice import INFINITIVE, ORDER, STATEMENT, Voice

_EVENTS_OF_THIS = ("enters_discard", "would_be_defeated")
_EACH_PILE = (("any", "hand"), ("any", "deck"))


def card_text(card: Card, lang: str) -> str:
    """All that the card does, apart from its power and keywords. Empty for a plain creature.

    What has no label comes first, or it would read as part of the "Play:" before it.
    """
    parts = [_sides(Voice(lang), card)] if card.sides else []
    if card.octonite:
        parts.append(Voice(lang).say("octonite", n=card.octonite))
    for ability in sorted(card.abilities, key=_has_label):
        parts.append(_ability(Voice(lang, card), ability, label=True))
    return " ".join(parts)


def ability_text(ability: Ability, lang: str, *, label: bool = True) -> str:
    """Whole sentences. `label` is the "Play:" before them."""
    return _ability(Voice(lang), ability, label)


def step_text(step: Step, lang: str) -> str:
    """A clause with no capital or full stop. A bonus or ban is for this turn."""
    return _tidy(_clause(Voice(lang), step))


def steps_text(voice: Voice, steps: Sequence[Step], before: Sequence[Step] = ()) -> list[str]:
    """A sentence or more for each step. Those `before` only give "it" its meaning."""
    for step in before:
        _remember(voice, step)
    return [_tidy(text) for step in with_gifts(steps) for text in _sentences(voice, step)]


def _has_label(ability: Ability) -> bool:
    return ability.in_discard or ability.kinds != ("ongoing",)


def _sides(voice: Voice, card: Card) -> str:
    sides = [
        voice.say("side", keyword=keyword_name(side.keyword, voice.lang), power=side.power)
        for side in card.sides
    ]
    return voice.say("sides", sides=sides)


def _ability(voice: Voice, ability: Ability, label: bool) -> str:
    voice.ongoing = "ongoing" in ability.kinds and ability.when is None
    voice.on_event = ability.when is not None
    voice.this = "card" if ability.in_discard else "creature"
    if ability.needs:
        mechanics = [mechanic_name(need, voice.lang) for need in ability.needs]
        sentences = [voice.say("needs", mechanics=mechanics)]
    else:
        sentences = _ability_sentences(voice, ability)
        if leaves_unused_cards(ability):
            sentences.append(voice.say("shuffle_back"))
    text = " ".join(f"{capitalised(_tidy(sentence))}." for sentence in sentences)
    if ability.in_discard:
        text = voice.say("in_discard", text=text)
    kinds = [kind_name(kind, voice.lang) for kind in ability.kinds if kind != "ongoing"]
    return f"{'/'.join(kinds)}: {text}" if label and kinds else text


def _ability_sentences(voice: Voice, ability: Ability) -> list[str]:
    if not (ability.when or ability.condition):
        steps = with_gifts(ability.steps)
        return [sentence for step in steps for sentence in _sentences(voice, step)]
    player = _event_subject(voice, ability)
    condition = ability.condition and condition_clause(voice, ability.condition)
    first, *rest = _under_one_head(voice, ability.steps)
    if condition:
        first = _provided(voice, condition, first)
    if ability.when:
        yours = ability.when_player == "you" or ability.when in _EVENTS_OF_THIS
        key = (
            f"when.{ability.when}.you"
            if yours and not ability.when_creatures
            else f"when.{ability.when}"
        )
        first = voice.say(key, player=player, clause=first)
    return [first, *rest]


def _event_subject(voice: Voice, ability: Ability) -> Noun:
    if watched := ability.when_creatures:
        voice.it, voice.it_is_this = "creature", watched.whose == "this"
        return selected(voice, watched._replace(how_many=Quantity(1)), None)
    player = ability.when_player
    if ability.when == "loses_life" and player != "any":
        return voice.team(player)
    return voice.player(player, each=False)


def _provided(voice: Voice, condition: str, clause: str) -> str:
    return voice.say("while" if voice.ongoing else "if", condition=condition, clause=clause)


def _under_one_head(voice: Voice, steps: Sequence[Step]) -> list[str]:
    """Several steps under one "if" share a sentence, so that its reach is plain."""
    return _sentences(voice, steps[0]) if len(steps) == 1 else [_sequence(voice, steps)]


def _sequence(voice: Voice, steps: Sequence[Step]) -> str:
    clauses = [_clause(voice, step) for step in with_gifts(steps)]
    return voice.chain("join.together" if voice.ongoing else "join.next", clauses)


def _clause(voice: Voice, step: Step) -> str:
    first, *rest = _sentences(voice, step)
    return f"{first} ({'; '.join(rest)})" if rest else first


def _sentences(voice: Voice, step: Step) -> list[str]:
    """The step itself, then what follows if it was done, and if it was not."""
    sentences = []
    if step.target and step.target.relative_keywords == "chosen_keyword":
        sentences.append(voice.say("choose_keyword"))
    if step.target and step.target.relative_power == "chosen_number":
        sentences.append(voice.say("choose_number"))
    condition = step.condition and condition_clause(voice, step.condition)
    sentences.append(_main_clause(voice, step))
    if condition:
        sentences = [_provided(voice, condition, voice.chain("join.next", sentences))]
    _remember(voice, step)
    person, least = "you" if (step.may or actor_of(step.verb)) == "you" else "they", None
    if isinstance(step.verb, verbs.Roll):
        person, least = "roll", step.verb.at_least
    for outcome, steps in (("then", step.then), ("else", step.otherwise)):
        if steps:
            clause = _sequence(voice, steps)
            sentences.append(voice.say(f"{outcome}.{person}", clause=clause, least=least))
    return sentences


def _main_clause(voice: Voice, step: Step) -> str:
    verb, actor = step.verb, actor_of(step.verb)
    if step.may and (step.may != actor or not isinstance(verb, verbs.Deed)):
        key = "may.wish.you" if step.may == "you" else "may.wish"
        player = voice.player(step.may)
        return voice.say(key, player=player, clause=_main_clause(voice, replace(step, may=None)))
    if isinstance(verb, verbs.Either):
        options = [_sequence(voice.fork(), steps) for _, steps in verb.alternatives]
        return voice.say("either", options=voice.chain("join.either", options))
    if isinstance(verb, verbs.Lasting):
        return lasting_clause(voice, verb, lambda granted: _quoted(voice.lang, granted))
    if actor == "you" and voice.addresses_you:
        phrase = deed_phrase(voice, verb, actor, INFINITIVE if step.may else ORDER)
        return voice.say("may.you", phrase=phrase) if step.may else phrase
    player = actor_noun(voice, verb, actor)
    if isinstance(verb, verbs.SetLife) and not step.may:
        return voice.say("life_becomes", player=player, value=value(voice, verb.amount))
    phrase = deed_phrase(voice, verb, actor, INFINITIVE if step.may else STATEMENT)
    return voice.say("may" if step.may else "does", player=player, phrase=phrase)


def _quoted(lang: str, ability: Ability) -> str:
    return ability_text(ability, lang).removesuffix(".")


def _remember(voice: Voice, step: Step) -> None:
    """What `it` means for the steps that follow."""
    target = drawn_cards(step.verb) if isinstance(step.verb, verbs.Draw) else step.target
    left = leaves_as_it(step.verb)
    if target is None or left is None:
        return
    reference = refers_to(target)
    voice.it_is_this &= reference == "it" and left == "creatures" and not target.also
    if reference != "it" or target.how_many:
        of_each = target.whose == "opponents" or (target.whose, target.zone) in _EACH_PILE
        one = target.how_many == Quantity(1) and not of_each
        voice.it_is_plural = bool(target.also) or not (
            one or reference == "this" or target.whose == "victor"
        )
    voice.it = "card" if left == "cards" else "creature"


def _tidy(text: str) -> str:
    """A clause that is set off brings its own commas. Other punctuation takes their place."""
    text = re.sub(r" *,[ ,]*(?= )", ",", text)
    text = re.sub(r"(^|\(), ", r"\1", text)
    return re.sub(r",+(?=[.;:)»]|$)|(?<=[;:]),", "", text)
