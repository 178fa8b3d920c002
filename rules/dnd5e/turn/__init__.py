"""The order of play, and what fits in a turn."""
