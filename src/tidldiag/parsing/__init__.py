"""Stage 2: lines to events."""
