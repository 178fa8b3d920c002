"""The encounter file: its fields, limits, codec and schema."""
