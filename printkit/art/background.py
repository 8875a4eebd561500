"""Pillow lets other threads run, so one photograph is reduced while the next is read."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

_THREADS = 2
_workers = ThreadPoolExecutor(_THREADS)
# Work that waits holds an unpacked picture, so little of it may.
_places = Semaphore(_THREADS + 1)


def in_background(work: Callable[[], bytes]) -> bytes | Callable[[], bytes]:
    """A function that waits for the result. A browser has no threads, and gives the result itself."""
    if sys.platform == "emscripten":
        return work()
    _places.acquire()
    future = _workers.submit(work)
    future.add_done_callback(lambda _: _places.release())
    return future.result
