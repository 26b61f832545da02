"""The rewrites, one in each module. Each leaves alone what it cannot prove."""
