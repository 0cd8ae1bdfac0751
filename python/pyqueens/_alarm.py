"""A time limit for Python code, on any thread and any system."""

import ctypes
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class TimeIsUp(BaseException):
    """It is no Exception, which a learner's `except` would swallow."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """Raises TimeIsUp in `work` at its next line of Python."""
    thread, turn = ctypes.c_ulong(threading.get_ident()), threading.Lock()

    def ring() -> None:
        if turn.acquire(blocking=False):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TimeIsUp))

    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), ring)
    timer.daemon = True
    try:
        timer.start()
        return work()
    finally:
        # If it has rung just now, the exception must arrive here and not in the caller.
        turn.acquire(blocking=False)
        timer.cancel()
        timer.join()
