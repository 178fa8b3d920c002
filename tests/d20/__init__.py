"""What the two D&D games share."""
