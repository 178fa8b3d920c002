"""Conditions, and getting out of them."""
