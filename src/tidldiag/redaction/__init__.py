"""Hides what is private in a report, and keeps what support needs."""
