"""The `referee` command, one module for each subcommand.

Start at resolve.py, the shortest way from a file to a printed ruling. output.py and readings.py
hold what several subcommands share.
"""

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import LazyGroup

main = LazyGroup(
    "referee",
    Catalogue("referee", "commands"),
    {
        "ask": "referee.cli.ask:ask",
        "resolve": "referee.cli.resolve:resolve",
        "table": "referee.cli.table:table",
        "serve": "referee.cli.serve:serve",
        "site": "referee.cli.site:site",
        "rules": "referee.cli.rules:rules",
        "examples": "referee.cli.examples:examples",
        "faq": "referee.cli.faq:faq",
        "simulate": "referee.cli.simulate:simulate",
    },
)
