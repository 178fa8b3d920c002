"""Getting about the board, and what that provokes."""
