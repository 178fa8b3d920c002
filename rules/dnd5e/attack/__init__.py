"""The attack roll and what changes it."""
