"""Turns runs into ranked findings and a verdict. It knows the rule language, and nothing about TIDL."""
