# What a path can hold that TIDL takes literally. `mark` is searched for in the path; the first row that fits is used.
# The path is put between two `|` first, so that a mark can ask for its start or its end.
- {mark: "\u201c", fault: has curly quotes, why: TIDL takes only straight quotes for quotes, remedy: put straight quotes (") round the path}
- {mark: "\u2018", fault: has curly quotes, why: TIDL takes only straight double quotes for quotes, remedy: put straight quotes (") round the path}
- {mark: "|[", fault: has the brackets of a Python list, why: TIDL gets each option as text, remedy: "give the path as one string, not as a list"}
- {mark: "|'", fault: has single quotes, why: TIDL takes only double quotes for quotes, remedy: put double quotes (") round the path}
- {mark: "\\", fault: has backslashes, why: Linux separates folders only with forward slashes, remedy: write the Linux path of the file with forward slashes}
- {mark: "|~", fault: "has a `~`", why: only a shell replaces `~` with the home folder, remedy: "write the home folder out in the path (in Python, with `os.path.expanduser`)"}
- {mark: "|$", fault: has a shell variable, why: only a shell replaces a variable with its value, remedy: "write the value out in the path (in Python, with `os.path.expandvars`)"}
- {mark: "|None|", fault: "is Python's `None` as text", why: TIDL gets each option as text, remedy: "give a real path, or leave the option out in place of setting it to `None`"}
