"""Starting a Marathon or a Sprint, with the settings that the player last chose in it."""

from functools import partial

from factorcade.core.setup import NO_GRAVITY, Setup
from factorcade.games.pfactris.rules.board import DIVISIONS
from factorcade.games.pfactris.rules.state import MAXES
from factorcade.games.pfactris.rules.tables import MARATHON, SPRINT
from factorcade.games.pfactris.spec import SPEC
from factorcade.games.pfactris.text import MODE_NAMES
from factorcade.play.last_choices import remember_choices, remembered_choices
from factorcade.play.presentation import Mode
from factorcade.play.services import PlayServices
from factorcade.store.place import recalled
from factorcade.store.profile import Profile

_FIRST_SPRINT_MAX = 20


def mode_setup(profile: Profile, mode: str, seed: int) -> Setup:
    """Return a game with the player's aids. These modes are about time, so tiles always fall."""
    chosen = remembered_choices(profile, _group_of(mode))
    options: dict[str, int | str] = {
        "mode": mode,
        "division": recalled(chosen, "division", DIVISIONS, DIVISIONS[0]),
    }
    if mode == SPRINT:
        options["max"] = recalled(chosen, "max", MAXES, _FIRST_SPRINT_MAX)
    return Setup(SPEC.id, seed, options).with_aids(set(profile.preferences.aids) - {NO_GRAVITY})


def remember_setting(profile: Profile, mode: str, option: str, value: int | str) -> None:
    """Keep a setting for one mode. The classic game keeps its own."""
    remember_choices(profile, _group_of(mode), **{option: value})


def _group_of(mode: str) -> str:
    return f"{SPEC.id} {mode}"


def _open(mode: str, services: PlayServices) -> None:
    services.routes.play(mode_setup(services.players.profile, mode, services.ids.new_seed()))


MODES = [Mode(mode, MODE_NAMES[mode], partial(_open, mode)) for mode in (SPRINT, MARATHON)]
