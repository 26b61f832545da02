"""Turns events into runs with facts: SDK, SoC, runtime, PC or board, and the phase reached."""
