"""What an artifacts folder shows, held against the board and the model."""
