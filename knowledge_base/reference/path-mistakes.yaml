# What a path can hold that TIDL takes literally. `mark` is searched for in the path; the first row that fits is used.
# Each path in a message starts after a `|` here, so that a mark can ask for the start of the path.
- {mark: "\u201c", has: curly quotes, why: TIDL takes only straight quotes for quotes, remedy: put straight quotes (") round the path}
- {mark: "\u2018", has: curly quotes, why: TIDL takes only straight double quotes for quotes, remedy: put straight quotes (") round the path}
- {mark: "|[", has: the brackets of a Python list, why: TIDL gets each option as text, remedy: "give the path as one string, not as a list"}
- {mark: "|'", has: single quotes, why: TIDL takes only double quotes for quotes, remedy: put double quotes (") round the path}
- {mark: "\\", has: backslashes, why: Linux separates folders only with forward slashes, remedy: write the Linux path of the file with forward slashes}
- {mark: "|~", has: "a `~`", why: only a shell replaces `~` with the home folder, remedy: "write the home folder out in the path (in Python, with `os.path.expanduser`)"}
- {mark: "|$", has: a shell variable, why: only a shell replaces a variable with its value, remedy: "write the value out in the path (in Python, with `os.path.expandvars`)"}
- {mark: "|None|", has: "the text `None`", why: TIDL gets each option as text, remedy: "give a real path, or leave the option out in place of setting it to `None`"}
