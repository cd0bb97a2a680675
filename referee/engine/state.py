"""A game in progress, from a table and back to one."""

from typing import Literal

from cardsdb.model import UNKNOWN, Ability, Card, verbs
from cardsdb.model.facts import Restricted, harvest_bans, restricted
from cardsdb.model.words import Happening, Keyword, Scope, Zone
from cardsdb.seating import seating
from referee.engine.board import Bar, Board, Layer
from referee.engine.events import Event
from referee.engine.pieces import Creature, Effect, Held, Player, Standing
from referee.engine.table import Area, InPlay, Table
from referee.rulebook.readings import QuestionId, reading_in
from referee.rulebook.teams import same_team

# A part of the table, or an open question, that made a difference; with its seat, if it has one.
Consulted = tuple[
    Literal[Zone, QuestionId, "area", "life", "mindbugs", "starting_mindbugs", "turn"], int | None
]


class Game:
    """A `thorough` game also stops at decisions with one answer, since moves may state them.

    Events are recorded only while `log` is a list.
    """

    __slots__ = (  # past 30 attributes, CPython reads those in a dictionary slowly
        "_creatures_made", "_seating", "any_action", "any_octonite", "anyone_out", "bars", "board",
        "chains", "consulted", "draws_held_up", "fast", "fought", "gifts", "lasting", "life", "log",
        "must_attack", "nested", "next_up", "offered", "on_hold", "players", "removed", "seats",
        "table", "thorough", "to_turn", "turn", "unused", "waiting", "watchers", "winner", "work",
    )  # fmt: skip

    def __init__(self, table: Table, *, thorough: bool = False) -> None:
        self.table = table
        self.thorough = thorough
        self.log: list[Event] | None = None
        self.consulted: set[Consulted] = set()
        self.work = 0  # cards looked at, so that a driver can bound what a huge table costs
        self.seats = len(table.areas)
        self._seating = seating(self.seats)
        self.players = [Player(area, seat in table.out) for seat, area in enumerate(table.areas)]
        self.anyone_out = bool(table.out)
        self.life = list(table.life)
        self.turn = table.turn or 0
        self.winner = table.winner
        self.unused = list(table.unused)
        self.removed: list[Card] = []  # set aside, or gone with a player who is out
        self.offered: Card | None = None  # played, and waiting for the Mindbug offer to end

        self.waiting: list[Effect] = []
        self.next_up: list[Effect] = []  # these go before the waiting effects, in order
        self.nested: list[Card] = []  # the effects that have broken into one another
        self.on_hold: list[Effect] = []  # broken into, or about to break in
        self.to_turn: list[Creature] = []  # just exhausted, with a side still to choose
        self.must_attack: list[Creature] = []
        self.fast: list[tuple[Creature, int]] = []  # just played, and for which seat
        self.any_octonite = bool(table.harvested)  # whether a creature has had tokens
        self.any_action = False  # whether one has had an Action, or could evolve into one
        self.fought: list[Creature] = []  # those with something to forget when the turn ends
        self.lasting: list[Standing[verbs.Lasting]] = []
        self.draws_held_up: set[int] = set()  # the seats whose hand a card keeps from refilling
        self.chains = 0  # how many times the game has started on its waiting effects

        self.board: Board | None = None  # set to None on any change; see ongoing.board_of
        self.gifts: dict[Layer | Keyword, list[Standing[verbs.Give]]] = {}
        self.bars: dict[Restricted, list[Bar]] = {}
        self.watchers: dict[Happening, list[Effect]] = {}
        self._creatures_made = 0
        for seat, area in enumerate(table.areas):
            for written in area.creatures:
                self._restore(written, seat)
        for card in table.harvested:
            for ability in card.abilities:
                effect = Effect(self.turn, card, None, ability, "harvest")
                self.lasting += [Standing(effect, ban) for ban in harvest_bans(ability)]
        self.reindex()

    def add_creature(self, card: Card, seat: int) -> Creature:
        self._creatures_made += 1
        creature = Creature(card, seat, self._creatures_made)
        self.players[seat].creatures.append(creature)
        if "action" in card.by_kind or card.next_stage:
            self.any_action = True
        return creature

    def _restore(self, written: InPlay, seat: int) -> None:
        creature = self.add_creature(written.card, seat)
        _, creature.exhausted, creature.boost, creature.side, creature.aside, _ = written
        creature.octonite = written.tokens
        self.any_octonite |= bool(written.tokens)
        if written.boost or written.side or written.aside:
            creature.reread()
            self.removed += [card for _, card in written.aside]

    def creatures(self) -> list[Creature]:
        return [creature for player in self.players for creature in player.creatures]

    def seats_meant(self, word: Scope, seat: int, chosen: int | None = None) -> tuple[int, ...]:
        """Whether they are out or not."""
        return (chosen,) if chosen is not None and word == "opponent" else self._seating[word][seat]

    def seats_of(self, word: Scope, seat: int, chosen: int | None = None) -> tuple[int, ...]:
        """The players that a word means. One who is out counts only when chosen."""
        if chosen is None and not self.anyone_out:
            return self._seating[word][seat]
        meant = self.seats_meant(word, seat, chosen)
        return tuple(other for other in meant if not self.players[other].out or other == chosen)

    def left_of(self, seat: int, among: Scope) -> tuple[int, ...]:
        """The left neighbour. `among` is who could stand in for one who is out."""
        left = self.seats_of("left", seat)
        if not left and self.reading("left-when-out") == "next":
            return self.seats_of(among, seat)[:1]
        return left

    def is_turn_of(self, seat: int) -> bool:
        if self.turn != seat and same_team(self.turn, seat):
            return self.reading("your-turn") == "team"
        return self.turn == seat

    def unsettled(self) -> bool:
        """Whether an effect, a choice of side or a draw is still due."""
        return bool(self.waiting or self.next_up or self.to_turn or self.draws_held_up)

    def reading(self, question: QuestionId) -> str:
        self.consulted.add((question, None))
        return reading_in(self.table.readings, question)

    def pile(self, seat: int, zone: Zone) -> list[Card]:
        if zone == "discard":
            return self.players[seat].discard
        if zone == "unused" or zone == "aside":
            return self.unused if zone == "unused" else self.removed
        return self.players[seat].hand if zone == "hand" else self.players[seat].deck

    def deck_of(self, seat: int) -> list[Held]:
        """A deck has an order, so it matters which copy leaves it, unless they lie together."""
        found: list[Held] = []
        for depth, card in enumerate(self.players[seat].deck):
            together = found and found[-1].card == card
            found.append(found[-1] if together else Held(seat, "deck", card, None, depth))
        return found

    def name_unknown(self, held: Held, card: Card) -> Held:
        """Learn which card an unknown one is."""
        if held.under is not None:
            boost = list(held.under.boost)
            boost[boost.index(UNKNOWN)] = card
            held.under.boost = tuple(boost)
        else:
            pile = self.pile(held.seat, held.zone)
            pile[pile.index(UNKNOWN, held.depth)] = card
        self.changed(card.ongoing_in_discard)
        return held.as_card(card)

    def changed(self, ongoing: list[Ability]) -> None:
        """Call when a card has moved, with those of its abilities that this starts or stops."""
        self.board = None
        if ongoing:
            self.reindex()

    def reindex(self) -> None:
        """List the ongoing abilities now in force, so that no query has to search for them."""
        self.board = None
        self.gifts, self.bars, self.watchers = {}, {}, {}
        for entry in self.lasting:
            self._index(entry.effect, entry.verb, entry.creatures, entry.bonus)
        for seat, player in enumerate(self.players):
            for creature in player.creatures:
                for ability in creature.card.ongoing_in_play:
                    self._bring_in(Effect(seat, creature.card, creature, ability, "ongoing"))
            for card in player.discard:
                for ability in card.ongoing_in_discard:
                    if self._pile_works(player, ability.when):
                        self._bring_in(Effect(seat, card, None, ability, "ongoing"))

    def _bring_in(self, effect: Effect) -> None:
        if happening := effect.ability.when:
            self.work += 4
            self.watchers.setdefault(happening, []).append(effect)
            return
        for step in effect.ability.steps:
            if isinstance(step.verb, verbs.Lasting):
                self._index(effect, step.verb, None, 0)

    def _index(
        self, effect: Effect, verb: verbs.Lasting, fixed: tuple[Creature, ...] | None, bonus: int
    ) -> None:
        self.work += 4
        if isinstance(verb, verbs.Give):
            gift = Standing(effect, verb, fixed, bonus)
            for layer in _given(verb):
                self.gifts.setdefault(layer, []).append(gift)
        else:
            for deed in restricted(verb):
                self.bars.setdefault(deed, []).append(Standing(effect, verb, fixed))

    def _pile_works(self, player: Player, trigger: Happening | None) -> bool:
        return not player.out or (trigger is None and self.reading("out-discard") == "active")

    def harvested(self) -> tuple[Card, ...]:
        return tuple(
            dict.fromkeys(one.effect.card for one in self.lasting if one.creatures is None)
        )

    def fits_a_table(self) -> bool:
        """Of all that lasts for the turn, a table holds only what a Harvest has banned."""
        return all(one.creatures is None for one in self.lasting)

    def position(self) -> Table:
        return self.table._replace(
            areas=tuple(map(self._area, range(self.seats))),
            life=(self.life[0], self.life[1]),
            turn=self.turn if self.winner is None else None,
            out=frozenset(seat for seat, player in enumerate(self.players) if player.out),
            winner=self.winner,
            unused=tuple(self.unused),
            moves=(),
            harvested=self.harvested() if self.winner is None else (),
            defaults=frozenset(),
        )

    def _area(self, seat: int) -> Area:
        player = self.players[seat]
        creatures = [creature.written() for creature in player.creatures]
        if self.offered is not None and seat == self.turn:
            creatures.append(InPlay(self.offered))
        return Area(
            self.table.areas[seat].name,
            tuple(creatures),
            tuple(player.hand),
            tuple(player.deck),
            tuple(player.discard),
            player.mindbugs,
            self.table.areas[seat].gender,
        )


def _given(give: verbs.Give) -> list[Layer | Keyword]:
    given: list[Layer | Keyword] = [] if give.bonus is None else ["power"]
    if give.keywords:
        given += ("copied keywords" if give.copied_from else "keywords", *give.keywords)
    return [*given, "abilities"] if give.ability else given
