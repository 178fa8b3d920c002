"""Who can see whom, and whom an attack can reach."""

from rules.core.fight import Fight
from rules.d20.figure import F, Figure


def clear_line(fight: Fight[F], one: Figure, other: Figure) -> bool:
    return bool(fight.state.board.clear_line(one.space, other.space))


def sees(fight: Fight[F], watcher: Figure, target: Figure) -> bool:
    hindered = watcher.barred("see") or target.barred("be-seen")
    return not hindered and clear_line(fight, watcher, target)


def check_target(fight: Fight[F], by: str, target: str, squares: int) -> None:
    """Refuse an attack on someone who is gone, too far away or behind a wall."""
    attack, me, foe = fight.rule("attack"), fight[by], fight[target]
    attack.require(by != target, "self-target")
    attack.require(not foe.gone, "out", who=target)
    attack.require(me.distance(foe) <= squares, "out-of-reach", target=target)
    attack.require(clear_line(fight, me, foe), "no-line", target=target)
