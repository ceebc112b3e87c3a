"""`factorcade scores`: the best score in each table."""

import json
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime

from factorcade.cli.data import DataFolder
from factorcade.core.arithmetic import to_digits
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score, tr
from factorcade.store import records
from factorcade.store.profile import Profile


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--json", action="store_true", help=tr("print a JSON list, with exact scores")
    )
    parser.add_argument("--player", metavar="NAME", help=tr("only this player's"))


def _as_json(name: str, table: records.RankedTable) -> dict[str, object]:
    best = next((s for s in table.games[:1] if s.result.score == table.best.score), None)
    when = best and datetime.fromtimestamp(best.when // 1000, UTC).isoformat()
    return {
        "player": name,
        "game": table.game,
        "table": table.key,
        "name": table.name,
        "score": to_digits(table.best.score),
        "when": when,
        "tally": dict(table.best.tally),
    }


def run(args: Namespace) -> int:
    """Print the best scores of one player or of all."""
    data, found = DataFolder(args), []
    for player_id in [data.player_id(args.player)] if args.player else data.roster.present:
        profile = Profile(player_id, data.store)
        data.run(profile.load_all())
        found += [
            (data.roster.players[player_id].name, table) for table in records.ranked_tables(profile)
        ]
    if args.json:
        print(json.dumps([_as_json(*entry) for entry in found], indent=1))
        return 0
    heading, width = "", max((len(table.name) for _, table in found), default=0)
    for name, table in found:
        if heading != (heading := tr("{name}: {value}", name=name, value=GAMES[table.game].title)):
            print(heading)
        score = format_score(table.best.score)
        if table.best.saw_solution:
            score = tr("{score} (solution seen)", score=score)
        print(f"  {table.name:<{width}}  {score}")
    if not found:
        print(tr("No scores yet."))
    return 0
