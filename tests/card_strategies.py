"""Hypothesis strategies for card data over the whole vocabulary.

Cards are drawn from the schema, not from the rules of the check, and then lose whatever the check
refuses. So any combination that the check lets through can come up, however odd it is.
"""

from itertools import pairwise

from hypothesis import strategies as st

from cardsdb.check.schema import definition, forms
from cardsdb.check.sets import set_faults
from cardsdb.check.shape import shape_faults
from cardsdb.model import KEYWORDS
from cardsdb.model.parse import STEP_MODIFIERS
from cardsdb.model.words import COMPARISONS

NAMES = ("Alpha Imp", "Beta Imp", "Gamma Imp")
VERBS = [key for key in definition("step")["properties"] if key not in STEP_MODIFIERS]
LASTING = ["give", "give", "cannot", "prevent", "must_be_hunted", "reverse_fights"]
LEAVING = {
    "creatures": ["take_control", "swap_control", "play", "give", "cannot"],
    "cards": ["draw", "reveal", "put", "discard"],
}
TRIGGERED = ["play", "attack", "destroy", "action"]

# How many times in ten an optional key is given; any other, once.
ODDS = {
    **dict.fromkeys(("of", "player", "bonus", "for", "by"), 6),
    **dict.fromkeys(("count", "keywords", "min", "max"), 5),
    **dict.fromkeys(("against", "ability", "split", "additional", "without_play_effects"), 3),
    **dict.fromkeys(("power", "random", "up_to", "except", "per", "copied_from"), 2),
}
ONE_OF = (("creatures", "cards", "life", "mindbugs"), COMPARISONS)


@st.composite
def card_sets(draw):
    """A set that passes the check, of cards that may evolve one into the next."""
    # Drawn choice by choice, examples shrink well but resemble each other, and miss many verbs.
    drawing = Drawing(draw(st.randoms(use_true_random=True)))
    cards = [drawing.card(name) for name in NAMES[: draw(st.integers(1, len(NAMES)))]]
    for card, later in pairwise(cards):
        if drawing.chance(5):
            card["evolves_to"] = later["name"]
    return pruned({"set": "Generated", "id": "generated", "cards": cards})


def pruned(data):
    while faults := shape_faults(data, "cards") or set_faults(data, [])[0]:
        holder, key = None, None
        for step in faults[0].trail:
            inner = data if holder is None else holder[key]
            if isinstance(inner, dict) and step not in inner:
                break
            holder, key = inner, step
        del holder[key]
    return data


class Drawing:
    def __init__(self, random):
        self.random = random

    def chance(self, in_ten):
        return self.one(range(10)) >= 10 - in_ten

    def one(self, options):
        return self.random.choice(list(options))

    def some(self, options, least=1):
        return list(dict.fromkeys(self.one(options) for _ in range(self.one(range(least, 3)))))

    def card(self, name):
        card = {"name": name, "power": self.one(range(1, 11)), "keywords": self.some(KEYWORDS, 0)}
        if "tough" in card["keywords"] and self.chance(3):
            card["sides"] = [self.value(definition("side"), 0) for _ in range(self.one((1, 2)))]
        card["abilities"] = [self.ability(0) for _ in range(self.one((1, 2)))]
        return card

    def ability(self, depth):
        timing = self.one(TRIGGERED if depth else [*TRIGGERED, "always", "always", "when", "when"])
        ability = {"kind": timing if timing in TRIGGERED else "ongoing"}
        if timing not in TRIGGERED and self.chance(2):
            ability["in_discard"] = True
        if timing in TRIGGERED and self.chance(1):
            ability["kind"] = self.some(TRIGGERED)
        if timing == "when":
            ability["when"] = self.event(depth)
        if self.chance(2):
            ability["if"] = self.condition(depth)
        steps = self.steps(depth, LASTING if timing == "always" else VERBS)
        if timing == "action" and self.chance(3):  # the one kind that can use this verb
            steps.insert(0, self.step(depth, ["attack_with"]))
        if "creatures" in ability.get("when", ()) and self.chance(6):
            verb = self.one(("defeat", "take_control", "give", "cannot"))
            steps.insert(0, {verb: self.arguments(verb, depth) | {"creatures": "it"}})
        return ability | {"do": steps}

    def event(self, depth):
        when = self.value(definition("event"), depth)
        of_creatures = when["event"] in ("attacks", "blocks")
        return {
            key: when[key] for key in when if key == "event" or (key != "player") == of_creatures
        }

    def steps(self, depth, verbs=VERBS):
        steps = [self.step(depth, verbs) for _ in range(self.one((1,) if depth else (1, 2, 3)))]
        if verbs is VERBS and depth < 2 and self.chance(3):
            steps += self.linked_steps(depth)
        return steps

    def linked_steps(self, depth):
        """Two steps, the second about what the first picked: too rare if left to chance."""
        zone = self.one(LEAVING)
        first = self.step(depth + 1, LEAVING[zone])
        verb = self.one(verb for verb in VERBS if zone in definition(verb).get("properties", ()))
        arguments = self.arguments(verb, depth + 1)
        if self.chance(7):
            others = {key: arguments[key] for key in arguments if key not in (*LEAVING, "of")}
            arguments = {zone: "it"} | others
        else:
            arguments |= self.one(({"power": "same_as_it"}, {"with": "its_keywords"}))
        return [first, {verb: arguments}]

    def step(self, depth, verbs):
        verb = self.one(verb for verb in verbs if depth < 2 or verb != "either")
        if verb == "either":
            step = {verb: {label: self.steps(depth + 1) for label in ("keep", "gamble")}}
        else:
            step = {verb: self.arguments(verb, depth)}
        for key in STEP_MODIFIERS if depth < 2 and verbs is VERBS else ():
            if self.chance(2):
                step[key] = self.value(definition("step")["properties"][key], depth)
        return step

    def arguments(self, verb, depth):
        arguments = self.value(definition(verb), depth)
        if verb in ("attack_with", "copy_play_effect", "boost") and self.chance(7):
            arguments["count"] = 1
        if verb == "swap_control":
            arguments["count"] = arguments["and"]["count"] = 1
        if arguments.get("cards") == "unused":
            arguments |= {"count": self.one((1, 2)), "random": True}
        if arguments.get("cards") == "boost":
            arguments["of"] = self.one(("this", "any"))
        if verb == "cannot" and arguments.keys() & {"against", "except"}:
            arguments["do"] = self.some(("be_blocked", "hunt", "be_hunted"))
        if verb == "prevent" and "against" in arguments:
            arguments["from"] = "playing" if "cards" in arguments["against"] else "blocking"
        return arguments

    def condition(self, depth):
        if self.chance(2):
            return {"your_turn": self.chance(5)}
        condition = self.mapping(definition("condition"), depth)
        condition.pop("your_turn", None)
        return condition

    def value(self, schema, depth):
        for name in ("ability", "steps", "condition"):
            if schema is definition(name):
                return getattr(self, name)(depth + 1)
        schema = forms(schema)[0 if depth < 3 and self.chance(3) else -1]
        if "enum" in schema:
            return self.one(schema["enum"])
        if schema["type"] == "array":
            return self.some(schema["items"]["enum"])
        if schema["type"] == "integer":
            numbers = (1, 1, 2, 2, 3, 4, 6, 0, -1, -3)
            return self.one(n for n in numbers if schema["minimum"] <= n <= schema["maximum"])
        return self.mapping(schema, depth) if schema["type"] == "object" else self.chance(8)

    def mapping(self, schema, depth):
        properties = schema["properties"]
        groups = [[key for key in group if key in properties] for group in ONE_OF]
        keys = [self.one(group) for group in groups if group] + schema.get("required", [])
        for key in properties:
            if not any(key in group for group in groups) and self.chance(ODDS.get(key, 1)):
                keys.append(key)
        if "cards" not in keys:
            keys = [key for key in keys if key != "of"]
        return {key: self.value(properties[key], depth + 1) for key in dict.fromkeys(keys)}
