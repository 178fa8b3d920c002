"""The encounter file as JSON text: reading it, saying what is wrong with it, and writing it."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from rules.core.errors import Unreadable
from rules.core.file import limits

# What people type that JSON does not take, by the text at which the parser stops.
SLIPS = {"comment": r"//|/\*|#", "curly-quotes": r"[“”„‘’«»]", "single-quotes": r"'"}


def read(source: str | bytes) -> Any:
    if not isinstance(source, str | bytes | bytearray):
        raise Unreadable("", "wrong-type", result="text", value=repr(source)[:40])
    if len(source) > limits.FILE_BYTES:
        raise Unreadable("", "file-too-large", limit=limits.FILE_BYTES)
    try:
        given = source.removeprefix("\ufeff") if isinstance(source, str) else source
        return json.loads(given, cls=_Decoder, object_pairs_hook=_each_key_once)
    except UnicodeError:
        raise Unreadable("", "not-unicode") from None
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise Unreadable("", "not-json", **place, **_slip(error)) from None
    except ValueError:  # a number of thousands of digits
        raise Unreadable("", "out-of-range", low=-limits.NUMBER, high=limits.NUMBER) from None


class _Decoder(json.JSONDecoder):
    def decode(self, s: str, *args: Any) -> Any:
        if _too_deep(s):  # measured first, since the parser recurses
            raise Unreadable("", "too-deep", limit=limits.NESTING)
        return super().decode(s.removeprefix("\ufeff"))


def _slip(error: json.JSONDecodeError) -> dict[str, str]:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if re.match(r",\s*[\]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        return {"result": "trailing-comma"}
    # A curly closing quote is taken for text, so the parser stops further along the line.
    curly = re.search(r"[”“]\s*[,:\]}]|[”“]\s*$", before.rpartition("\n")[2][-300:])
    slips = [slip for slip, start in SLIPS.items() if re.match(start, rest)]
    return {"result": slips[0]} if slips else {"result": "curly-quotes"} if curly else {}


def _too_deep(text: str) -> bool:
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2]).encode("ascii", "ignore")
    others = bytes(set(range(256)) - set(b"[]{}"))
    brackets = outside_strings.translate(bytes.maketrans(b"{}", b"[]"), others)
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")  # peels off one level
    return b"[]" in brackets or b"[" * (limits.NESTING + 1) in brackets


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(repeated[:80], "repeated-key")
    return record


def write(document: Mapping[str, Any]) -> str:
    """One combatant or step a line, so that people can read and edit it, if there is room."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def lines(value: object) -> str:
        if not isinstance(value, list) or not value:
            return line(value)
        return "[\n" + ",\n".join(f"    {line(item)}" for item in value) + "\n  ]"

    body = ",\n".join(f"  {line(key)}: {lines(value)}" for key, value in document.items())
    if len((text := f"{{\n{body}\n}}\n").encode()) <= limits.FILE_BYTES:
        return text
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))
