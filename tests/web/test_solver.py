"""The quick solver of TACTICS in Pyodide."""

from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.shuffle import shuffle
from factorcade.games.tactics.solve_command import shipped_guides
from factorcade.games.tactics.solver.guides import GUIDES_FILE
from factorcade.games.tactics.solver.quick import IN_THREE_SECONDS, QuickSearch


def test_it_is_fetched_when_needed_and_finds_what_it_finds_on_the_desktop(new_tab, server):
    search = QuickSearch(shuffle(PATTERNS["Star"], 7, 40), PATTERNS["Star"], shipped_guides())
    assert sum(search.steps(IN_THREE_SECONDS))
    tab, fetched = new_tab(), []
    tab.page.on("request", lambda request: fetched.append(request.url))
    tab.open(server.address)
    tab.play("tactics", 'options={"target": "Star"}, board=("Dice",)')
    tab.until(lambda: "Par: 17" in tab.text)
    assert not any(GUIDES_FILE in url for url in fetched)
    tab.play("tactics", '7, {"target": "Star", "depth": 40}')
    tab.control("hint").evaluate("control => control.click()")
    plan = tab.until(lambda: tab.ask("[str(move) for move in state.plan]"))
    assert plan == [str(move) for move in search.solution.moves]
    assert any(GUIDES_FILE in url for url in fetched)
