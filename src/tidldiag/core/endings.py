"""How a command ended, in the words that grammars/shell.lark reads."""

INTERRUPTED = "the command was interrupted"


def exited(status: int) -> str:
    return f"the command {'exited' if status else 'finished'} with status {status}"


def killed(signal_name: str) -> str:
    return f"the command was killed by {signal_name}"


def timed_out(seconds: float) -> str:
    return f"the command was stopped after {seconds:g} s without finishing"


def last_line(ending: str) -> str:
    """A log ends with this, so that it gets the same diagnosis when it is saved and read again."""
    return f"tidldiag: {ending}\n"
