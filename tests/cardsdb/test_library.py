import pytest

from cardsdb.library import Library, library_with, parse_set

LINE = {
    "set": "Insects",
    "id": "insects",
    "cards": [
        {"name": "Moth", "power": 3, "ru": "Мотылёк"},
        {"name": "Egg", "power": 1, "evolves_to": "grub"},
        {"name": "Grub", "power": 2, "evolves_to": "Moth", "aliases": ["Larva"]},
    ],
}


@pytest.mark.parametrize("asked_first", ["Egg", "larva", "мотылек"])
def test_an_evolution_line_is_whole_whichever_stage_is_asked_for(asked_first):
    library = Library([parse_set(LINE)])
    card = library.get(asked_first)
    moth, egg, grub = library.cards
    assert card in library.cards
    assert [stage.next_stage for stage in (egg, grub, moth)] == [grub, moth, None]
    assert {stage.first_stage for stage in library} == {egg}


def test_a_card_file_may_hold_the_russian_name_itself_and_it_replaces_ours():
    cards = [{"name": "Bee Bear", "power": 8, "ru": "Медвепчёл"}, {"name": "Brain Fly", "power": 4}]
    library = library_with([{"id": "first-contact", "set": "First Contact", "cards": cards}])
    bear, fly = library.sets[0].cards
    assert [card.noun("ru").in_case("ins") for card in (bear, fly)] == ["Медвепчёл", "Мозгитом"]
