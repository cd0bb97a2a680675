import re

import yaml

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.language import LANGUAGES
from cardsdb.base.terminal import cell_width, plain
from cardsdb.library import builtin_library
from referee.explain.outline.paragraphs import walk
from referee.explain.views.json_view import json_line, ruling_data
from referee.explain.views.markdown_view import story_markdown
from referee.explain.views.story import MOST_LINES, tell
from referee.explain.views.terminal_view import story_lines
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on

EXAMPLES = {
    path.stem: yaml.safe_load(path.read_bytes())
    for path in sorted(bundled_folder("examples").glob("*.yaml"))
}


def ruled(table):
    return rule_on(table_from_data(table, builtin_library()))


def assert_tellable(ruling):
    """In both languages and every view, in whole sentences and within the width."""
    for lang in LANGUAGES:
        story = tell(ruling, lang)
        for text in (story.headline, *(step.text for step in walk(story.steps))):
            assert text.endswith((".", ":")), text
            assert not re.search(r"^[a-zа-я]|None|[{}]|  | [,.:]|[,.:][,.]|\(\)", text), text
        assert len(story_lines(story, 80)) <= MOST_LINES
        for width, told in ((80, story), (50, tell(ruling, lang, everything=True))):
            lines = story_lines(told, width)
            assert max(cell_width(plain(line).rstrip()) for line in lines) <= width
        assert story_markdown(story).startswith("**")
        assert "\n" not in json_line(ruling_data(ruling, lang))
