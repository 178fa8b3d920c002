"""4e: movement."""
