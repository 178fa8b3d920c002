"""5e: attacks."""
