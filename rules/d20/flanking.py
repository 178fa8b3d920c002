"""Having someone between two allies."""

from rules.core.fight import Fight
from rules.d20.figure import F
from rules.d20.game import game_of


def flank_partner(fight: Fight[F], flanker: F, target: F) -> F | None:
    """The ally with whom `flanker` has `target` between them."""
    able = game_of(fight).can_flank
    if flanker.side == target.side or flanker.distance(target) != 1:
        return None
    partners = (
        ally
        for ally in fight
        if ally.side == flanker.side
        and ally.name != flanker.name
        and target.space.between(flanker.space, ally.space)
        and able(fight, ally, target)
    )
    return next(partners, None) if able(fight, flanker, target) else None
