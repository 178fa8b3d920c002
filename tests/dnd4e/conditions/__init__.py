"""4e: conditions."""
