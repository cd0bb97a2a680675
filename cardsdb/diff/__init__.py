"""Somebody's card list against the database.

Start at read.py: formats/ turns any file into sheets, columns.py finds what each column holds,
identify.py which card each row is, and entries.py what it says of the card. compare.py tests that,
and report.py words the result. fix/ and names_file.py write files from it.
"""
