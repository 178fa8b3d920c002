"""4e's triggers: the shared ones, and a hit, a miss and a shift."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from rules.core.fight import Fight
from rules.d20 import triggers
from rules.d20.figure import Figure
from rules.d20.game import Moment

Kind = Literal["moves", "adjacent", "attacks", "flanks", "called", "hits", "misses", "shifts"]


@dataclass(frozen=True)
class Trigger(triggers.Trigger):
    """What a readied action or a triggered power waits for.

    `flanks` needs a `target`, and `attacks`, `hits` and `misses` may have one. `moves` may count
    only `within` some squares. `called` needs a `text`, and the GM fires it with `Call`.
    """

    on: Annotated[Kind, "What happens"]  # type: ignore[assignment]

    def fires(self, fight: Fight[Any], owner: Figure, moment: Moment) -> bool:
        now = {
            "hits": moment.what == "hit",
            "misses": moment.what == "miss",
            "shifts": moment.shifts,
        }
        if self.on not in now:
            return super().fires(fight, owner, moment)
        meant = moment.who is not None and self._means(owner, fight[moment.who])
        return now[self.on] and meant and self.target in (None, moment.target)
