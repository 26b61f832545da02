"""Runs a command so that none of its output, and not its exit signal, is lost."""
