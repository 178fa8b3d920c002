"""The two ways to fail. Each carries a reason code and facts, which narration puts into words."""

import re
from collections.abc import Iterable

UNPRINTABLE = r"[\0-\x1f\x7f-\x9f\ud800-\udfff]"


def printable(text: str) -> str:
    """Text fit for a terminal, which would obey a control character or a change of direction."""
    return re.sub(rf"{UNPRINTABLE}|[\u202a-\u202e\u2066-\u2069]", lambda x: ascii(x[0])[1:-1], text)


class FightError(Exception):
    """A step or a file was not accepted. Nothing has changed."""

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = {k: printable(v) if isinstance(v, str) else v for k, v in facts.items()}
        self.step: int | None = None

    def __str__(self) -> str:
        facts = ", ".join(f"{key}={value!r}" for key, value in self.facts.items())
        return f"{self.reason} ({facts})" if facts else self.reason


class Refused(FightError):
    """The move is understood, and the rule whose id is `rule` forbids it."""

    def __init__(self, rule: str, reason: str, /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.rule}: {super().__str__()}"

    def __repr__(self) -> str:
        return f"Refused({self.rule}: {self.reason})"


class Unreadable(FightError):
    """The input makes no sense. `field` and `step` say where."""

    def __init__(self, field: str, reason: str, /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.field = printable(field)

    def within(self, key: str | int) -> None:
        """Prefix the field with the place that holds it."""
        joint = "." if self.field and not self.field.startswith("[") else ""
        self.field = (f"[{key}]" if isinstance(key, int) else printable(key)) + joint + self.field

    def __str__(self) -> str:
        place = [f"step {self.step}" if self.step else "", self.field, super().__str__()]
        return ": ".join(filter(None, place))


def unknown(field: str, value: object, known: Iterable[str]) -> Unreadable:
    """The error for a misspelt key, name or option, with the likeliest spelling."""
    from difflib import get_close_matches  # slow to load, and only errors need it

    text = str(value)[:80]
    options = {option.casefold(): option for option in known}
    if close := get_close_matches(text.casefold(), options, n=1):
        return Unreadable(field, "misspelt", value=text, suggestion=options[close[0]])
    if not options:
        return Unreadable(field, "none-known", value=text)
    return Unreadable(field, "unknown", value=text, options=tuple(options.values()))
