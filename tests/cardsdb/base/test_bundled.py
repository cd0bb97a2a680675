import sys

import pytest
import yaml

from cardsdb.base import bundled
from cardsdb.base.bundled import PACKED, bundled_yaml, keep_parsed


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "ROOT", tmp_path)
    path = tmp_path / "words.yaml"
    path.write_text("power: 1")
    return path


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_second_read_parses_nothing(source, monkeypatch):
    bundled_yaml(source)
    monkeypatch.delattr(yaml, "load")
    assert bundled_yaml("words.yaml") == {"power": 1}


def test_an_edit_of_the_same_size_is_seen(source):
    bundled_yaml(source)
    source.write_text("power: 2")
    assert bundled_yaml(source) == {"power": 2}


def test_the_first_read_gives_what_later_ones_do(source):
    source.write_text("1: один", encoding="utf-8")
    assert bundled_yaml(source) == bundled_yaml(source) == {1: "один"}


def test_an_entry_that_is_cut_short_is_replaced(source, tmp_path):
    bundled_yaml(source)
    (entry,) = tmp_path.rglob("*.parsed")
    whole = entry.read_bytes()
    entry.write_bytes(whole[:-3])
    assert bundled_yaml(source) == {"power": 1}
    assert entry.read_bytes() == whole


def test_an_entry_that_cannot_be_written_only_costs_time(source, tmp_path):
    bundled_yaml(source)
    (entry,) = tmp_path.rglob("*.parsed")
    entry.unlink()
    entry.mkdir()
    assert bundled_yaml(source) == {"power": 1}
    assert list(files(tmp_path)) == [source]


def test_a_wheel_reads_what_it_holds_and_writes_nothing(source, tmp_path, monkeypatch):
    keep_parsed(source, tmp_path / PACKED / "words.yaml.parsed")
    (tmp_path / "added.yaml").write_text("power: 3")
    before = files(tmp_path)
    assert bundled_yaml("added.yaml") == {"power": 3}
    monkeypatch.delattr(yaml, "load")
    assert bundled_yaml(source) == {"power": 1}
    assert files(tmp_path) == before


def test_derived_data_is_kept_until_its_code_changes(source, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(bundled, "DERIVED", {"w*.yaml": "scaling"})
    for factor in (2, 30):
        code = f"def derive(data, path): return [path.stem, data['power'] * {factor}]"
        (tmp_path / "scaling.py").write_text(code)
        assert bundled_yaml(source) == ["words", factor]
        del sys.modules["scaling"]
        assert bundled_yaml(source) == ["words", factor]
        assert "scaling" not in sys.modules
