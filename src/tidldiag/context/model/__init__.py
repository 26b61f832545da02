"""What a model shows, held against what a log observed."""
