"""Write each language's name, digit grouping, dates and lists, from Babel's copy of the CLDR.

The file has every language whose letters are in the font, so that a new translation needs no tool.
"""

import json
import re
from pathlib import Path

from babel import Locale, dates, localedata, numbers

from factorcade.i18n.conventions import Conventions
from factorcade.i18n.language_codes import LANGUAGE_CODE, wider_codes
from factorcade.ui.draw.typeset import in_font

FILE = Path(__file__).parents[1] / "src/factorcade/i18n/locales.json"
_DATE_FIELDS = {"d": "{day}", "M": "{month}", "y": "{year}"}


def _with_plain_spaces(text):
    """The font has no narrow no-break space."""
    return text.replace("\u202f", "\u00a0")


def conventions_from_babel(code):
    """Return a language's conventions, or None if its dates have more than day, month and year."""
    locale = Locale.parse(code, sep="-")
    tokens = dates.tokenize_pattern(locale.datetime_skeletons["yMMMd"].pattern)
    fields = dict(value for kind, value in tokens if kind == "field")
    if fields.keys() != _DATE_FIELDS.keys():
        return None
    date = "".join(_DATE_FIELDS[value[0]] if kind == "field" else value for kind, value in tokens)
    names = dates.get_month_names("wide" if fields["M"] > 3 else "abbreviated", locale=locale)
    months = [names[n] if fields["M"] >= 3 else f"{n:0{fields['M']}}" for n in range(1, 13)]
    weekdays, lists = dates.get_day_names("wide", locale=locale), locale.list_patterns["standard"]
    letters = dates.get_day_names("narrow", "stand-alone", locale)
    name = locale.display_name or code
    return Conventions(
        name=name[0].upper() + name[1:],
        group=_with_plain_spaces(numbers.get_group_symbol(locale)),
        decimal=numbers.get_decimal_symbol(locale),
        percent=_with_plain_spaces(numbers.format_percent(0.5, locale=locale).replace("50", "{0}")),
        date=_with_plain_spaces(date),
        months=list(map(_with_plain_spaces, months)),
        weekdays=[weekdays[day] for day in range(7)],
        weekday_letters=[letters[day] for day in range(7)],
        between_items=re.sub(r"\{[01]\}", "", lists.get("middle", "{0}, {1}")),
        last_item=lists.get("2", "{0}, {1}"),
    )


def locales():
    """Return the conventions by code. Each has only what differs from those it falls back to."""
    found = {}
    for code in sorted(each.replace("_", "-") for each in localedata.locale_identifiers()):
        if not LANGUAGE_CODE.fullmatch(code) or code == "en":
            continue
        conventions = conventions_from_babel(code)
        if not conventions or not in_font(json.dumps(conventions, ensure_ascii=False)):
            continue
        inherited = {}
        for wider in reversed(wider_codes(code)[1:]):
            inherited |= found.get(wider, {})
        own = conventions._asdict().items()
        found[code] = {name: value for name, value in own if inherited.get(name) != value}
    return found


def file_text():
    """Return the file, with a line for each language, as `i18n.po_files` reads it by lines."""
    lines = [
        f'"{code}":' + json.dumps(each, ensure_ascii=False, separators=(",", ":"))
        for code, each in locales().items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(file_text(), "utf-8", newline="\n")
