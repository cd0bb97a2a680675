"""Mends click's completion scripts for fish and zsh."""

from click.shell_completion import FishComplete, ZshComplete, add_completion_class


class _Fish(FishComplete):
    """A suggestion may hold commas of its own."""

    source_template = FishComplete.source_template.replace('split ","', 'split --max 1 ","')


class _Zsh(ZshComplete):
    """A bare zsh has not loaded its completion system."""

    source_template = ZshComplete.source_template.replace(
        "    compdef ",
        "    (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }\n    compdef ",
    )


def mend_completion() -> None:
    add_completion_class(_Fish)
    add_completion_class(_Zsh)
