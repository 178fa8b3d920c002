"""What the two D&D games share: a square grid, movement on it, triggers and initiative."""
