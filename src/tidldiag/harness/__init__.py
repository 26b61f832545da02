"""For test harnesses and nightly runs: capture, the pytest hooks, triage and diff."""
