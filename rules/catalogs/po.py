"""The PO format. Babel and polib read a missing quote as a shorter text, so we read it here."""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from rules.catalogs.catalog import Catalog, Entry, Finding

Lines = list[tuple[int, str]]
UTF = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
ESCAPES = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
BYTE = r"\\(?:[0-7]{1,3}|x[0-9A-Fa-f]+)"
STRING = r'"(?:[^"\\]++|\\.)*+"'
KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d{1,2}\])?)(?![\w\[])\s*(.*)")
PLAIN_LINE = re.compile(rf"(?:msg[a-z_]+ )?{STRING}|#(?!~).*|")
TOKEN = re.compile(
    rf"""\s*+(?: msgstr\s*\[\s*0*(?P<form>\d+)\s*\] | domain\s*{STRING}
               | (?P<token>msgctxt|msgid_plural|msgid|msgstr|{STRING}|\#.*) )""",
    re.VERBOSE,
)
ORDER = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d+\] )+)")


class _Broken(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def read(path: Path) -> Catalog:
    """A broken entry is reported in `damage` and left out. The rest are still read."""
    catalog = Catalog(path)
    try:
        data = path.read_bytes()
        charset = _charset(data)
        text = _text(data, charset)
    except _Broken as error:
        catalog.damage.append(Finding(path, error.line, str(error)))
        return catalog
    for block in _blocks(text):
        try:
            entry = _entry(block, charset)
        except _Broken as error:
            catalog.damage.append(Finding(path, error.line, str(error)))
        else:
            if entry.key == (None, "") and entry.forms and not catalog.header.filled:
                catalog.header = entry
            elif entry.forms or entry.comments:
                catalog.entries.append(entry)
    return catalog


def _charset(data: bytes) -> str:
    header = re.search(rb"charset=([\w.:-]+)", data)
    charset = header[1].decode() if header else "UTF-8"
    # Windows writes CP949 and calls it EUC-KR.
    return iana_name(charset.replace(":", "_"), strict=False).replace("euc_kr", "cp949")


def _text(data: bytes, named: str) -> str:
    # The library's scores for tidy prose misjudge a short catalog, so ask for every valid reading.
    readings = from_bytes(
        data, cp_isolation=[*UTF, named], preemptive_behaviour=False, threshold=math.inf
    )
    # Most bytes are valid UTF-16 of some sort. UTF-8 wins, as Notepad re-saves under an old header.
    best = max(
        (one for one in readings if "msgid" in str(one) or one.bom or one.encoding == "utf_8"),
        key=lambda one: ("msgid" in str(one), one.encoding == "utf_8"),
        default=None,
    )
    if best is None:
        raise _Broken(
            data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1,
            "The file is not valid Unicode, and its header names no encoding that fits. "
            "Save it as UTF-8, or put the encoding that you used after charset= in the header.",
        )
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", str(best).removeprefix("\ufeff")))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """One keyword, string or comment a line, however the file has them laid out."""
    held = ""
    for number, raw in enumerate(text.split("\n"), 1):
        line, held = (held + raw).lstrip(), ""
        if line.endswith("\\") and not line.startswith("#"):  # the line goes on
            held = line[:-1]
        elif PLAIN_LINE.fullmatch(line := line.strip()) or line.startswith("#~|"):
            yield number, line
        else:
            yield from ((number, token) for token in _tokens(line))
    yield number, held


def _tokens(line: str) -> list[str]:
    """A line that is not all tokens stays whole, for `_entry` to say what is wrong with it."""
    prefix, tokens = "#~ " * line.startswith("#~"), []
    rest = line.removeprefix("#~")
    while found := TOKEN.match(rest):
        token = f"msgstr[{found['form']}]" if found["form"] else found["token"] or ""
        tokens.append(prefix + token if token[:1] not in "#" else token)
        rest = rest[found.end() :]
    return [line] if rest else tokens


def _blocks(text: str) -> Iterator[Lines]:
    """An entry ends where the next starts. Blank lines mean nothing in this format."""
    block: Lines = []
    last = ""  # the block's last keyword
    for number, line in _lines(text):
        bare = re.sub(r"^#~\s*(?!\|)", "", line)
        if last not in ("", "msgctxt") and re.match(r"#|msgctxt|msgid(?!_)", bare):
            yield block
            block, last = [], ""
        last = found[1] if (found := KEYWORD.match(bare)) else last
        if line:
            block.append((number, line))
    if block:
        yield block


def _entry(block: Lines, charset: str) -> Entry:
    entry = Entry("", obsolete=True, line=block[0][0])
    fields: list[list[str]] = []
    for (number, line), (_, after) in pairwise([*block, (0, "")]):
        if line.startswith("#") and not re.match(r"#~(?!\|)", line):
            _comment(entry, line)
            continue
        entry.obsolete = line.startswith("#~")
        line = line.removeprefix("#~").strip()
        if found := KEYWORD.fullmatch(line):
            later = not found[2] and after.removeprefix("#~ ").startswith('"')
            fields.append([found[1], "" if later else _unquote(number, found[2], charset)])
            if found[1] in ("msgstr", "msgstr[0]"):
                entry.line = number
        elif fields and line.startswith('"'):
            fields[-1][1] += _unquote(number, line, charset)
        elif line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise _Broken(
                number, "A merge conflict is left here. Keep one side and delete the marks."
            )
        elif line:
            raise _Broken(
                number, 'This line is not part of an entry. Text belongs in "quotes" after msgstr.'
            )
    if fields and not ORDER.fullmatch("".join(f"{keyword} " for keyword, _ in fields)):
        raise _Broken(
            entry.line,
            "An entry needs one msgid, then its msgstr. Add or delete a line to match.",
        )
    given = {field[0]: field[1] for field in fields}
    entry.english, entry.context = given.get("msgid", ""), given.get("msgctxt")
    entry.plural = given.get("msgid_plural")
    entry.forms = [text for keyword, text in fields if keyword.startswith("msgstr")]
    if entry.plural is not None and any(
        f"msgstr[{n}]" not in given for n in range(len(entry.forms))
    ):
        raise _Broken(entry.line, "Number the plural forms msgstr[0], msgstr[1] and so on.")
    return entry


def _comment(entry: Entry, line: str) -> None:
    if line.startswith(("#|", "#~|")):
        entry.previous.append(line.partition("|")[2].strip())
    elif line.startswith("#,"):
        entry.flags += re.findall(r"[^,\s](?:[^,]*[^,\s])?", line[2:])
    elif line.startswith("#."):
        entry.notes.append(line[2:].strip())
    elif not line.startswith("#:"):
        entry.comments.append(line[1:].strip())


def _unquote(number: int, text: str, charset: str) -> str:
    if not text.startswith('"'):
        raise _Broken(
            number, 'The opening quote is missing or curly. Start the text with a straight ".'
        )
    found = re.match(STRING, text)
    if not found:
        raise _Broken(
            number, 'The closing quote is missing or curly. End the line with a straight ".'
        )
    if found.end() < len(text):
        raise _Broken(
            number, 'A quote inside the text ends it early. Write \\" or use curly quotes.'
        )
    try:
        text = _unescaped(text[1:-1], charset)
    except KeyError as error:
        message = f"\\{error.args[0]} means nothing here. Write a backslash as \\\\."
        raise _Broken(number, message) from None
    except (UnicodeError, LookupError):
        message = "The escaped bytes here are not in the header's charset. Type the letters."
        raise _Broken(number, message) from None
    if re.search(r"[\x80-\x9f\ufffd]", text):
        raise _Broken(
            number,
            "A letter here is garbled, so the file was read or saved in the wrong encoding. "
            "If it is a Windows one, name that after charset= in the header, such as CP1250.",
        )
    return text


def _unescaped(text: str, charset: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        if escape[1]:
            return ESCAPES[escape[1]]
        codes = escape[0].split("\\")[1:]
        data = bytes((int(one[1:], 16) if one[0] == "x" else int(one, 8)) % 256 for one in codes)
        return data.decode("ascii" if data.isascii() else charset)

    return re.sub(rf"(?:{BYTE})+|\\(.)", plain, text) if "\\" in text else text


def previous_english(entry: Entry) -> str:
    """The English that a fuzzy entry was translated from."""
    found = re.search(rf"msgid((?:\s*{STRING})+)", " ".join(entry.previous))
    text = "".join(one[1:-1] for one in re.findall(STRING, found[1])) if found else ""
    return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[0]), text)


def quote(text: str) -> str:
    letters = {plain: f"\\{letter}" for letter, plain in ESCAPES.items()}
    return '"' + "".join(letters.get(letter, letter) for letter in text) + '"'


def write(catalog: Catalog) -> str:
    """One line a text, unwrapped, so that a diff shows just the entries that changed."""
    return "\n".join(map(_written, (catalog.header, *catalog.entries)))


def _written(entry: Entry) -> str:
    lines = [f"# {comment}".rstrip() for comment in entry.comments]
    lines += [f"#. {note}" for note in entry.notes]
    lines += [f"#, {', '.join(entry.flags)}"] if entry.flags else []
    lines += [f"{'#~|' if entry.obsolete else '#|'} {line}" for line in entry.previous]
    fields = {"msgctxt": entry.context, "msgid": entry.english, "msgid_plural": entry.plural}
    for index, form in enumerate(entry.forms):
        fields["msgstr" if entry.plural is None else f"msgstr[{index}]"] = form
    for keyword, text in fields.items() if entry.forms else ():
        if text is not None:
            parts = re.findall(r".*\n|.+", text)
            quoted = ['""', *map(quote, parts)] if len(parts) > 1 else [quote(text)]
            quoted[0] = f"{keyword} {quoted[0]}"
            lines += [f"#~ {line}" if entry.obsolete else line for line in quoted]
    return "\n".join(lines) + "\n"
