"""Starts the two commands. It stands outside their packages, so that it runs before those load."""

import gc
import importlib


def referee() -> None:
    _run("referee.cli")


def cardsdb() -> None:
    _run("cardsdb.cli")


def _run(module: str) -> None:
    usual = gc.get_threshold()
    gc.set_threshold(100_000)  # until the first collection: start-up makes no garbage
    gc.callbacks.append(lambda *_: gc.set_threshold(*usual))
    try:
        importlib.import_module(module).main()
    except KeyboardInterrupt:  # while the packages load
        raise SystemExit(130) from None
