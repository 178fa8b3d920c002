"""Losing and regaining hit points."""
