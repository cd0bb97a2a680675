import pytest

from cardsdb.check.files import check_paths


def found(tmp_path, text, cards=None):
    (tmp_path / "names.yaml").write_text(text, encoding="utf-8")
    if cards:
        (tmp_path / "cards.yaml").write_text(cards, encoding="utf-8")
    findings = check_paths([tmp_path]).findings
    assert all(
        one.message.text(lang) and one.remedy.text(lang)
        for one in findings
        for lang in ("en", "ru")
    )
    return [(one.code, one.line) for one in findings]


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        (["Gorilion: Лев"], "missing-card"),
        (["Gorillion: Лев", "Гориллион: Тигр"], "duplicate-key"),
        (["Gorillion: Лев", "gorillion: Тигр"], "duplicate-key"),
        (["Gorillion: Лев", "Bee Bear: лев"], "alias-clash"),
        (["Gorillion: Bee Bear"], "alias-clash"),
        (["Gorillion: Мозгитом"], "alias-clash"),
        (["Gorillion: {name: Лев, cases: [Льва, Льву, Льва, Мозгитом, Мозгите]}"], "alias-clash"),
        (["Gorillion: Лев, царь"], "bad-name"),
        (["Gorillion: север"], "bad-name"),
        (["Gorillion: {name: Лев, cases: [Льва]}"], "out-of-range"),
        (["Gorillion: {name: Лев, gender: x}"], "unknown-value"),
        (["Gorillion: {name: Лев, gendr: m}"], "unknown-key"),
        (["Gorillion: {gender: m}"], "missing-key"),
        (["Gorillion: [Лев]"], "wrong-type"),
    ],
)
def test_a_fault_is_found_once_at_its_line(tmp_path, entries, code):
    text = "\n  ".join(["language: ru\nnames:", *entries])
    assert found(tmp_path, text) == [(code, 2 + len(entries))]


def test_two_cards_may_swap_their_names(tmp_path):
    assert found(tmp_path, "language: ru\nnames: {Gorillion: Мозгит, Brain Fly: Гориллион}") == []


def test_names_may_be_for_the_cards_checked_with_them(tmp_path):
    assert found(tmp_path, "language: ru\nnames: {Imp: Бес}", "[{name: Imp, power: 1}]") == []


def test_a_complete_file_names_every_card(tmp_path):
    text = "language: eo\ncomplete: true\nnames: {Gorillion: Gorileono}"
    assert set(found(tmp_path, text)) == {("missing-translation", 3)}


@pytest.mark.parametrize(
    "text", ["names: {Gorillion: X}", "language: ru", "language: ru\nnames: 3"]
)
def test_a_file_without_its_parts_is_refused(tmp_path, text):
    assert len(found(tmp_path, text)) == 1
