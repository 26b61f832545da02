"""Diagnoses many logs, and groups them by root cause."""
