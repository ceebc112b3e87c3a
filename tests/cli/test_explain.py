import json

import pytest

from factorcade.cli.main import main

from helpers import TESTS, factorcade

CASES = [
    pytest.param(line, id=f"{path.stem}-{number}")
    for path in sorted((TESTS / "cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
]
GOOD = '{"game": "pfactris", "board": ["*6 .", "4 ."]}'


@pytest.fixture
def explain(tmp_path, capsys):
    def run(text, *flags, encoding="utf-8"):
        (tmp_path / "in").write_bytes(text.encode(encoding))
        return main(["explain", str(tmp_path / "in"), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("line", CASES)
def test_case(explain, line):
    status, out, _ = explain(line, "--json")
    assert status == 0
    assert json.loads(out).items() >= json.loads(line)["expect"].items()
    assert "Result" in explain(line)[1]


def test_steps_in_words_from_standard_input():
    done = factorcade("explain", "-", input=GOOD)
    assert "6 and 4 cancel by 2: 6 ÷ 2 = 3, 4 ÷ 2 = 2. +2" in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_as_windows_saves_them(explain, encoding):
    spread = json.dumps({"name": "é", **json.loads(GOOD)}, indent=2, ensure_ascii=False)
    text = f"\n{GOOD}  \n\n{spread}".replace("\n", "\r\n")
    assert explain(text, "--json", encoding=encoding)[1] == explain(GOOD, "--json")[1] * 2


@pytest.mark.parametrize("quote", ['"', ""])
def test_a_score_of_5000_digits(explain, quote):
    line = f'{{"game": "pfactris", "board": ["*5 .", "5 ."], "score": {quote}1{"0" * 4999}{quote}}}'
    assert json.loads(explain(line, "--json")[1])["score"] == "1" + "0" * 4998 + "50"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"game": "pfactris", "board": ["*6 .", "4"]}, "ragged"),
        ({"game": "pfactris", "board": ["*6 1"]}, "start at 2"),
        ({"game": "pfactris", "board": ["*6 4", ". ."]}, "floating"),
        ({"game": "pfactris", "board": ["6 4"]}, "no falling tile"),
        ({"game": "pfactris", "board": []}, "no falling tile"),
        ({"game": "pfactris", "board": ["*6 *4"]}, "2 falling tiles"),
        ({"game": "pfactris", "board": ["*6 x"]}, "'x'"),
        ({"game": "pfactris", "board": ["*6 " + "9" * 5000]}, "numbers end at"),
        ({"game": "pfactris", "board": ["*6"], "score": -1}, "negative"),
        ({"game": "pfactris", "board": ["*6"], "score": 1.5}, "score"),
        ({"game": "pfactris", "board": ["*6"], "division": "long"}, "common or exact"),
        ({"game": "pfactris", "board": ["*6"], "divison": "exact"}, "divison"),
        ({"game": "pfactris", "board": "*6"}, "list of rows"),
        ({"game": "divisor-war", "board": ["0a"]}, "start at 2"),
        ({"game": "divisor-war", "board": ["* *"]}, "2 bombs"),
        ({"game": "divisor-war", "board": ["a6"]}, "not a cell"),
        ({"game": "divisor-war", "board": ["*"], "radius": -1}, "radius"),
        ({"game": "divisor-war", "board": [". " * 200] * 200}, "at most"),
        ({"game": "tactics", "board": "Star", "moves": "H15"}, "off the board"),
        ({"game": "tactics", "board": "Star", "moves": "C55"}, "off the board"),
        ({"game": "tactics", "board": "Star", "moves": "Z1"}, "not a move"),
        ({"game": "tactics", "board": "ABC"}, "25 letters"),
        ({"game": "tactics"}, "no board"),
        ({"game": "chess"}, "chess"),
        ([], "JSON object"),
        ('{"game": ', "JSON"),
        pytest.param("[" * 100_000, "nested", id="nested"),
    ],
)
def test_a_bad_position_gets_one_line_with_its_number(explain, position, cause):
    line = position if isinstance(position, str) else json.dumps(position)
    status, out, error = explain(f"{GOOD}\n\n{line}\n")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "line 3" in error
    assert cause in error


@pytest.mark.parametrize(
    "arguments", ["--sed 1", "--seed x", "tactics --seed -1", "chess", "explain", "explain nowhere"]
)
def test_a_wrong_flag_gets_one_line(arguments):
    done = factorcade(*arguments.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
