import pytest

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.problems import BadInputError
from cardsdb.library import SETS, builtin_library
from cardsdb.user_cards import load_library


def library_of(folder, text, encoding="utf-8"):
    (folder / "Forest Folk.yaml").write_text(text, encoding=encoding)
    return load_library([str(folder)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_bare_list_joins_our_cards_under_its_files_name(tmp_path, encoding):
    library = library_of(tmp_path, "- {name: Imp, ru: Бесёнок, power: '3'}", encoding)
    imp = library.get("бесенок")
    assert (imp.name, imp.power, imp.set_name, imp.set_id) == (
        "Imp",
        3,
        "Forest Folk",
        "forest-folk",
    )
    assert [card.name for card in library] == [card.name for card in (*builtin_library(), imp)]


def test_an_edited_copy_replaces_our_set(tmp_path):
    text = (bundled_folder(SETS) / "01-first-contact.yaml").read_text(encoding="utf-8")
    library = library_of(tmp_path, text.replace("power: 10", "power: 11"))
    assert library.get("Gorillion").power == 11
    assert len(library.cards) == len(builtin_library().cards)


def test_findings_that_change_no_ruling_do_not_stop_the_load(tmp_path):
    text = "{copies: 9, cards: [{name: Imp, ru: Бес, power: 1}, {name: Elf, power: 2}]}"
    assert library_of(tmp_path, text).get("Elf").power == 2


def test_other_findings_are_all_reported_with_their_lines(tmp_path):
    with pytest.raises(BadInputError) as refusal:
        library_of(tmp_path, "- {name: Imp, powr: 1}\n- {name: Gorillion, power: 2}")
    first, second = refusal.value.problems
    assert (first.line, second.line) == (1, 2)
    assert "Did you mean `power`? [unknown-key]" in first.message.text("en")


def test_needs_that_older_files_had_to_list_still_open(tmp_path):
    harvest = "abilities: {kind: harvest, do: {gain_life: {amount: 1}}}"
    (tmp_path / "old.yaml").write_text(f"""
- {{name: Quick Imp, power: 1, keywords: [fast], needs: [fast]}}
- {{name: Ripe Imp, power: 1, needs: [harvest], {harvest}}}
""")
    library = load_library([tmp_path / "old.yaml"])
    assert [library.get(name).needs for name in ("Quick Imp", "Ripe Imp")] == [(), ("harvest",)]
