"""Cards as people list them: `2x Luchataur and west's Bee Bear (exhausted, 2nd)`."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from cardsdb.base.problems import BadInputError
from cardsdb.library import Library
from cardsdb.lookup import candidates, suggestions
from cardsdb.model import UNKNOWN, Card
from referee.notation import vocabulary as words
from referee.notation.limits import MAX_CARDS
from referee.notation.mistakes import WORDS, mistake, quote
from referee.notation.seat_lookup import Seating

_SEPARATOR = rf"(?i)\([^()]*\)|([,;](?: {words.AND} )?| {words.AND} | & | \+ )"
_POSSESSIVE = r"(?i)['’‘ʼ`´]s?$"
_MOST_PARTS = 3  # a name with "and" or a comma in it falls into several parts
_LONGEST_MENTION = 200
_MOST_CANDIDATES = 12

# For the owner that was named, if any: groups of cards that may be meant, the likeliest first.
Likely = Callable[[int | None], Sequence[Collection[Card]]]


class Mention(NamedTuple):
    card: Card
    copies: int = 1
    seat: int | None = None
    exhausted: bool | None = None
    nth: int | None = None
    side: str | None = None


def split_list(text: str) -> list[str]:
    """The items of a list without brackets, with their separators between them."""
    text = " ".join(text.replace("\n", ", ").split())
    parts, start = [], 0
    for found in re.finditer(_SEPARATOR, text):
        if found[1]:
            parts += [text[start : found.start()], found[1]]
            start = found.end()
    return [*parts, text[start:]]


class CardFinder:
    def __init__(self, library: Library, seating: Seating, partial_names: bool = False) -> None:
        self.library = library
        self.seating = seating
        self._partial_names = partial_names

    def items(self, text: str) -> list[str]:
        """The text of each mention in a list."""
        parts = split_list(text)
        if len(parts) > 2 * MAX_CARDS * _MOST_PARTS:
            raise mistake("too-many-cards", limit=MAX_CARDS)
        items, start = [], 0
        while start < len(parts):
            longer = range(min(start + 2 * _MOST_PARTS - 1, len(parts)), start + 1, -2)
            end = next(
                (n for n in longer if self.is_whole_name("".join(parts[start:n]))), start + 1
            )
            items.append("".join(parts[start:end]).strip())
            start = end + 1
        return [item for item in items if item]

    def is_whole_name(self, text: str) -> bool:
        if len(text) > _LONGEST_MENTION:
            return False
        name = _without_marks(_without_count(text.strip())[0])[0]
        return any(self.library.get(rest) for _, rest in self._readings(name, None))

    def mention(
        self, text: str, speaker: int | None = None, likely: Likely | None = None
    ) -> Mention:
        """One card with all that is said of it. `speaker` is who "own" refers to."""
        text = " ".join(text.split()).rstrip(".! ")
        if len(text) > _LONGEST_MENTION:
            raise mistake("unknown-card", text=quote(text), hint=WORDS.message("see-cards"))
        if card := self._exact(text):
            return Mention(card)
        counted, copies = _without_count(text)
        name, marks = (counted, []) if self._exact(counted) else _without_marks(counted)
        seat, card = self._owner_and_card(name, speaker, likely)
        mention = Mention(card, copies, seat)
        for mark in marks:
            mention = _marked(mention, mark)
        return mention

    def _exact(self, name: str) -> Card | None:
        return self.library.get(name) or (UNKNOWN if name in words.UNKNOWN_CARD else None)

    def _owner_and_card(
        self, text: str, speaker: int | None, likely: Likely | None
    ) -> tuple[int | None, Card]:
        readings = list(self._readings(text, speaker))
        for seat, name in readings:
            if card := self._exact(name):
                return seat, card
        if self._partial_names:
            for seat, name in reversed(readings):  # "my" is an owner before it is part of a name
                if card := self._by_part(name, likely(seat) if likely else ()):
                    return seat, card
        raise self._unknown(text, readings[-1][1])

    def _readings(self, text: str, speaker: int | None) -> Iterator[tuple[int | None, str]]:
        """The ways to take the text as an owner and a name, the plainest first."""
        yield None, text
        parts = text.split()
        if len(parts) > 1 and parts[0] in words.ARTICLES:
            del parts[0]
            yield None, " ".join(parts)
        for size in range(1, min(self.seating.most_words + 1, len(parts))):
            before, after = " ".join(parts[:size]), " ".join(parts[-size:])
            owner = self.seating.find(re.sub(_POSSESSIVE, "", before))
            if owner is not None or (speaker is not None and before in words.OWN):
                yield speaker if owner is None else owner, " ".join(parts[size:])
            # A single letter is more likely part of a name than a seat.
            if len(after) > 1 and (owner := self.seating.find(after)) is not None:
                yield owner, re.sub(f"(?i) {words.OF}$", "", " ".join(parts[:-size]))

    def _by_part(self, part: str, likely: Sequence[Collection[Card]]) -> Card | None:
        cards = candidates(self.library, part)
        fitting = ([card for card in cards if card in group] for group in likely)
        cards = next(filter(None, fitting), cards)
        if len(cards) > 1:
            more = [WORDS.message("others")] if len(cards) > _MOST_CANDIDATES else []
            raise mistake("ambiguous", text=quote(part), cards=cards[:_MOST_CANDIDATES] + more)
        return cards[0] if cards else None

    def _unknown(self, text: str, name: str) -> BadInputError:
        if self.seating.mentions(text):
            return mistake("player-for-card", text=quote(text))
        owner = re.match(f"(?i)(.+?)['’]s |.+ {words.SURELY_OF} (.+)", name)
        if owner and self.seating.find(owner[1] or owner[2]) is None:
            return self.seating.no_such_seat(owner[1] or owner[2])
        if self._is_two_names(name):
            return mistake("missing-comma", text=quote(name))
        near = suggestions(self.library, quote(name))
        advice = WORDS.message("did-you-mean", options=near) if near else WORDS.message("see-cards")
        return mistake("unknown-card", text=quote(name), hint=advice)

    def _is_two_names(self, text: str) -> bool:
        parts = text.split()[: 2 * _MOST_PARTS]
        halves = ((parts[:size], parts[size:]) for size in range(1, len(parts)))
        return any(
            all(len(candidates(self.library, " ".join(half))) == 1 for half in both)
            for both in halves
        )


def _without_count(text: str) -> tuple[str, int]:
    if not any(map(str.isdigit, text)):
        return text, 1
    if found := re.fullmatch(f"(?i)([0-9]+)(?: ?{words.TIMES} | |{words.TIMES})(.+)", text):
        return found[2], int(found[1])
    if found := re.fullmatch(rf"(?i)(.+) \(?{words.TIMES} ?([0-9]+)\)?", text):
        return found[1], int(found[2])
    return text, 1


def _without_marks(text: str) -> tuple[str, list[str]]:
    marks: list[str] = []
    name, _, last = text.rpartition(" ")
    if name and last.isalpha() and words.EXHAUSTED.get(last):  # the mark without its brackets
        text, marks = name, [last]
    while found := re.search(r"\(([^()]*)\)$|(#[0-9]+)$", text):
        marks += (found[1] or found[2] or "").split(",")
        text = text[: found.start()].rstrip()
    return text, marks


def _marked(mention: Mention, mark: str) -> Mention:
    mark = mark.strip()
    exhausted, side = words.EXHAUSTED.get(mark), words.KEYWORDS.get(mark)
    ordinal = re.fullmatch(f"(?i)[#№]?([1-9][0-9]{{0,2}})-?{words.ORDINAL}", mark)
    ordinal = ordinal or re.fullmatch(r"[#№]([1-9][0-9]{0,2})", mark)
    if exhausted is not None and mention.exhausted is None:
        return mention._replace(exhausted=exhausted)
    if side and mention.side is None:
        return mention._replace(side=side)
    if ordinal and mention.nth is None:
        return mention._replace(nth=int(ordinal[1]))
    raise mistake("unknown-mark", text=quote(mark))
