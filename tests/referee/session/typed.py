"""Types lines into `referee table`."""

import json

from click.testing import CliRunner

from referee.cli import main


def session(*lines, arguments=()):
    """What was printed after each line, on one line each."""
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(main, ["table", *map(str, arguments)], input=typed)
    assert result.exit_code == 0, result.exception
    return [" ".join(part.partition("\n")[2].split()) for part in result.stdout.split("\n>")[1:]][
        : len(lines)
    ]


def outcomes(file):
    result = CliRunner().invoke(main, ["resolve", str(file), "--format", "json"])
    return [outcome["position"] for outcome in json.loads(result.stdout)["outcomes"]]
