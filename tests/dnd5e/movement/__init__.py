"""5e: movement."""
