"""Following a sentence whose context, `<file>.<section>.<key>`, has changed."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rules.catalogs.catalog import Catalog, Entry
from rules.catalogs.templates import Templates

CATALOGS = ("interface", "narration")


@dataclass
class Moves:
    """One language's sentences before an update, and what becomes of them."""

    old: list[Entry]
    leaving: list[Entry]  # in use until this update
    used: list[Entry]

    @classmethod
    def of(cls, catalogs: dict[str, Catalog], templates: Templates) -> "Moves":
        moves = cls([], [], [])
        for name in (one for one in CATALOGS if one in catalogs):
            wanted = {entry.key for entry in templates.get(name, [])}
            moves.old += [one for one in catalogs[name].entries if one.context]
            moves.leaving += [one for one in catalogs[name].live if one.key not in wanted]
        return moves

    def source(self, fresh: Entry, own: Entry | None) -> Entry | None:
        """The entry to carry over. `own` is the one that has this context and English already."""
        if own and own.filled:
            return own
        # An entry that was left empty stays so, unless a translation is moving in.
        pool = self.leaving if own else self.old
        same = [one for one in pool if one.filled and one.english == fresh.english]
        placed = [one for one in pool if _place(one) == _place(fresh)]
        if exact := [one for one in same if _place(one) == _place(fresh)]:
            return self._take(fresh, exact)
        if own:
            return own
        if same:
            found = self._take(fresh, same)
            ways = {tuple(one.forms) for one in same if not one.fuzzy}
            if len(ways) > 1 and not found.fuzzy:
                return replace(found, flags=["fuzzy", *found.flags])
            return found
        reworded = [one for one in placed if one.filled]
        noted = [one for one in placed if one.comments and one.english == fresh.english]
        return self._take(fresh, reworded or noted) if reworded or noted else None

    def _take(self, fresh: Entry, candidates: list[Entry]) -> Entry:
        def fitness(one: Entry) -> tuple[float, ...]:
            return (
                (one.english, one.plural) == (fresh.english, fresh.plural) and not one.fuzzy,
                one in self.leaving,
                one.context == fresh.context,
                not one.obsolete,
                SequenceMatcher(None, one.english, fresh.english).ratio(),
            )

        best = max(candidates, key=fitness)
        # Sentences that merge into one, and were translated alike, pool their comments.
        alike = [
            one
            for one in candidates
            if one in self.leaving and (one.english, one.forms) == (best.english, best.forms)
        ]
        self.used += [best, *alike]
        extra = [text for one in alike for text in one.comments if text not in best.comments]
        return replace(best, comments=[*best.comments, *dict.fromkeys(extra)])

    def carried(self, entry: Entry, live: list[Entry]) -> bool:
        """Whether all that an old entry says lives on in another."""
        return entry in self.used or (
            entry in self.leaving
            and any(
                (_place(one), one.english, one.forms) == (_place(entry), entry.english, entry.forms)
                and {*entry.comments} <= {*one.comments}
                for one in live
            )
        )


def _place(entry: Entry) -> str:
    """The section and key."""
    return (entry.context or "").partition(".")[2]
