"""Stage 3: events to runs with facts."""
