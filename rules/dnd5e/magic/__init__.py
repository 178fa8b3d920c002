"""Spells, as the user's own numbers."""
