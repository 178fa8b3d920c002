"""4e: attacks."""
