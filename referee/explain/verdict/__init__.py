"""The answer in a few sentences. It claims only what the outline shows.

`weighing` takes the weightiest points: the `results` of what is settled, and the `choices` that are
open with what they would do. `readings` finds where an open question's other reading would lead.
"""
