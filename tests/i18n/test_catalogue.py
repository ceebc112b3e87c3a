"""All text goes through the catalogue, as whole sentences, at the moment when it is shown."""

import ast
import json
import re
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from math import ceil
from string import Formatter

import pytest

from factorcade.cli.main import main
from factorcade.core.errors import BadInput, errors_prefixed
from factorcade.core.setup import BOARD, FINALE, LESSON, PUZZLE, TUTORIAL
from factorcade.games.registry import GAMES
from factorcade.i18n import tr_plural, translate
from factorcade.learn import course
from factorcade.play.lesson_status import instructions
from factorcade.play.registry import PRESENTATIONS
from factorcade.site.build import assemble
from factorcade.store.formats import read_any
from factorcade.ui.draw.shapes import Stamp, Text
from factorcade.ui.view import Announce
from tools.catalogue import KEYWORDS, PACKAGE, TEMPLATE, extract_template, template_text

import pseudo
from helpers import LANGUAGES, TESTS, usual_setup
from tour import LONG_NAME, PUPIL, every_screen

SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in sorted(PACKAGE.rglob("*.py"))}
CODE = re.compile(r"[0-9A-Z]{4,5}-[0-9A-Z]{4,5}|\bp[0-9a-f]{21,}")


@pytest.fixture
def pseudo_language():
    with pseudo.in_use():
        yield


def untranslated(text, typed=""):
    """Return the plain words in some text, apart from codes and from what somebody has typed."""
    return {word for word in re.findall("[A-Za-z]{2,}", CODE.sub("", text)) if word not in typed}


def written(shapes):
    for shape in shapes:
        if isinstance(shape, Stamp):
            yield from written(shape.picture.shapes)
        elif isinstance(shape, Text):
            yield shape.text


def all_text(player):
    """What is drawn, what a screen reader finds, and all that has been announced."""
    spoken = [effect.text for effect in player.effects if isinstance(effect, Announce)]
    return "\n".join([player.view.title, player.text, *written(player.view.shapes), *spoken])


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_no_screen_bypasses_the_catalogue(pseudo_language, data, size):
    typed = f"Łucja Nowak {PUPIL} {LONG_NAME} broken.json No space left ZeroDivisionError"
    typed += " Ana Ben Day Total Nr Name Vorname Dvořák Jiří"
    typed += " Sevens http join"  # An assignment's title, and the address of a live classroom.
    typed += " ".join(LANGUAGES.values())  # Each is written in itself.
    found = {
        name: words
        for name, player in every_screen(data, size)
        if (words := untranslated(all_text(player), typed))
    }
    assert found == {}


def words_of_drill(setup):
    boards = GAMES[setup.game].boards_of(setup)
    said = [*course.teaching_of(setup), GAMES[setup.game].describe_goal(setup)]
    for question in [boards.question("try", nth) for nth in range(4)]:
        wording = boards.wording(question.exercise)
        said += [wording.prompt(question), wording.rule(question), wording.why_right(question)]
        said += [wording.why_not(question, x) for x in range(5) if question.columns[x]]
    return " ".join(map(translate, said))


@pytest.mark.parametrize("kind", [TUTORIAL, LESSON, PUZZLE, BOARD, FINALE])
def test_no_entry_of_the_course_bypasses_it(pseudo_language, kind):
    for entry in course.entries(kind):
        bindings = PRESENTATIONS[entry.setup.game].bindings
        for device in ("keys", "mouse", "touch"):
            text = instructions(entry.setup, bindings, device) or words_of_drill(entry.setup)
            assert text and not untranslated(f"{course.title_of(entry.setup.assignment)} {text}")


@pytest.mark.parametrize("game", GAMES)
def test_no_help_page_or_legend_bypasses_it(pseudo_language, launch, game):
    player = launch().play(**usual_setup(game, 1)._asdict())
    player.press("f1")
    assert len(player.navigator.stack) == 3
    assert not untranslated(all_text(player))


@pytest.mark.parametrize("cases", sorted((TESTS / "cases").iterdir()), ids=lambda path: path.stem)
def test_no_event_bypasses_it(pseudo_language, cases):
    told = set()
    for position in map(json.loads, cases.read_text().splitlines()):
        spec = GAMES[position["game"]]
        told |= set(map(spec.describe_event, spec.evaluate_position(position).events))
    assert len(told) > 10
    assert not untranslated(" ".join(told))


def test_what_a_release_stored_is_shown_in_the_language(pseudo_language, launch, data):
    shutil.copytree(TESTS / "samples/folder-1", data)
    text = all_text(launch().do("records"))
    assert pseudo.accented("First breaks") in text
    assert not untranslated(text, "Łucja")


@pytest.mark.parametrize(
    "arguments",
    [
        "scores",
        "profiles import {samples}/profile-1.json",
        "profiles import {samples}/setup-1.json",
        "profiles export Nobody out.json",
        "replay {samples}/replay-1.json --verify",
        "report",
        "report --csv -",
        "solve Pillars Zigzag",
        "solve ABC Star",
        "explain {samples}/codes-1.json",
    ],
)
def test_no_command_bypasses_it(pseudo_language, data, capsysbinary, arguments):
    shutil.copytree(TESTS / "samples/folder-1", data)
    main([word.format(samples=TESTS / "samples") for word in arguments.split()])
    said = b"".join(capsysbinary.readouterr()).decode()
    assert said.strip()
    assert not untranslated(said, f"{arguments} {TESTS} Łucja Ben START factorcade-profile")


def text_of_page(html):
    parser, texts = HTMLParser(), []
    parser.handle_data = lambda text: texts.append(
        "" if parser.lasttag in ("style", "script") else text
    )
    parser.feed(html)
    return " ".join(texts + re.findall('aria-label="([^"]*)"', html))


def test_the_printed_report_and_the_loading_page_do_not_bypass_it(
    pseudo_language, data, capsysbinary
):
    shutil.copytree(TESTS / "samples/folder-1", data)
    main(["report", "--html", "-"])
    report = capsysbinary.readouterr().out.decode()
    page = assemble({"pyodide.asm.wasm": b""}, b"", {"bundle.zip": b""}, {})["index.html"].decode()
    for html in (report, page):
        assert '<html lang="pl">' in html
        assert not untranslated(text_of_page(html), "Łucja Ben")


def test_the_check_finds_text_that_bypasses_it(pseudo_language, launch):
    player = launch()
    player.services.notices.toast("Plain English")
    player.frame()
    assert untranslated(all_text(player)) == {"Plain", "English"}


def test_a_change_of_language_reaches_a_screen_that_is_open(launch):
    player = launch().play("divisor-war")
    with pseudo.in_use():
        player.effects.clear()
        player.frame()
        assert not untranslated(all_text(player))


def test_the_pseudo_language_is_35_percent_longer():
    text = "Only a completed level keeps its score."
    assert len(pseudo.accented(text)) == ceil(1.35 * len(text))


def test_plurals_follow_the_rule_of_the_language(pseudo_language):
    forms = [tr_plural("{count} star", "{count} stars", n).partition(" ")[2] for n in (1, 2, 5, 22)]
    assert len(set(forms)) == 3
    assert forms[1] == forms[3]


def test_an_error_is_translated_when_it_is_shown_and_stays_english_for_programs():
    with pytest.raises(BadInput) as raised, errors_prefixed("{a}.json"):
        read_any(b"")
    with pseudo.in_use():
        assert translate(raised.value) == "{a}.json: " + pseudo.accented("it is empty")
        assert str(raised.value) == "{a}.json: it is empty"


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_text("utf-8") == template_text(), "run: python tools/catalogue.py"


def fields_of(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_field_has_a_name_and_both_plural_forms_have_the_same():
    for message in extract_template():
        forms = message.id if message.pluralizable else [message.id]
        assert all(name.isidentifier() for form in forms for name in fields_of(form)), forms
        assert fields_of(forms[0]) == fields_of(forms[-1])


def catalogue_calls(tree):
    return [
        n
        for n in ast.walk(tree)
        if isinstance(n, ast.Call) and getattr(n.func, "id", "") in KEYWORDS
    ]


def test_every_text_is_a_literal_and_gets_a_value_for_each_field():
    """This also covers the errors and screens that no other test reaches."""
    for path, tree in SOURCES.items():
        for call in catalogue_calls(tree):
            name, where = call.func.id, f"{path.name}:{call.lineno}"
            texts = call.args[: 2 if KEYWORDS[name] else 1]
            if not all(isinstance(text, ast.Constant) for text in texts):
                assert name[0].isupper() and not isinstance(texts[0], ast.JoinedStr | ast.BinOp), (
                    where
                )
            elif "Message" not in name and all(keyword.arg for keyword in call.keywords):
                given = {keyword.arg for keyword in call.keywords}
                assert fields_of(texts[-1].value) - {"count"} == given - {"count"}, where


def test_no_sentence_in_the_source_stands_outside_the_catalogue():
    sentence = re.compile(r"[A-Z][a-z]+( [a-z]+)+[.!?]?")
    for path, tree in SOURCES.items():
        exempt = {id(text) for call in catalogue_calls(tree) for text in call.args}
        exempt |= {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if (
                isinstance(node, ast.Constant)
                and isinstance(node.value, str)
                and id(node) not in exempt
            ):
                assert not sentence.fullmatch(node.value.strip()), f"{path.name}:{node.lineno}"


def test_nothing_is_translated_at_import_time():
    script = """if True:
        import gettext, importlib, pkgutil
        for lookup in ("gettext", "ngettext", "pgettext"):
            setattr(gettext.NullTranslations, lookup, None)
        import factorcade
        for module in pkgutil.walk_packages(factorcade.__path__, "factorcade."):
            if not any(part in module.name for part in ("__main__", ".exact", ".precompile")):
                importlib.import_module(module.name)
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
