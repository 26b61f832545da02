"""What an error-like line can mean for its run. context/errors/place.py decides which it is."""

from enum import Enum


class Place(Enum):
    """A role, which is `failure`, `suspect` or `aside`, and the reason for it."""

    STATED = "failure", "TIDL, OpenVX or the runtime reports it as an error"
    FATAL = "failure", "it shows that a process which uses TIDL died"
    LAST_RECORD = "failure", "it is marked as an error, and TIDL does no work after it"
    LAST_WORDS = "failure", "TIDL does no work after it, and it names TIDL, resembles a known error or ends a compile"
    FROM_C7X = "failure", "the C7x reports it"
    GIVES_REASON = "failure", "it gives the reason for a failure that follows it and gives none"
    PASSES_ON = "failure", "it passes on an earlier failure"
    PASTED = "suspect", "nothing in these few lines shows that they come from TIDL"
    REMOTE = "suspect", "a remote core printed it, and the log does not show that it harmed this run"
    UNCONFIRMED = "suspect", "it sounds like a failure, and no step is seen to finish after it"
    BACKGROUND = "aside", "the program that printed it does not bear on the run"
    IGNORED = "aside", "Python says that it ignored this exception"
    HANDLED = "aside", "it says how the program deals with the trouble, and more output follows"
    NOT_TIDL = "aside", "nothing in this run shows that it uses TIDL"
    OUTLIVED = "aside", "a step finishes after it"
    BESIDE_FAILURE = "aside", "another line shows the failure, and this one does not lead to it"
    BEFORE_START = "aside", "it comes before TIDL starts"
    TOO_WEAK = "aside", "healthy programs use these words too, and they are not the program's last"

    def __init__(self, role: str, reason: str) -> None:
        self.role = role
        self.reason = reason
