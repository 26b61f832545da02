"""Turns a log's bytes into clean lines."""
