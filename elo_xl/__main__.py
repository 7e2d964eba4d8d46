"""The command as a process: however it is stopped, it tidies up and shows no traceback."""

import sys


class _Stopped(KeyboardInterrupt):
    """Once a plain one has passed through exec, as in making a dataclass, Python dies by SIGINT."""


def run() -> int:
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        raise _Stopped

    # After a failed write, a library's half-written objects fail again as they are collected.
    sys.unraisablehook = lambda _: None
    try:
        import gc
        import signal

        # By default each batch of a log's rows sets off a search for cycles, and they have none.
        gc.set_threshold(50_000)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, stop)
        from elo_xl.cli import main

        status = main()
        gc.freeze()  # or Python searches every object for cycles as it exits
        return status
    except BaseException as error:
        # An interrupted import can come out as an error of another kind.
        if not received and not isinstance(error, KeyboardInterrupt):
            raise
        return 128 + received[0] if received else 130


if __name__ == "__main__":
    sys.exit(run())
