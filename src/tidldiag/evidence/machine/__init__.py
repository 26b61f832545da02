"""Collects the facts about a PC or a board. The output is text, which is read as a log."""
