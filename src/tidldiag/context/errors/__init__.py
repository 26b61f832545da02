"""What an error-like line means when no rule knows it."""
