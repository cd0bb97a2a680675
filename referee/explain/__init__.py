"""Rulings into words: events → `sentences` → `outline` → `verdict` → `views`."""
