"""Stage 1: bytes to clean, numbered lines."""
