"""Where in a card something stands, which decides what it can mean and where its fault is shown."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from cardsdb.check.findings import WORDS, Fault, Trail, fault, quoted
from cardsdb.model import Ability
from cardsdb.model.facts import Things

THINGS: tuple[Things, ...] = ("creatures", "cards")


class Place(NamedTuple):
    trail: Trail
    data: Any  # as written: the model cannot tell a default from a key that was left out
    broken: frozenset[Trail]  # the trail to each fault of shape, and every beginning of one
    evolves: bool
    ability: Ability = Ability(())
    granted: bool = False
    it: frozenset[Things] = frozenset()  # what earlier steps may have left

    def __truediv__(self, key: str | int) -> Self:
        data = self.data[key] if isinstance(key, int) else self.data.get(key)
        return self._replace(trail=(*self.trail, key), data=data)

    def entries(self) -> list[Self]:
        return [self / index for index in range(len(self.data or ()))]

    def written(self, *keys: str) -> list[str]:
        return [key for key in self.data if key in keys]

    def is_sound(self, *but: str) -> bool:
        """Whether it is a mapping that fits the schema, what is under these keys aside."""
        keys = self.data.keys() - but if isinstance(self.data, dict) else None
        return keys is not None and self.broken.isdisjoint((*self.trail, key) for key in keys)

    def fault(self, key: str | None, code: str, /, **values: Any) -> Fault:
        """Shown at one of its keys, or with None at the place itself."""
        return fault((*self.trail, key) if key else self.trail, code, key=key, **values)

    def conflict(self, key: str, *keys: str) -> Fault:
        return self.fault(key, "conflicting-keys", keys=quoted(keys))

    def lacks(self, what: str, *keys: str, **values: str) -> Fault:
        subject = WORDS.message(f"subject.{what}", **values)
        return self.fault(None, "missing-key", subject=subject, keys=quoted(keys))

    def not_one_of(self, keys: Sequence[str], what: str) -> list[Fault]:
        given = self.written(*keys)
        if not given:
            return [self.lacks(what, *keys)]
        code = "conflicting-keys.verbs" if what == "step" else "conflicting-keys"
        return [self.fault(second, code, keys=quoted(given)) for second in given[1:2]]

    @property
    def always_on(self) -> bool:
        return "ongoing" in self.ability.kinds and self.ability.when is None

    @property
    def only_a_card(self) -> bool:
        """Whether the ability belongs to a card in a discard pile, with no creature behind it."""
        return self.ability.in_discard or self.ability.when == "enters_discard"

    @property
    def out_of_play(self) -> bool:
        return self.only_a_card or self.ability.kinds == ("destroy",)
