"""The whole check, from paths to findings."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardsdb.base.bundled import ROOT
from cardsdb.base.files import STDIN, read_text
from cardsdb.base.nodes import MapNode, Node, Scalar
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.yamlnodes import Repeat, parse_with_repeats
from cardsdb.check.findings import HARMLESS_TO_RULINGS, UNREADABLE, WORDS, Fault, Finding, shortened
from cardsdb.check.naming import Names
from cardsdb.check.overlays import overlay_faults
from cardsdb.check.reading import Reading
from cardsdb.check.sets import set_faults
from cardsdb.check.shape import shape_faults
from cardsdb.library import SETS, CardSet, builtin_library, library_with
from cardsdb.model.parse import Data
from cardsdb.names import name_key

_SUFFIXES = (".yaml", ".yml", ".json")
_EXCERPT = 120


class Report(NamedTuple):
    findings: list[Finding]
    sets: list[Data]  # one for each file that could be read; safe to parse only without findings
    overlays: list[Data]  # likewise, for each names file


class File:
    """A file read by one of our schemas, which knows where to show a fault."""

    def __init__(
        self, path: str, root: Node, schema: str, text: str = "", repeats: Sequence[Repeat] = ()
    ) -> None:
        self.path = path
        self.reading = Reading(root, schema, repeats)
        self.data: dict[str, Any] = self.reading.data
        self.misshapen = shape_faults(self.data, schema)
        self.flaws = [*self.reading.faults, *self.misshapen]
        self._lines = text.split("\n")

    def placed(self, faults: Iterable[Fault]) -> list[Finding]:
        findings = map(self._finding, faults)
        return sorted(findings, key=lambda found: (found.line or 0, found.column or 0, found.code))

    def _finding(self, fault: Fault) -> Finding:
        node = self.reading.node_of(fault)
        place = (self.path, node.line, node.column, self._card_of(fault))
        return _with_source(Finding(fault.code, fault.message, fault.remedy, *place), self._lines)

    def _card_of(self, fault: Fault) -> str | None:
        if len(fault.trail) < 2 or fault.trail[0] != "cards":
            return None
        card = self.data["cards"][fault.trail[1]]
        name = card.get("name") if isinstance(card, dict) else None
        return shortened(name) if name and isinstance(name, str) else None


class CardFile(File):
    def __init__(
        self, path: str, root: Node, text: str = "", repeats: Sequence[Repeat] = ()
    ) -> None:
        if isinstance(root, Scalar):
            raise BadInputError(Problem(WORDS.message("unreadable.no-cards"), path, root.line))
        super().__init__(path, _as_set(root), "cards", text, repeats)
        self._faults, self._entries = set_faults(self.data, self.misshapen)
        self.set = {**self.data, **self._identity()}

    def _identity(self) -> dict[str, str]:
        given = {key: self.data.get(key) for key in ("set", "id")}
        usable = {key: text for key, text in given.items() if text and isinstance(text, str)}
        name = usable.get("set") or ("cards" if self.path == STDIN else Path(self.path).stem)
        slug = "-".join(re.findall(r"[^\W_]+", name.lower())) or "cards"
        return {"set": " ".join(name.split()), "id": usable.get("id", slug)}

    def replaces(self, ours: CardSet) -> bool:
        """An edited copy keeps the id, and the set's name or one of its cards."""
        if self.data.get("id") != ours.id:
            return False
        names = {name_key(entry.sound.get("name", "")) for entry in self._entries}
        return self.set["set"] == ours.name or any(name_key(c.name) in names for c in ours.cards)

    def findings(self, names: Names) -> list[Finding]:
        faults = [*self.flaws, *self._faults, *names.claim_set(self.set)]
        faults += names.claim_cards(self._entries, self.set["set"])
        return self.placed(faults)


def check_paths(paths: Sequence[str | Path], names: Sequence[str] = ()) -> Report:
    """Check files, and the card files in folders, against each other and the built-in sets.

    A names file is known by its keys, or by being one of `names`.
    """
    findings: list[Finding] = []
    files: list[CardFile] = []
    overlays: list[File] = []
    names = list(_expanded(names))
    for path in [*_expanded(map(str, paths)), *names]:
        text = ""
        try:
            text = _text_of(path)
            root, repeats = parse_with_repeats(text, path)
            if path in names or _holds_names(root):
                overlays.append(_names_file(path, root, text, repeats))
            else:
                files.append(CardFile(path, root, text, repeats))
        except BadInputError as error:
            lines = text.split("\n")
            findings += (_with_source(_unreadable(p, path), lines) for p in error.problems)
    findings += [
        *check_files(files),
        *(one for file in overlays for one in file.placed(file.flaws)),
    ]
    sets: list[Data] = [file.set for file in files]
    laid: list[Data] = [file.data for file in overlays]
    if all(found.code in HARMLESS_TO_RULINGS for found in findings):
        for place, file in enumerate(overlays):
            library = library_with(sets, laid[:place], file.data["language"])
            findings += file.placed(overlay_faults(file.data, library))
    return Report(findings, sets, laid)


def _names_file(path: str, root: Node, text: str, repeats: Sequence[Repeat]) -> File:
    if not isinstance(root, MapNode):
        raise BadInputError(Problem(WORDS.message("unreadable.no-names"), path, root.line))
    file = File(path, root, "names", text, repeats)
    if isinstance(lang := file.data.get("language"), str):
        file.data["language"] = key if len(key := name_key(lang)) == 2 else lang.lower()
    return file


def _keys(root: Node) -> set[str]:
    return {name_key(key.text) for key, _ in root.pairs} if isinstance(root, MapNode) else set()


def _holds_names(root: Node) -> bool:
    return bool(_keys(root) & {"names", "language"}) and not _keys(root) & {"cards", "power"}


def _as_set(root: Node) -> Node:
    """A list of cards, or one card, stands for a set that holds nothing else."""
    is_card = "cards" not in _keys(root) and _keys(root) & {"power", "abilities"}
    if isinstance(root, MapNode) and not is_card:
        return root
    return MapNode(((Scalar("cards", False, root.line, root.column), root),), 1, 1)


def check_files(files: Sequence[CardFile]) -> list[Finding]:
    names = Names(ours for ours in _rivals(files) if not any(f.replaces(ours) for f in files))
    return [finding for file in files for finding in file.findings(names)]


def _rivals(files: Sequence[CardFile]) -> Sequence[CardSet]:
    """Our own sets are not loaded while they are all being checked: they may be broken."""
    checked = {os.path.realpath(file.path) for file in files}
    ours = (os.path.realpath(path) for path in (ROOT / SETS).glob("*.yaml"))
    return () if not files or checked.issuperset(ours) else builtin_library().sets


def _expanded(paths: Iterable[str]) -> Iterable[str]:
    """Each file once. A folder with no card file stays as it is, to be reported."""
    files: dict[str, str] = {}
    for path in paths:
        for file in _card_files(path) or [path]:
            files.setdefault(file if "\0" in file else os.path.realpath(file), file)
    return files.values()


def _card_files(folder: str) -> list[str]:
    try:
        children = sorted(Path(folder).iterdir()) if folder else []
    except (OSError, ValueError):
        return []
    visible = (child for child in children if not child.name.startswith("."))
    return [str(child) for child in visible if child.suffix.lower() in _SUFFIXES]


def _text_of(path: str) -> str:
    if os.path.isdir(path):
        raise BadInputError(Problem(WORDS.message("unreadable.folder"), path))
    return read_text(path)


def _unreadable(problem: Problem, path: str) -> Finding:
    remedy = WORDS.message("unreadable.fix")
    return Finding(UNREADABLE, problem.message, remedy, path, problem.line, problem.column)


def _with_source(finding: Finding, lines: Sequence[str]) -> Finding:
    if finding.line is None or finding.line > len(lines):
        return finding
    line, column = lines[finding.line - 1], finding.column or 1
    start = 0 if column < _EXCERPT else column - _EXCERPT // 2
    before, after = "…" * (start > 0), "…" * (len(line) > start + _EXCERPT)
    source = before + line[start : start + _EXCERPT].rstrip() + after
    return finding._replace(source=source or None, source_column=column - start + len(before))
