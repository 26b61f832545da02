"""Loads, checks and caches the grammars, the rules and the reference tables."""
