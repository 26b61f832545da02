"""What `doctor` output shows, held against what TIDL needs."""
