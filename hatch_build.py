"""Puts the parsed form of every YAML file into the wheel, where cardsdb.base.bundled finds it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ParsedData(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from cardsdb.base.bundled import PACKED, ROOT, keep_parsed

        for package in self.build_config.packages:
            for source in (ROOT / package).rglob("*.yaml"):
                entry = Path(self._folder.name, f"{source.relative_to(ROOT)}.parsed")
                keep_parsed(source, entry)
        build_data["force_include"][self._folder.name] = PACKED.as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
        # mypyc builds beside the sources, where its modules would hide every later edit.
        for pattern in build_data["artifacts"]:
            for built in Path(self.root).glob(pattern.lstrip("/")):
                built.unlink()
        for built in Path(self.root).glob("*__mypyc.*"):
            built.unlink()
