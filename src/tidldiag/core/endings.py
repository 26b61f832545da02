"""How a command ended, in the words that grammars/shell.lark reads."""

INTERRUPTED = "the command was interrupted"
# Linux's numbers, whatever the system on which the log is read.
SIGNALS = {2: "SIGINT", 4: "SIGILL", 6: "SIGABRT", 7: "SIGBUS", 8: "SIGFPE", 9: "SIGKILL", 11: "SIGSEGV", 15: "SIGTERM"}
SHELL_SIGNAL_BASE = 128


def exited(status: int) -> str:
    return f"the command {'exited' if status else 'finished'} with status {status}"


def killed(signal_name: str) -> str:
    return f"the command was killed by {signal_name}"


def timed_out(seconds: float) -> str:
    return f"the command was stopped after {seconds:g} s without finishing"


def last_line(ending: str) -> str:
    """A log ends with this, so that it gets the same diagnosis when it is saved and read again."""
    return f"tidldiag: {ending}\n"


def of_status(status: int) -> str:
    """Word an exit status. A shell gives a signal as 128 plus its number, and Python as the negative number."""
    name = SIGNALS.get(-status if status < 0 else status - SHELL_SIGNAL_BASE)
    return INTERRUPTED if name == "SIGINT" else killed(name) if name else exited(status)
