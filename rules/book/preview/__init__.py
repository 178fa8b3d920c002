"""`rulebook serve`."""
