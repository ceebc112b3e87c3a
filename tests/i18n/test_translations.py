"""What each of Factorcade's own translations has to get right."""

import json
import re
import subprocess
from collections import Counter
from datetime import date
from functools import cache
from gettext import c2py

import polib
import pytest
from babel import Locale, dates, lists, numbers

from factorcade.games.drills import sums
from factorcade.i18n import (
    Catalogue,
    division_sign,
    format_date,
    format_list,
    format_number,
    format_percent,
    format_score,
    times_sign,
    tr,
    translate,
    use_catalogue,
)
from factorcade.i18n.po_files import Translations, fields_of
from factorcade.store.formats import Player
from factorcade.teach.name_order import BY_SURNAME, pupil_order, sort_key, split_name
from factorcade.teach.typed_numbers import read_numbers
from factorcade.ui.draw.typeset import in_font
from tools import catalogue, locales

from helpers import LANGUAGES, ROOT, require

CODES = [code for code in LANGUAGES if "-" not in code and code != "en"]
"""A region's file may have just what differs from its language, so it is not among these."""
SCHOOLS = {
    "de": (":", "·", "ggT"),
    "es": (":", "×", "m.c.d."),
    "fr": ("÷", "×", "PGCD"),
    "it": (":", "×", "MCD"),
    "nl": (":", "×", "ggd"),
    "pl": (":", "·", "NWD"),
    "pt": ("÷", "×", "MDC"),
    "uk": (":", "·", "НСД"),
}
each_language = pytest.mark.parametrize("code", CODES)


@cache
def po_file(code):
    return polib.pofile(catalogue.TRANSLATIONS / f"{code}.po")


def pairs(code):
    """Each English text with each form of its translation."""
    return [
        (entry, form)
        for entry in po_file(code)
        for form in entry.msgstr_plural.values() or [entry.msgstr]
    ]


def speak(code):
    use_catalogue(Catalogue(Translations().compile(code)))


def test_there_are_eight_languages_besides_english():
    assert set(CODES) >= set(SCHOOLS) and len(SCHOOLS) == 8


@each_language
def test_nothing_is_missing_and_every_field_and_letter_is_right(code):
    def keys(file):
        return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in file}

    assert keys(po_file(code)) == keys(polib.pofile(catalogue.TEMPLATE)), "run tools/catalogue.py"
    assert [entry.msgid for entry in po_file(code) if not entry.translated()] == []
    assert [form for entry, form in pairs(code) if fields_of(form) != fields_of(entry.msgid)] == []
    assert [form for _, form in pairs(code) if not in_font(form.replace("\n", ""))] == []
    (translations := Translations()).compile(code)
    assert translations.problems == []


@each_language
def test_it_is_not_just_the_english(code):
    sentences = [(entry.msgid, form) for entry, form in pairs(code)]
    assert [
        old for old, new in sentences if old == new and len(re.findall(" [a-z]+", old)) > 2
    ] == []


def sums_in(text):
    """Each sum, in English signs and without spaces."""
    found = re.findall(r"[0-9]+(?:\s[×·÷:+=]\s[0-9]+)+", text)
    return [re.sub(r"\s", "", each).replace("·", "×").replace(":", "÷") for each in found]


@each_language
def test_every_number_and_sum_of_the_english_is_there(code):
    def numbers_in(text):
        return Counter(re.findall("[0-9]+", re.sub(r"\{.*?\}", "", text)))

    for entry, form in pairs(code):
        if not entry.msgctxt:
            assert not numbers_in(entry.msgid) - numbers_in(form), form
            assert all(any(old in new for new in sums_in(form)) for old in sums_in(entry.msgid)), (
                form
            )


@pytest.mark.parametrize("code", SCHOOLS)
def test_sums_have_the_signs_and_terms_of_the_schools(code):
    divided, times, abbreviation = SCHOOLS[code]
    speak(code)
    assert (division_sign(), times_sign()) == (divided, times)
    assert translate(sums.equation((3, 17), "×", 51)) == f"3 {times} 17 = 51."
    assert translate(sums.equation((51, 3), "÷", 17)) == f"51 {divided} 3 = 17."
    assert " " not in sums.unbroken(f"6 {divided} 2 {times} 3")
    for entry, form in pairs(code):
        if sums_in(entry.msgid) or " ÷ " in entry.msgid:
            assert set(re.findall("[0-9}] ([×·÷:]) [0-9{]", form)) <= {divided, times}, form
    assert any(abbreviation in form for _, form in pairs(code))


@each_language
def test_the_glossary_is_kept_to(code):
    lines = (ROOT / f"docs/glossaries/{code}.md").read_text("utf-8").splitlines()
    rows = [line.strip("|").split("|") for line in lines if line.startswith("|")][2:]
    assert {"divisor", "prime", "cancel"} <= {english.strip() for english, _, _ in rows}
    # What a teacher may type is not shown, and has as many synonyms as it can.
    shown = "\n".join(form for entry, form in pairs(code) if entry.msgctxt != "typed by a teacher")
    shown = re.sub(r"\{.*?\}|--\w+", "", shown).casefold()
    rivals = [word.strip().casefold() for _, _, words in rows for word in words.split(",")]
    assert [word for word in rivals if word and re.search(rf"\b{re.escape(word)}\b", shown)] == []


@each_language
def test_plurals_numbers_dates_and_lists_are_as_babel_has_them(code):
    def plain(text):
        return text.replace("\u202f", "\u00a0")

    locale, day = Locale.parse(code), date(2026, 3, 5)
    form_for = c2py(json.loads(Translations().compile(code))["plural_rule"])
    kinds = {(form_for(count), locale.plural_form(count)) for count in range(1200)}
    assert len(kinds) == len({form for form, _ in kinds}) == len({kind for _, kind in kinds})
    speak(code)
    assert format_number(1234567) == plain(numbers.format_decimal(1234567, locale=locale))
    assert format_percent(50) == plain(numbers.format_percent(0.5, locale=locale))
    assert format_date(day) == plain(dates.format_skeleton("yMMMd", day, locale=locale))
    assert format_list("235") == lists.format_list(list("235"), locale=locale)
    assert format_score(1234 * 10**9)[:5] == numbers.format_decimal(1.234, locale=locale)
    assert in_font(format_date(day) + format_score(1234 * 10**9) + format_number(1234))


def test_the_data_from_babel_is_up_to_date():
    assert locales.FILE.read_text("utf-8") == locales.file_text(), "run: python tools/locales.py"


def test_every_note_for_translators_is_about_a_message():
    keys = {catalogue.note_key(message) for message in catalogue.extract_template() if message.id}
    assert set(catalogue.NOTES["messages"]) <= keys


def test_the_tool_keeps_a_translation_as_it_is_and_starts_a_new_one(tmp_path):
    polish = catalogue.TRANSLATIONS / "pl.po"
    updated = polib.pofile(catalogue.translation_text(catalogue.read_translation(polish)))
    old, new = (
        {(e.msgctxt, e.msgid): (e.msgstr, e.msgstr_plural) for e in file}
        for file in (po_file("pl"), updated)
    )
    assert new == old
    czech = polib.pofile(catalogue.translation_text(catalogue.read_translation(tmp_path / "cs.po")))
    assert (len(czech), czech.percent_translated()) == (len(updated), 0)
    assert czech.metadata["Plural-Forms"].startswith(
        f"nplurals={len(czech.find('{count} star').msgstr_plural)};"
    )


NAMES = [
    *("Zofia", "Żaneta", "Źdźbło", "Łucja", "Lucyna", "Lyn", "Maja", "Ola", "Óscar", "Oz", "Ćwik"),
    *("Czarek", "Śliwa", "Szymon", "Émile", "Eva", "Ñandú", "Nuria", "Muñoz", "Muro", "Munz"),
    *("Ärger", "Arzt", "Özil", "Çelik", "Ágata"),
]
CYRILLIC_NAMES = [
    "Яна",
    "Ірина",
    "Їжак",
    "Йосип",
    "Ґава",
    "Гнат",
    "Єва",
    "Емма",
    "Жанна",
    "Зоя",
    "Ия",
]


@each_language
def test_names_are_in_the_order_that_icu_gives(code):
    """Babel has no collation, so each alphabet is checked against Node's."""
    require("node")
    names = CYRILLIC_NAMES if code == "uk" else NAMES
    script = f"console.log({json.dumps(names)}.sort(new Intl.Collator({code!r}).compare).join())"
    done = subprocess.run(["node", "-e", script], capture_output=True, encoding="utf-8", check=True)
    speak(code)
    assert sorted(names, key=sort_key) == done.stdout.strip().split(",")


def test_a_spanish_name_has_two_surnames():
    speak("es")
    assert split_name("Ana García López") == ("Ana", "García López")
    assert split_name("José Luis de la Torre Ruiz") == ("José Luis", "de la Torre Ruiz")
    assert split_name("Ana García") == ("Ana", "García")
    pupils = [Player("Ana Vega Abad"), Player("Zoe Abad Vega")]
    assert sorted(pupils, key=lambda pupil: pupil_order(pupil, BY_SURNAME)) == pupils[::-1]


SEVENS = tuple(range(7, 71, 7))
TYPED = {
    "de": ("Vielfache von 7", "7er-Reihe", "von 2 bis 12", "Vielfache von 6 und 7 bis 14"),
    "fr": ("les multiples de 7", "table de 7", "de 2 à 12", "multiples de 6 et 7 jusqu’à 14"),
    "es": ("multiplos de 7", "la tabla del 7", "del 2 al 12", "múltiplos de 6 y 7 hasta 14"),
    "pt": ("Múltiplos de 7", "tabuada do 7", "de 2 a 12", "múltiplos de 6 e 7 até 14"),
    "it": ("multipli di 7", "tabellina del 7", "da 2 a 12", "multipli di 6 e 7 fino a 14"),
    "nl": ("veelvouden van 7", "tafel van 7", "2 t/m 12", "veelvouden van 6 of 7 tot 14"),
    "pl": (
        "wielokrotnosci 7",
        "wielokrotności liczby 7",
        "od 2 do 12",
        "wielokrotności 6 i 7 do 14",
    ),
    "uk": ("кратні 7", "числа, кратні 7", "від 2 до 12", "кратні 6 і 7 до 14"),
}


@pytest.mark.parametrize("code", TYPED)
def test_a_teacher_types_numbers_in_their_language(code):
    speak(code)
    expected = [SEVENS, SEVENS, tuple(range(2, 13)), (6, 12, 7, 14)]
    assert [read_numbers(text) for text in TYPED[code]] == expected
    assert read_numbers("multiples of 7") == SEVENS
    assert read_numbers("multiples of 6 and of 7 up to 14") == (6, 12, 7, 14)
    advice = tr("Type a range (2-12), a list (9, 10, 14, 15, 21, 25, 35) or multiples of 7.")
    example = re.search(r"35\),? \w+ (.*7)", advice)[1].strip("„“«\u00a0")
    assert read_numbers(example) == SEVENS
