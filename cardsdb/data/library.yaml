# This file stands for all the cards of sets/ and names/, built and kept like any parsed file:
# see cardsdb/base/bundled.py.
