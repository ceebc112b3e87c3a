"""Each game opens with the settings that were last chosen in it."""

from factorcade.core.errors import BadInput
from factorcade.core.match import Match
from factorcade.core.rules import S
from factorcade.core.setup import Setup
from factorcade.games.common.game import Context, Game


def remember(context: Context, setup: Setup) -> None:
    choices: dict[str, int | str] = {**setup.options, "pieces": setup.pieces}
    context.prefer(lambda old: old._replace(choices={**old.choices, setup.game: choices}))


def recalled(context: Context, game: Game[S]) -> Match[S]:
    options = dict(context.preferences.choices.get(game.id, {}))
    pieces, seed = options.pop("pieces", 0), context.new_seed()
    try:
        return game.start(
            Setup(game.id, seed, options, pieces=pieces if type(pieces) is int else 0)
        )
    except BadInput:
        return game.start(Setup(game.id, seed))
