"""5e: the turn and its actions."""
