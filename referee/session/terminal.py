"""Where the interactive referee's lines come from: a person at a terminal, or a pipe."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator

from cardsdb.base.process import is_terminal
from cardsdb.base.terminal import printable
from referee.session.completion import completions
from referee.session.dialogue import LONGEST_LINE, Ask, Dialogue

_MOST_BYTES = 4 * LONGEST_LINE + 4


def line_source(dialogue: Dialogue) -> Ask:
    in_person = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    return _from_person(dialogue) if in_person else _from_pipe


def _from_pipe(prompt: str) -> str | None:
    """Each line is echoed, so that the output reads as a transcript."""
    data = rest = sys.stdin.buffer.readline(_MOST_BYTES)
    while rest and not rest.endswith(b"\n"):  # an overlong line is refused as one line
        rest = sys.stdin.buffer.readline(_MOST_BYTES)
    if not data:
        print(printable(prompt).rstrip())
        return None
    try:
        line = data.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        line = data.decode("cp1251", "replace").strip()
    print(printable(prompt + line[:LONGEST_LINE]).rstrip(), flush=True)
    return line


def _from_person(dialogue: Dialogue) -> Ask:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document

    class LineCompleter(Completer):
        def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
            text = document.text_before_cursor
            lines = completions(text, dialogue.sitting, dialogue.library, dialogue.lang)
            # The menu shows only the part that changes, from the start of a word.
            starts = (n for n in range(len(text) + 1) if n == 0 or text[n - 1] == " ")
            start = max(n for n in starts if all(line.startswith(text[:n]) for line in lines))
            return (Completion(line[start:], start - len(text)) for line in lines)

    session: PromptSession[str] = PromptSession(
        completer=LineCompleter(), complete_while_typing=False, reserve_space_for_menu=5
    )

    pasted: deque[str] = deque()

    def ask(prompt: str) -> str | None:
        if not pasted:
            try:
                text = session.prompt(printable(prompt))
            except EOFError:
                return None
            lines = [line for line in text.splitlines() if line.strip()]
            if len(lines) < 2:
                return "".join(lines)
            pasted.extend(lines)
        print(printable(prompt + pasted[0][:LONGEST_LINE]))
        return pasted.popleft()

    return ask
