"""Diagnoses what a block of code or a test prints."""
