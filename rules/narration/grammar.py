"""What a translation may say about its words, for languages that decline them.

`Ork | m | acc: orka` is a word with a gender and another form. In a sentence, `{target}[acc]` asks
for that form, `{condition}[target]` for the form that is named after the target's gender, and
`[by:sám/sama]` picks by gender.
"""

import re
from functools import cache
from typing import NamedTuple

GENDERS = ("m", "f", "n")  # the order of a choice's options
IN_A_SENTENCE = "nom"  # the form of a name where no other is asked for
FORM = r"\[(?P<form>[a-z]+)\](?!\()"
CHOICE = r"\[(?P<whose>[a-z_]+):(?P<options>[^\[\]/]*(?:/[^\[\]/]*)+)\]"


class Word(NamedTuple):
    text: str
    gender: str | None
    forms: dict[str, str]

    def form(self, name: str | None) -> str:
        return self.forms.get(name or "", self.text)


@cache
def word(entry: str) -> Word:
    text, *rest = re.split(r"\s+\|\s+", entry)
    forms = (part.partition(":") for part in rest if part not in GENDERS)
    gender = next((part for part in rest if part in GENDERS), None)
    return Word(text, gender, {name.strip(): form.strip() for name, _, form in forms})


def choose(options: str, gender: str | None) -> str:
    """Nobody knows the gender of a name that a user typed, so that gets every option."""
    each = options.split("/")
    return each[min(GENDERS.index(gender), len(each) - 1)] if gender else "/".join(each[:2])
