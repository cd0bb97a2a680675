"""Table files and moves, in and out.

A table comes in through reader.py (a file) or statements.py (`referee ask`),
and goes out through writer.py or command_line.py. moves.py reads one move, and move_wording.py
writes it. Every word that a user may type is in vocabulary.py.
"""
