"""Meeting SIGTERM, which is how Kubernetes and schedulers stop a process, and a terminal's closing."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager


@contextmanager
def on_sigterm(action: Callable[[], object]) -> Iterator[None]:
    """Within the block, either signal calls `action` and doesn't end the process."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Python gives signals to the main thread alone.
        return
    # Under nohup the hang-up is ignored, and stays so.
    heeded = [own for own in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(own) != signal.SIG_IGN]
    previous = {own: signal.signal(own, lambda *_: action()) for own in heeded}
    try:
        yield
    finally:
        for own, handler in previous.items():
            signal.signal(own, handler)


def unwinding_on_sigterm() -> AbstractContextManager[None]:
    """Exits as an exception does, so that temporary copies of patients' images are removed."""
    return on_sigterm(lambda: sys.exit(128 + signal.SIGTERM))
