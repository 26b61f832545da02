"""Turns an artifacts folder into events."""
