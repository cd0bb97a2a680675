"""What is wrong with a card, names or question file: its shape by a schema, then its meaning.

Start at files.py, which runs the whole check. For any of the three, reading.py makes the data and
shape.py words what its schema refuses. The meaning of cards is judged from sets.py down through
abilities.py, verbs.py and selectors.py. Each code is worded in locale/*/findings.yaml.
"""
