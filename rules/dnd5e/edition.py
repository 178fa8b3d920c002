"""The edition that the table plays, and what both editions measure in."""

from typing import Literal

from rules.core.rule import Ruling

SQUARE = 5  # feet
EDITION = Ruling[Literal["2014", "2024"]]("dnd5e.edition")
IN_2014, IN_2024 = (EDITION, "2014"), (EDITION, "2024")
