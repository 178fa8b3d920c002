"""The whole site: one Sphinx run a language, and what ties them together."""
