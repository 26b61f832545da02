"""A grammar and rules that have nothing to do with TIDL, for testing the rule language."""

GRAMMAR = """
    GIZMO: TEXT
    /// error was=stuck
    jammed: "factory: jammed gizmo" GIZMO "at speed" COUNT
    /// error
    halted: "factory: the line halted"
    /// info
    oiled: "factory: oiled gizmo" GIZMO
"""
JAM = "factory: jammed gizmo left at speed 7\n"
HALT = "factory: the line halted\n"
OIL = "factory: oiled gizmo left\n"
EXAMPLES = {"fires": [{"log": JAM, "line": 1}], "silent": [{"log": OIL}]}


def rule(**keys):
    base = {"summary": "a jam", "title": "{{ jam.kind }}", "severity": "error", "when": {"jam": "jammed"}}
    return {**base, "collect": [{"action": "look"}], "examples": EXAMPLES, **keys}


def cause(summary, confidence="possible", **keys):
    return {"summary": summary, "confidence": confidence, "because": "it may be", **keys}
