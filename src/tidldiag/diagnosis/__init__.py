"""Stage 4: runs to ranked findings. This package knows the rule language, and nothing about TIDL."""
