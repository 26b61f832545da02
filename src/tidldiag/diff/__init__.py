"""Compares a passing run with a failing one."""
