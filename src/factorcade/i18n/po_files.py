"""Finds the translators' .po files and compiles them. A browser gets only what they compile to."""

import json
import re
from functools import cache, lru_cache
from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, quoted
from factorcade.i18n.catalogue import ENGLISH, message_key, tr
from factorcade.i18n.conventions import Conventions
from factorcade.i18n.language_codes import LANGUAGE_CODE, tidy_code, wider_codes
from factorcade.i18n.reasons import system_reason

if TYPE_CHECKING:
    from polib import POEntry, POFile

BUILT_IN = Path(__file__).with_name("translations")
OWN_FOLDER = "translations"
"""In the data folder. A file there corrects a language, or adds one."""
_LARGEST_FILE = 4 * 2**20
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+)")


@cache
def _locale_lines() -> dict[bytes, bytes]:
    """Return the lines of `locales.json` by their keys. To parse them all would slow the start."""
    lines = Path(__file__).with_name("locales.json").read_bytes().splitlines()
    return {key: value.rstrip(b",") for key, _, value in (line.partition(b":") for line in lines)}


def _locale(code: str) -> dict[str, Any]:
    """Return Babel's conventions for a code. A region has only what differs from its language."""
    found: dict[str, Any] = json.loads(_locale_lines().get(f'"{code}"'.encode(), b"{}"))
    return found


def conventions_of(code: str) -> Conventions:
    """Return the conventions of a language. One that Babel does not know gets the English ones."""
    if code == ENGLISH:
        return Conventions()
    found: dict[str, Any] = {}
    for each in reversed(wider_codes(code)):
        found |= _locale(each)
    return Conventions(**found | {"name": _locale(code).get("name", code)})


def fields_of(text: str) -> set[tuple[str, str | None, str | None]] | None:
    """Return the fields of a text with their formats, or None if its braces do not pair up."""
    try:
        return {
            (name, form, how) for _, name, form, how in Formatter().parse(text) if name is not None
        }
    except ValueError:
        return None


class Translations:
    """The languages on this computer: those of Factorcade, and those in a data folder."""

    def __init__(self, data_folder: Path | None = None) -> None:
        self.problems: list[str] = []
        """Tells of each file or translation that had to be left out."""
        self._files: dict[str, list[Path]] = {}
        folders = [BUILT_IN, data_folder / OWN_FOLDER] if data_folder else [BUILT_IN]
        for file in (file for folder in folders for file in _po_files_in(folder)):
            if LANGUAGE_CODE.fullmatch(code := tidy_code(file.name)):
                self._files.setdefault(code, []).append(file)
            else:
                reason = tr("its name is not the code of a language, such as sv.po or pt_PT.po")
                self.problems.append(
                    tr("{name} cannot be read: {reason}.", name=str(file), reason=reason)
                )

    @property
    def names(self) -> dict[str, str]:
        """What each language calls itself, by its code. English is among them."""
        return {code: conventions_of(code).name for code in (ENGLISH, *self._files)}

    def compile(self, code: str) -> bytes:
        """Return what a `Catalogue` is made from.

        A region's file needs only what differs from its language, and one in the data folder only
        what differs from Factorcade's own.
        """
        compiled: dict[str, Any] = {"code": code, "texts": {}, "plurals": {}}
        compiled["conventions"] = conventions_of(code)._asdict()
        for each in reversed(wider_codes(code)):
            for file in self._files.get(each, ()):
                try:
                    self._add(file, compiled)
                except BadInput as error:
                    self.problems.append(
                        tr("{name} cannot be read: {reason}.", name=str(file), reason=error)
                    )
        return json.dumps(compiled, ensure_ascii=False, separators=(",", ":")).encode()

    def _add(self, file: Path, compiled: dict[str, Any]) -> None:
        catalogue = _read(file)
        entries = [entry for entry in catalogue if entry.translated()]
        form_count = 0
        if any(entry.msgid_plural for entry in entries):
            form_count, compiled["plural_rule"] = _plural_rule(catalogue)
        for entry in entries:
            key = message_key(entry.msgid, entry.msgctxt or "")
            forms = _forms_of(entry)
            if any(fields_of(form) != fields_of(entry.msgid) for form in forms):
                reason = tr("its fields in braces are not those of the English")
            elif entry.msgid_plural and len(forms) != form_count:
                reason = tr("it does not have all the plural forms")
            else:
                kind, value = ("plurals", forms) if entry.msgid_plural else ("texts", forms[0])
                compiled[kind][key] = value
                continue
            self.problems.append(
                tr(
                    "{name}: the translation of {text} is left out, as {reason}.",
                    name=str(file),
                    text=quoted(entry.msgid),
                    reason=reason,
                )
            )


def _po_files_in(folder: Path) -> list[Path]:
    try:
        found = sorted(folder.iterdir(), key=lambda file: file.name)
    except OSError:
        return []
    return [file for file in found if re.fullmatch(r"[^.].*\.po", file.name, re.IGNORECASE)]


def _forms_of(entry: "POEntry") -> list[str]:
    if entry.msgid_plural:
        return [form for _, form in sorted(entry.msgstr_plural.items())]
    return [entry.msgstr]


def _read(file: Path) -> "POFile":
    try:
        with file.open("rb") as opened:
            data = opened.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput("it could not be opened ({reason})", reason=system_reason(error)) from None
    if len(data) > _LARGEST_FILE:
        raise BadInput("it is larger than {most} MB", most=_LARGEST_FILE // 2**20)
    if not (text := decode(data)).strip():
        raise BadInput("it is empty")
    return _parsed(text)


@lru_cache(maxsize=32)
def _parsed(text: str) -> "POFile":
    import polib  # English needs none of it.

    try:
        # The line break keeps polib from taking the text for the name of a file.
        return polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"\(line ([0-9]+)\)", str(error))
        raise BadInput("line {line} is not as in a .po file", line=line[1] if line else 1) from None


def _plural_rule(catalogue: "POFile") -> tuple[int, str]:
    """Return how many plural forms a file has, and gettext's rule for choosing one."""
    if found := _PLURAL_FORMS.search(catalogue.metadata.get("Plural-Forms", "")):
        try:
            form_for = c2py(found[2])
            if all(0 <= form_for(count) < int(found[1]) for count in range(1000)):
                return int(found[1]), found[2]
        except (ValueError, ArithmeticError):
            pass
    raise BadInput("its Plural-Forms line is missing or wrong")
