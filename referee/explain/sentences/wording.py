"""One table's wording in one language."""

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import Card
from referee.engine.events import Event, Seen
from referee.engine.table import Move, Table
from referee.explain.sentences import events, nouns
from referee.notation.move_wording import move_text
from referee.notation.seats import player, team
from referee.rulebook.ids import RuleId, cited
from referee.rulebook.teams import team_index

WORDS = Catalogue("referee", "outline")


def counted(text: str, copies: int) -> str:
    return text if copies == 1 else f"{text} ×{copies}"


class Wording:
    def __init__(self, table: Table, lang: str) -> None:
        self.table = table
        self.lang = lang
        self.in_teams = table.mode == "2v2"
        self._clauses: dict[tuple[Event, bool], str] = {}

    def say(self, key: str, **values: object) -> str:
        return WORDS.say(self.lang, key, **values)

    def cited(self, rule: RuleId) -> str:
        return cited(rule, self.table.mode)

    def player(self, seat: int) -> nouns.Person:
        return nouns.person(self.table, seat)

    def seat_name(self, seat: int) -> str:
        return player(self.table, seat).noun(self.lang).nom

    def side(self, seat: int) -> str:
        """The seat's team as the drawing has it, without the word for "team"."""
        players = team(self.table, team_index(seat)).players
        return "–".join(one.noun(self.lang).nom for one in players)

    def owned(self, seat: int, card: Card) -> nouns.Phrase:
        return nouns.owned(card, seat, self.table)

    def label(self, creature: Seen) -> str:
        key = "creature.exhausted" if creature.exhausted else "creature"
        key += ".octonite" * bool(creature.octonite)
        return self.say(key, card=creature.card, power=creature.power, n=creature.octonite)

    def quoted(self, *moves: Move) -> str:
        texts = (move_text(move, self.table, self.lang) for move in moves)
        return ", ".join(self.say("quoted", text=text) for text in texts)

    def clause(self, event: Event, *, brief: bool = False) -> str:
        if (event, brief) not in self._clauses:
            self._clauses[event, brief] = events.clause(event, self.table, self.lang, brief=brief)
        return self._clauses[event, brief]

    def sentence(self, event: Event, *, brief: bool = False) -> str:
        """But for its capital, since a condition may come first."""
        return f"{self.clause(event, brief=brief)}."

    def fate(self, event: Event) -> str | None:
        return events.fate(event, self.table, self.lang)
