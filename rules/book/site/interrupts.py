"""Ctrl-C, for the moments that must not be cut short."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def held() -> Iterator[None]:
    """Puts it off until the block ends. A process started meanwhile never hears it at all."""
    heard: list[int] = []
    with ExitStack() as undo:
        before = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
        undo.callback(signal.signal, signal.SIGINT, before)
        if hasattr(signal, "pthread_sigmask"):  # Windows has no mask for a child to inherit
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)
