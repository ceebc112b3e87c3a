"""Each game opens with the settings that were last chosen in it."""

from collections.abc import Collection

from factorcade.core.errors import BadInput
from factorcade.core.match import Match
from factorcade.core.rules import S
from factorcade.core.setup import AIDS, Setup
from factorcade.games.common.game import Context, Game
from factorcade.store.preferences import NO_GRAVITY


def remember(context: Context, setup: Setup) -> None:
    choices: dict[str, int | str] = {**setup.options, "pieces": setup.pieces}
    context.change_preferences(
        lambda old: old._replace(choices={**old.choices, setup.game: choices})
    )


def with_aids(setup: Setup, chosen: Collection[str]) -> Setup:
    aids = tuple(aid for aid in AIDS if aid in chosen)
    return setup._replace(aids=aids, gravity=NO_GRAVITY not in chosen)


def recalled(context: Context, game: Game[S]) -> Match[S]:
    options = dict(context.preferences.choices.get(game.id, {}))
    pieces, seed = options.pop("pieces", 0), context.new_seed()
    plain = with_aids(Setup(game.id, seed), context.preferences.aids)
    try:
        return game.start(
            plain._replace(options=options, pieces=pieces if type(pieces) is int else 0)
        )
    except BadInput:
        return game.start(plain)
