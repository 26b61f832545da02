"""The library: diagnoses inputs, and gives a report."""

from tidldiag.api.diagnoser import diagnose, diagnose_file

__all__ = ["diagnose", "diagnose_file"]
