"""4e: the turn and its actions."""
