"""One event, refusal or assumption as one sentence.

Start at `events`. It names things by `nouns`, retells card text through the `narrator`, and leaves
the harder kinds to `traits`, `restrictions` and `passed_over`.
"""
