"""Turns a log into events."""
