"""`--language`, and the .po files that a teacher puts into the data folder."""

import json
import shutil

import openpyxl
import pytest

from factorcade.cli.main import main
from factorcade.i18n import Catalogue, format_number, tr, tr_plural, use_catalogue
from factorcade.i18n.po_files import BUILT_IN, Translations

from classroom import rows_of
from helpers import LANGUAGES, TESTS, factorcade

HEAD = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
STARS = 'msgid "{count} star"\nmsgid_plural "{count} stars"\n'
FAROESE = (
    f'{HEAD}msgid "Records"\nmsgstr "Bestu spøl"\n\n'
    f'{STARS}msgstr[0] "{{count}} stjørna"\nmsgstr[1] "{{count}} stjørnur"\n'
)


def put(data, name, content):
    (data / "translations").mkdir(parents=True, exist_ok=True)
    (data / "translations" / name).write_bytes(
        content.encode() if type(content) is str else content
    )


def speak(data, code):
    use_catalogue(Catalogue((translations := Translations(data)).compile(code)))
    return translations.problems


@pytest.mark.parametrize(
    "saved",
    [
        FAROESE.encode(),
        FAROESE.encode("utf-8-sig"),
        FAROESE.replace("\n", "\r\n").encode("cp1252"),
        FAROESE.rstrip().encode("utf-16"),
    ],
    ids=["plain", "with a mark", "Windows", "UTF-16"],
)
def test_one_file_adds_a_language(data, launch, saved):
    put(data, "fo.po", saved)
    put(data, "fo.mo", b"\xde\x12")  # Poedit leaves one beside it.
    assert speak(data, "fo") == []
    assert tr_plural("{count} star", "{count} stars", 2) == "2 stjørnur"
    assert (format_number(12345), tr("Settings")) == ("12.345", "Settings")
    player = launch(languages=Translations(data).names).do("language")
    player.do(player.labelled("Føroyskt"), "back")
    assert player.control("records").label == "Bestu spøl"


def test_a_file_corrects_a_language_and_a_region_has_only_what_differs(data):
    put(data, "pt.po", 'msgid "Records"\nmsgstr "Melhores"\n')
    put(data, "pt_PT.po", 'msgid "Screen"\nmsgstr "Ecrã"\n')
    assert speak(data, "pt-PT") == []
    assert (tr("Screen"), tr("Records"), tr("Language")) == ("Ecrã", "Melhores", "Idioma")
    assert format_number(12345) == "12\u00a0345"
    speak(data, "pt")
    assert (tr("Screen"), format_number(12345)) == ("Tela", "12.345")


@pytest.mark.parametrize(
    "wrong", ["{navn} vinnur", "vinnur", "{name.__class__}", "{name:9999999}", "{name", "{name!r}"]
)
def test_a_translation_with_a_wrong_field_is_left_out_and_named(data, launch, wrong):
    put(data, "fo.po", f'{FAROESE}\nmsgid "{{name}} wins!"\nmsgstr "{wrong}"\n')
    (problem,) = speak(data, "fo")
    assert "fo.po: the translation of '{name} wins!' is left out" in problem
    assert (tr("{name} wins!", name="Bo"), tr("Records")) == ("Bo wins!", "Bestu spøl")
    player = launch(languages=Translations(data).names, device_languages=("fo",))
    assert player.warnings == [problem]


def test_one_that_needs_work_is_not_used(data):
    put(data, "de.po", '#, fuzzy\nmsgid "Language"\nmsgstr "Zunge"\n')
    assert (speak(data, "de"), tr("Language")) == ([], "Sprache")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("de.po", 'msgid "Records"\nmsgstr "a"\nrubbish\n', "line 3 is not as in a .po file"),
        ("de.po", FAROESE.replace("(n != 1)", "__import__('os')"), "Plural-Forms"),
        ("de.po", FAROESE.replace("(n != 1)", "n"), "Plural-Forms"),
        ("de.po", FAROESE.replace("(n != 1)", "1/n"), "Plural-Forms"),
        ("de.po", FAROESE.removeprefix(HEAD), "Plural-Forms"),
        ("de.po", FAROESE.replace("nplurals=2", "nplurals=3"), "all the plural forms"),
        ("de.po", " " * 5 * 2**20, "larger than 4 MB"),
        ("de.po", "\n", "it is empty"),
        ("de (1).po", FAROESE, "its name is not the code of a language"),
    ],
    ids=range(9),
)
def test_a_broken_file_is_named_and_the_built_in_language_stays(data, name, content, cause):
    put(data, name, content)
    (problem,) = speak(data, "de")
    assert name in problem and cause in problem
    assert tr_plural("{count} star", "{count} stars", 2) == "2 Sterne"


def test_a_copy_of_a_built_in_file_changes_nothing(data):
    put(data, "uk.po", (BUILT_IN / "uk.po").read_bytes())
    assert Translations(data).compile("uk") == Translations().compile("uk")


def test_commands_ignore_the_systems_language_and_the_players(data, monkeypatch, launch):
    shutil.copytree(TESTS / "samples/folder-1", data)
    commands = (["scores"], ["scores", "--json"], ["report", "--csv", "-"])
    before = [factorcade(*command).stdout for command in commands]
    launch().do("language", "language de").close()
    for name in ("LANGUAGE", "LANG", "LC_MESSAGES"):
        monkeypatch.setenv(name, "de_DE.UTF-8")
    assert [factorcade(*command).stdout for command in commands] == before
    assert "Weak factors" in before[2]


def test_the_flag_translates_output_help_and_errors(data, capsys):
    def run(*arguments):
        status = main(arguments)
        return status, "".join(capsys.readouterr())

    assert run("--language", "fr", "scores") == run("scores", "--language=FR_ca") != run("scores")
    shutil.copytree(TESTS / "samples/folder-1", data)
    assert run("profiles", "list", "--language", "fr") == run("--language=fr", "profiles", "list")
    assert "Weak factors" not in run("report", "--csv", "-", "--language", "pl")[1]
    english, polish = (json.loads(run("scores", "--json", *f)[1]) for f in ([], ["--language=pl"]))
    assert polish != english
    assert sorted(str(row | {"name": ""}) for row in polish) == sorted(
        str(row | {"name": ""}) for row in english
    )
    status, said = run("--language", "uk", "scores", "--nonsense")
    assert status == 2 and "--nonsense" in said and "arguments" not in said
    assert "No such file" not in run("--language", "de", "replay", "absent.json", "--verify")[1]
    assert run("scores", "--language", "tlh") == (
        2,
        f"factorcade: there is no language 'tlh'; choose from {', '.join(sorted(LANGUAGES))}\n",
    )
    said = factorcade("web", "--help", "--language", "uk").stdout
    assert "--lan" in said and not any(word in said for word in ("usage", "options", "show this"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_reports_can_be_written_in_every_language(data, tmp_path, code):
    shutil.copytree(TESTS / "samples/gradebook-1", data)
    csv, html, xlsx = (tmp_path / f"report.{ending}" for ending in ("csv", "html", "xlsx"))
    assert (
        main(["report", f"--language={code}", f"--csv={csv}", f"--html={html}", f"--xlsx={xlsx}"])
        == 0
    )
    headings, *rows = openpyxl.load_workbook(xlsx).worksheets[0].values
    assert len(set(headings)) == len(headings) and len(rows) == len(rows_of(csv.read_bytes())) > 0
    assert f'<html lang="{code}">' in html.read_text("utf-8")


@pytest.mark.parametrize("apostrophe", ["'", "’", "\u02bc"])
def test_a_ukrainian_class_list(tmp_path, capsys, apostrophe):
    rows = f"Прізвище;Ім{apostrophe}я;По батькові;Клас\n"
    rows += "Коваль;Олена;Іванівна;5-Б\nБондар;Тарас;Ілліч;5-Б"
    (file := tmp_path / "list.csv").write_text(rows, "utf-8")
    assert main(["profiles", "import", str(file)]) == 0
    assert "Added: Олена Коваль\nAdded: Тарас Бондар\n" in capsys.readouterr().out
