"""What a player does on the page, by the names that a screen reader would give."""

from cardsdb.base.catalogue import Catalogue
from referee.notation.seats import Player as Seat

PHONE, DESKTOP = 360, 1280
WORDS = Catalogue("referee", "page")


class Player:
    def __init__(self, page, lang="en"):
        self.page, self.lang = page, lang
        self.sheet = page.locator("dialog")

    def say(self, key, **values):
        return WORDS.say(self.lang, key, **values)

    def press(self, key, **values):
        self.tap(self.say(key, **values), exact=True)

    def tap(self, name, exact=False):
        """Once the engine has answered, since offers wait for it."""
        self.settle()
        within = self.sheet if self.sheet.is_visible() else self.page
        within.get_by_role("button", name=name, exact=exact).first.click()

    def switch(self, key):
        self.page.get_by_role("switch", name=self.say(key)).click()

    def settle(self):
        self.page.wait_for_selector("main:not([data-pending])")

    def close(self):
        self.page.keyboard.press("Escape")
        self.sheet.wait_for(state="hidden")

    def seat(self, seat):
        return self.page.locator(f".seat[data-key={seat}]")

    def pick(self, letters):
        self.sheet.get_by_role("searchbox").fill(letters)
        self.page.keyboard.press("Enter")

    def add(self, seat, letters):
        name = self.say("add.creature.to", seat=Seat(seat))
        self.page.get_by_role("button", name=name).click()
        self.pick(letters)

    def ask(self, text):
        self.page.get_by_role("textbox", name=self.say("ask.label")).fill(text)
        self.page.keyboard.press("Enter")
        self.settle()

    def open_file(self, content):
        self.press("menu")
        with self.page.expect_file_chooser() as chooser:
            self.press("file.open")
        chooser.value.set_files({"name": "my.yaml", "mimeType": "text/plain", "buffer": content})
        self.sheet.wait_for(state="hidden")
        self.settle()

    def save_file(self):
        self.press("menu")
        with self.page.expect_download() as download:
            self.press("file.save")
        return download.value.path().read_text("utf-8")

    def texts(self, selector):
        self.settle()
        return self.page.locator(selector).all_text_contents()

    def verdict(self):
        (text,) = self.texts(".verdict .headline")
        return text

    def creatures(self, seat):
        return self.texts(f".seat[data-key={seat}] button.creature b")
