# The keys are explained in docs/languages.md.
cldr: en_GB  # its lists have no comma before "and"
letters: a-z
