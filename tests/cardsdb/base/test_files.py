import io
import os
import stat
import sys

import pytest

from cardsdb.base.files import decode, read_bytes, read_text, write_text
from cardsdb.base.problems import BadInputError

posix_only = pytest.mark.skipif(os.name != "posix", reason="POSIX permissions and links")


def refusal(function, *arguments, **options):
    with pytest.raises(BadInputError) as caught:
        function(*arguments, **options)
    (problem,) = caught.value.problems
    assert problem.message.text("ru") != problem.message.text("en")
    return problem.message.text("en")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1251"]
    + [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")],
)
def test_every_encoding_and_line_end_reads_alike(encoding, newline):
    text = "север: [Одинокий йети]\nmove: west’s\xa0Bee\n"
    assert decode(text.replace("\n", newline).encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp866", "KOI8-R"])
@pytest.mark.parametrize(
    "text", ["north: [Гидритка]", "name: Гена", "НАЗВАНИЕ;СИЛА", "north: [сталерог]"]
)
def test_a_rare_code_page_is_named_and_the_usual_one_is_read(encoding, text):
    with pytest.raises(BadInputError) as caught:
        decode(text.encode(encoding))
    assert encoding in caught.value.problems[0].message.text("en")
    assert decode(text.encode("cp1251")) == text


def test_punctuation_is_not_taken_for_a_rare_code_page():
    assert decode("a: “…” •••".encode("cp1252")) == "a: “…” •••"


def test_western_accents_are_not_taken_for_cyrillic():
    assert decode("name: José’s".encode("cp1252")) == "name: José’s"


def test_a_broken_byte_in_utf8_is_reported_at_its_line():
    with pytest.raises(BadInputError) as caught:
        decode("север\nюг ".encode() + b"\xff")
    assert caught.value.problems[0].line == 2


def test_what_is_not_a_text_file_is_refused(tmp_path):
    assert "no such file" in refusal(read_text, tmp_path / "absent")
    assert "Cannot read" in refusal(read_text, tmp_path)
    assert "not a valid path" in refusal(read_text, "a\0b")
    assert "not a text file" in refusal(decode, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_standard_input_is_read_no_further_than_the_limit(monkeypatch):
    stream = io.BytesIO(b"x" * 9000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    assert "2 kB" in refusal(read_bytes, "-", 2000)
    assert stream.tell() == 2001
    assert read_text("-") == "x" * 6999


def test_a_file_is_overwritten_only_when_asked(tmp_path):
    path = tmp_path / "table.yaml"
    write_text(path, "юг", overwrite=False)
    assert "--force" in refusal(write_text, path, "second", overwrite=False)
    assert path.read_text("utf-8") == "юг"
    write_text(path, "third", overwrite=True)
    assert path.read_text() == "third"
    assert list(tmp_path.iterdir()) == [path]


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    path = tmp_path / "table.yaml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_text(path, "new", overwrite=True)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"


@posix_only
def test_overwriting_keeps_the_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_text(link, "new", overwrite=True)
    assert link.is_symlink()
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == ("new", 0o640)


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    assert "folder does not exist" in refusal(write_text, tmp_path / "a/b", "", overwrite=True)
    assert "it is a folder" in refusal(write_text, tmp_path, "", overwrite=True)
