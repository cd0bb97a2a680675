"""The base of the many small types in a union: verbs and events."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, wraps
from inspect import get_annotations
from typing import Self, TypeVar, dataclass_transform

R = TypeVar("R", bound="Record")
T = TypeVar("T")


@cache
def snake_name(name: str) -> str:
    """As data files spell it: `take_control`."""
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


def remembered(fact: Callable[[R], T]) -> Callable[[R], T]:
    """Keeps the result in the record. A cache would compare whole records to find it."""
    name = fact.__name__

    @wraps(fact)
    def recall(record: R) -> T:
        try:
            result: T = record.__dict__[name]
        except KeyError:
            result = record.__dict__[name] = fact(record)
        return result

    return recall


@dataclass_transform(frozen_default=True)
class Record:
    """A frozen dataclass that inherits its methods, and gets its constructor when first made.

    Generating all that for some 130 types would take as long as a whole ruling. A named tuple
    will not do either: it equals one of another type that holds the same values.
    """

    __match_args__: tuple[str, ...] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        fields = tuple(dict.fromkeys([*cls.__match_args__, *get_annotations(cls)]))
        cls.__match_args__ = fields  # type: ignore[misc]

    def __new__(cls, *_values: object, **_named: object) -> Self:
        if "__init__" not in vars(cls):
            for kind in reversed(cls.__mro__[:-2]):
                if "__init__" not in vars(kind):
                    kind.__doc__ = kind.__doc__ or kind.__name__  # or one is worked out, slowly
                    dataclass(kind, eq=False, repr=False)
        return super().__new__(cls)

    @classmethod
    def name(cls) -> str:
        return snake_name(cls.__name__)

    def values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and other.values() == self.values())

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((type(self), self.values()))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), self.values()  # without the hash, which is another in each process

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.values()}"
