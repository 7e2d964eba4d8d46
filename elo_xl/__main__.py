"""The command as a process: however it is stopped, it tidies up and shows no traceback."""

import sys


class _Stopped(KeyboardInterrupt):
    """Raised when a signal stops the command.

    It is not a plain KeyboardInterrupt, since Python dies by SIGINT once one of those has passed
    through exec, as it does while a dataclass is made.
    """


def run() -> int:
    """Run the command, and give its exit status: 128 more than the signal, if one stopped it."""
    signals_received: list[int] = []

    def stop(number: int, _: object) -> None:
        signals_received.append(number)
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
        if not signals_received and not isinstance(error, KeyboardInterrupt):
            raise
        if signals_received:
            return 128 + signals_received[0]
        return 130  # as after SIGINT


if __name__ == "__main__":
    sys.exit(run())
