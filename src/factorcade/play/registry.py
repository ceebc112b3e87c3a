"""How each game in `games.registry` is shown."""

from typing import Any

from factorcade.play.divisor_war.duel.presentation import PRESENTATION as DUEL
from factorcade.play.divisor_war.presentation import PRESENTATION as DIVISOR_WAR
from factorcade.play.pfactris.presentation import PRESENTATION as PFACTRIS
from factorcade.play.presentation import Presentation
from factorcade.play.tactics.presentation import PRESENTATION as TACTICS

PRESENTATIONS: dict[str, Presentation[Any]] = {}
"""The presentation of each game, by its id."""


def register(presentation: Presentation[Any]) -> None:
    """Add the presentation of a game whose spec is registered."""
    PRESENTATIONS[presentation.spec.id] = presentation


register(PFACTRIS)
register(DIVISOR_WAR)
register(TACTICS)
register(DUEL)
