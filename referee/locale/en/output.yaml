reading.misspelt: "--reading {text}: there is no such open question. Did you mean {close}?"
reading.unknown: "--reading {text}: there is no such open question. They are {questions}."
reading.value: "--reading {text}: that is not a reading of {question}. Did you mean {options:or}?"
reading.twice: "--reading {text}: {question} has been given the other reading already."
language: 'There is no language "{text}". They are {languages}.'
option: 'There is no option "{text}". They are {options}.'
left-open: 'A decision is still open, and has to be answered first: for example, "{move}".'
