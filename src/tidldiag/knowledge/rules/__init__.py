"""The rule files, read into typed objects and checked."""
