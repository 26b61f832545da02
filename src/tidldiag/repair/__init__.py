"""Rewrites a model so that TIDL offloads more of it, and checks that its outputs stay the same."""
