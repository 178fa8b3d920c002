"""5e: conditions."""
