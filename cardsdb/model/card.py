"""A card face."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, cast

from cardsdb.base.noun import Noun
from cardsdb.model.verbs import Ability
from cardsdb.model.words import Keyword, Kind


class Side(NamedTuple):
    """A face that a creature is turned to when it is exhausted."""

    keyword: Keyword
    power: int


class Translation(NamedTuple):
    name: Noun
    authority: Literal["printed", "reported", "translated", "user"] = "translated"
    also: tuple[str, ...] = ()  # understood, but never shown

    @property
    def printed(self) -> bool:
        return self.authority == "printed"


class Card:
    """One card face. It never changes, and equals any other with the same facts."""

    def __init__(
        self,
        name: str,
        *,
        set_name: str = "",
        set_id: str = "",
        power: int = 0,
        copies: int | None = None,
        keywords: frozenset[Keyword] = frozenset(),
        abilities: tuple[Ability, ...] = (),
        aliases: tuple[str, ...] = (),
        sides: tuple[Side, ...] = (),
        octonite: int = 0,
        needs: tuple[str, ...] = (),
        translations: Mapping[str, Translation] | None = None,
    ) -> None:
        self.name = name
        self.set_name = set_name
        self.set_id = set_id
        self.power = power
        self.copies = copies
        self.keywords = keywords
        self.abilities = abilities
        self.aliases = aliases
        self.sides = sides
        self.octonite = octonite  # the tokens that it enters play with
        self.needs = needs
        self.translations = dict(translations or {})
        self.names_in: str | None = None  # the language chosen for names, whatever the text is in
        self.next_stage: Card | None = None
        self.first_stage = self
        self.by_kind: dict[Kind, tuple[Ability, ...]] = {}
        for ability in abilities:
            for kind in ability.kinds:
                self.by_kind[kind] = (*self.by_kind.get(kind, ()), ability)
        ongoing = self.by_kind.get("ongoing", ())
        self.ongoing_in_play = [ability for ability in ongoing if not ability.in_discard]
        self.ongoing_in_discard = [ability for ability in ongoing if ability.in_discard]

    @property
    def supported(self) -> bool:
        return not self.needs

    def translation(self, lang: str) -> Translation | None:
        """The name to show in a text of this language, unless it is the English one."""
        chosen = self.names_in in self.translations or self.names_in == "en"
        return self.translations.get(self.names_in if self.names_in and chosen else lang)

    @property
    def rests_on_reviews(self) -> bool:
        return self.supported and ("fast" in self.keywords or "harvest" in self.by_kind)

    def noun(self, lang: str) -> Noun:
        translation = self.translation(lang)
        return translation.name if translation else Noun(self.name)

    def __eq__(self, other: object) -> bool:
        if type(other) is not Card or other.name != self.name:
            return False
        return other is self or other._facts() == self._facts()

    def _state(self) -> dict[str, object]:
        return cast(dict[str, object], self.__getstate__())  # compiled, it has no `vars`

    def _facts(self) -> dict[str, object]:
        return {**self._state(), "first_stage": self.first_stage.name}

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> str | tuple[object, ...]:
        return "UNKNOWN" if self is UNKNOWN else (Card, (self.name,), self._state())

    def __repr__(self) -> str:
        return f"<{self.name}>"


UNKNOWN: Final = Card("unknown")
