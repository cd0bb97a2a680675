"""Questions that differ by a word or two, and whose answers differ by the rules."""

import pytest

import referee


def answer_to(text):
    return referee.ask(text, lang="en" if text.isascii() else "ru").answer


@pytest.mark.parametrize(
    ("frame", "yes", "no"),
    [
        ("can I mindbug on {} turn?", "left's", "my own"),
        ("can my partner block on {} turn?", "right's", "my"),
        ("does {} go after me?", "left", "right"),
        ("does {} block after {}?", "right/left", "left/right"),
        ("can {} block gorillion and survive?", "rhino turtle", "spider owl"),
        ("can werewolf kill killer bee by {} it?", "hunting", "blocking"),
        ("is werewolf an 8 {} my turn?", "on", "after"),
        ("is my partner's werewolf 8 on {} turn?", "his", "my"),
        ("is rhino turtle exhausted by {}?", "gorillion", "brain fly"),
        ("does yeti get +5 if it is {}?", "alone", "not alone"),
        ("does kanga kill my owl if {} mindbugs it?", "left", "my partner"),
        ("does toad trigger when it kills {}?", "killer bee", "brain fly"),
        ("am I out if I have {}?", "only a mindbug", "no hand but creatures"),
        ("left attacks and my partner {}, can I{}?", "doesn't block/", "blocks/ block too"),
        ("can luchataur attack again after killing {}?", "killer bee", "axolotl"),
        ("can {} block if I have elephantopus?", "gorillion", "owl"),
        ("does their sharky get sneaky from {} owl?", "my", "their own"),
        ("does deathweaver stop {} from stealing?", "brain fly", "harpy"),
        ("can {} block {}?", "sneaky/non sneaky", "non sneaky/sneaky"),
        ("do {} lose a life if {} blocks?", "they/nobody", "we/my partner"),
        ("must {} take a creature?", "brain fly", "harpy"),
        ("can {} block first when I attack?", "left", "right"),
        ("can I block sneaky if I have a {} creature?", "sneaky", "tough"),
        ("can a {} creature hunt?", "hunter", "sneaky"),
        ("I have {}, can barrel block bee bear?", "shield bugs", "gorillion"),
        ("do we lose if {} of us {} out?", "both/are", "only one/is"),
        ("я хожу ещё раз, если {}?", "мою карту перехватили", "использовал мозгохват"),
        ("do they win if {} have 0 life?", "we", "they"),
        ("is yeti a 10 if it's {}?", "my only creature", "not alone"),
        ("{} I block if I can?", "may", "must"),
        ("can I mindbug {}?", "a card", "a blocker"),
        ("{} аксолотля, мы лечимся?", "забрал мозгохватом", "левый перехватил моего"),
        ("я выбираю кого убьёт {}?", "моя жаба", "жаба левого"),
        ("I have sharky and {} has owl, is it sneaky?", "left", "my partner"),
        ("{} is blocked by bee bear, does it survive?", "gorillion", "killer bee"),
        ("does my werewolf beat left's killer bee on {} turn?", "my", "his"),
        ("does urchin hurler help my {}?", "attackers", "blockers"),
        ("can I be blocked by {}?", "right", "my partner"),
        ("левый выбыл, после меня ходит {}?", "напарник", "правый"),
        ("истощённый {} яд?", "сохраняет", "теряет"),
        ("гориллион выживет против {}?", "лучатавра", "паукосовы"),
        ("гоблин получает +6 {} мой ход?", "в", "не в"),
        ("жуки дают +1 {}?", "гориллиону", "себе"),
        ("эффект атаки срабатывает {}?", "если атаку заблокируют", "при блоке"),
        ("у {} 0 жизней, они выиграли?", "нас", "них"),
        ("{} elephantopus, can I block with my owl?", "I steal left's", "left steals my"),
        ("{} left's elephantopus, can I block with owl?", "my partner kills", "I am hit by"),
        (
            "{} after {}, do we gain life?",
            "left plays deathweaver/I play axolotl",
            "I play axolotl/left plays deathweaver",
        ),
        ("does killer bee win if they have {} life?", "1", "2"),
        ("does kanga kill my creatures if {} mindbugs it?", "left", "my partner"),
        ("left has {}, I play tiger squirrel, does it die?", "gorillion", "owl"),
        (
            "left has scorpion, I play kanga, my partner plays {}, does the scorpion die?",
            "kanga",
            "axolotl",
        ),
        ("can I block a hunter {}?", "if it doesn't hunt", "that hunts my partner's creature"),
        (
            "does giraffodile draw cards if {}?",
            "I have 2 cards in my discard",
            "my discard is empty",
        ),
        ("{} умерла, я забираю существ?", "моя гарпия", "гарпия левого"),
        ("{} умерла, цель выбираю я?", "моя жаба", "жаба левого"),
        ("гарпия срабатывает когда {}?", "погибает", "убивает"),
        ("левый {}, мою карту ещё могут перехватить?", "не перехватил", "уже перехватил"),
        ("у напарника есть мозгохваты, у меня нет, {} перехватить?", "он может", "я могу"),
        ("бочка крадёт {}?", "две карты", "три карты"),
        ("гиеникс выходит из сброса напарника когда {} жизнь?", "мы теряем", "они теряют"),
        (
            "I attack with bee bear. only {} has a creature with power 7. can left block?",
            "left",
            "right",
        ),
        ("{} choose which card I discard to extorter?", "do I", "do they"),
        ("{} choose which card left discards to extorter?", "does left", "do I"),
        ("{}, can I grab right's card?", "I have a mindbug", "both my mindbugs are spent"),
        ("{} выбирает цель для моей жабы?", "я", "противник"),
        ("щитоносцы дают бонус {}?", "моим существам", "себе"),
        ("я атакую кенгой, левый блокирует {}, она умрёт?", "гориллионом", "мозгитом"),
        ("does {} trigger twice?", "a frenzy creature's attack effect", "toad"),
        ("left has {} and killer bee, my harpy dies, can I take both?", "owl", "shield bugs"),
        ("does deathweaver stop {}?", "axolotl", "toad when it dies"),
        ("мозгитом забрал {}, он живучий?", "сломинога", "гориллиона"),
        ("атакую вышибивнем, {} карту?", "противник выбирает", "я выбираю"),
        ("only {} has mindbugs. I play gorillion. can right mindbug it?", "right", "left"),
        ("I used {}. left plays gorillion. can I mindbug it?", "one mindbug", "two mindbugs"),
        ("if neither opponent blocks, do {} lose a life?", "they", "we"),
        ("I have {}. does it have frenzy?", "only yeti", "one creature besides yeti"),
        ("does harpy trigger when she is {}?", "defeated", "discarded"),
        ("{} tiger squirrel have to kill if there is {}?", "does/a target", "does/only an owl"),
        ("я атаковал {}, могу я после этого атаковать снова?", "лучатавром", "гориллионом"),
        ("{} перехвачен {}, мы получаем жизни?", "аксолотль левого/мной", "мой аксолотль/левым"),
    ],
)
def test_the_answer_turns_with_the_words(frame, yes, no):
    answers = [answer_to(frame.format(*words.split("/"))) for words in (yes, no)]
    assert [(one["match"], one["value"]) for one in answers] == [("exact", True), ("exact", False)]


@pytest.mark.parametrize(
    "text",
    [
        "can I draw instead of attacking?",
        "can I mindbug for free?",
        "does killer bee trigger each turn?",
        "does harpy trigger on attack?",
        "does toad trigger if it survives?",
        "does shark dog kill bee bear when bee bear attacks?",
        "does kanga kill an owl that is played after it?",
        "do I pick the blocker when left's hunter attacks?",
        "right attacks, I don't block. do we lose life immediately?",
        "I discard 2 cards, how many do I draw?",
        "I play shark dog, does it kill left's gorillion?",
        "does kanga beat mermaid?",
        "does sneaky deal extra damage?",
        "do shield bugs work only on my turn?",
        "can only right mindbug my card?",
        "can every creature block owl?",
        "do I pick the cards for barrel?",
        "гарпия может забрать больше двух существ?",
        "does kanga kill all enemy creatures?",
        "can brain fly take any creature?",
        "must toad kill an enemy creature?",
        "can toad kill nothing?",
        "can squirrel only kill right's creatures?",
        "does ferret bomber discard from the deck?",
        "can I pick the blocker without hunter?",
        "does kanga affect everyone?",
        "does kanga kill an owl played later?",
        "можно одолжить мозгохват у партнёра?",
        "can I choose not to use tough?",
        "does deathweaver stop yeti from getting +5?",
        "is life shared with the opponents?",
        "мозгит забирает существо в руку?",
        "снайпер снимает жизнь при розыгрыше?",
        "при равной силе побеждает атакующий?",
        "can we block each other?",
        "турбожук срабатывает когда его атакуют?",
        "бочка может украсть мозгохват?",
        "колода пустая, я беру карту?",
        "мозгит может забрать любое существо?",
        "is my gorillion safe from left's brain fly?",
        "we are down one life. left plays killer bee. do we lose?",
        "can I mindbug at any time?",
        "can I play a card face down?",
        "я украл гориллиона мозгитом, левый ходит ещё раз?",
        "I attack with luchataur twice. both are blocked. do they lose life?",
        "does kangasaurus kill spider owl if it belongs to my partner?",
        "can right block instead of the hunted creature?",
        "is rhino turtle immune to poison?",
        "can I mindbug a mindbugged card?",
        "кенгузавр убивает всех?",
        "shark dog attacks, does the effect happen after blocking?",
        "моя тигробелка уже на столе, она убьёт гориллиона?",
        "жаба убьёт бочку в бою?",
        "мой хомяколев мешает атаковать существам напарника?",
        "убитое существо идёт в сброс убившего?",
        "my toad dies. I kill left's toad. can I kill a second creature?",
    ],
)
def test_a_no_is_never_given_as_a_sure_yes_for_a_word_that_was_dropped(text):
    answer = answer_to(text)
    assert answer["match"] == "closest" or answer["value"] is False


@pytest.mark.parametrize(
    "text",
    [
        "can shark dog kill ferret bomber?",
        "I block bee bear with gorillion, do I win?",
        "do I still get my turn if I mindbug?",
        "do I keep my creatures if left is out?",
        "does gorillion survive if toad blocks it?",
        "can I steal back my gorillion with brain fly?",
        "can my partner block sneaky if I have no sneaky?",
        "украденный вышибивень работает?",
        "я атаковал, напарник может атаковать в свой ход?",
        "живучего можно убить?",
        "do we keep playing at 1 life?",
        "can I attack with a stolen creature?",
        "can I attack with the creature I took with harpy?",
        "does shark dog beat gorillion?",
        "does shark dog survive hunting tiger squirrel?",
        "we have 3 life and turbo bug attacks, do we go to 1?",
        "I have owl and kanga is played, does my owl die?",
        "does hydra affect my partner?",
        "перехваченное существо остаётся у меня навсегда?",
        "правый атакует бочкой, напарник блокирует гориллионом, он может украсть мои карты?",
    ],
)
def test_nor_is_a_yes_given_as_a_sure_no(text):
    answer = answer_to(text)
    assert answer["match"] == "closest" or answer["value"] is not False


@pytest.mark.parametrize(
    ("text", "caveat"),
    [
        ("if I don't block, do we lose life?", "the other defender"),
        ("can shark dog kill killer bee?", "a fight between the two"),
        ("how much life does an unblocked luchataur cost them?", "for one attack"),
        ("must I block a hunter?", "only if the Hunter picks"),
        ("does my gorillion beat scorpion if it is exhausted?", "Both creatures are defeated"),
        ("can gorillion block shark dog?", "has removed it by then"),
        ("I attack with luchataur, left blocks with toad, can I attack again?", "picks another"),
        ("does deathweaver only stop left?", "same holds for the other player"),
        ("left didn't mindbug, is my turn over?", "nobody else Mindbugs"),
        ("does kanga kill my partner's owl?", "left's Kangasaurus Rex will defeat"),
    ],
)
def test_what_the_answer_takes_for_granted_is_said(text, caveat):
    assert caveat in answer_to(text)["text"]


def test_a_no_is_not_sure_where_it_would_be_yes_of_the_other_card():
    answer = answer_to("left has gorillion, I attack with shark dog, does it die?")
    assert answer["match"] == "closest"
    assert "Left's Gorillion will be defeated" in answer["text"]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("I play axolotl, then my partner plays axolotl, how much life do we have?", 3 + 2 + 2),
        ("how strong are shield bugs with another shield bugs?", 4 + 1),
        ("how strong is my werewolf with shield bugs and urchin hurler on my turn?", 2 + 6 + 1 + 2),
        ("у меня три существа с квоблином, какая у него сила?", 1 + 2 * 2),
        ("у нас 3 жизни, играю аксолотля, сколько получим?", 2),
        ("левый убил моих жуков, какая сила у моего гориллиона?", 10),
    ],
)
def test_all_that_was_told_counts(text, number):
    answer = answer_to(text)
    assert (answer["match"], answer["value"]) == ("exact", number)


def test_an_attack_effect_does_not_take_the_attack_to_be_unblocked():
    answer = answer_to("I attack with turbo bug, do we win?")
    assert answer["value"] is None
    assert answer["text"].startswith("It depends")


def test_a_story_of_several_turns_is_not_answered_as_sure():
    story = "I play axolotl, left attacks with turbo bug, I block, how much life do we have?"
    assert answer_to(story)["match"] == "closest"
    assert answer_to(story.partition(", ")[2])["match"] == "exact"
