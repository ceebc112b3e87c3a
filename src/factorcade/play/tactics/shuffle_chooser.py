"""Choosing a shuffle: a pattern, and how deeply it is mixed."""

from factorcade.core.messages import Message
from factorcade.core.rng import SEEDS
from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.shuffle import DEEPEST
from factorcade.games.tactics.setups import GAME_ID, shuffle_setup
from factorcade.i18n import tr, tr_plural
from factorcade.play.last_choices import remember_choices, remembered_choices
from factorcade.play.player_choices import is_sharing
from factorcade.play.services import PlayServices
from factorcade.play.tactics import cards
from factorcade.store.place import Memory
from factorcade.store.profile import Profile
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

DEPTHS = (*range(1, 11), 12, 15, 20, DEEPEST)


def choose_shuffle(profile: Profile, pattern: str, depth: int, seed: int) -> Setup:
    """Return the setup of a shuffle, and remember it as the player's last choice."""
    remember_choices(profile, GAME_ID, shuffled=pattern, depth=depth)
    return shuffle_setup(pattern, depth, seed)


def _describe_depth(depth: int) -> str:
    if depth == DEEPEST:
        return tr("Fully mixed")
    return tr_plural("{count} move", "{count} moves", depth)


class ShuffleChooser(form.ScrollingScreen):
    """The screen on which a shuffle is chosen, to play or to share."""

    width = 760

    def __init__(self, services: PlayServices) -> None:
        super().__init__(services.navigator, Message("Shuffle"), "play")
        self._profile = services.players.profile
        self._notices = services.notices
        self._ids = services.ids
        self._routes = services.routes
        self._seed = self._ids.new_seed()
        """That of the next shuffle. It lasts until it is played, so Play gives the shared board."""

    def memory(self) -> Memory:
        """Return the seed, because its shuffle may have been shared."""
        return {"seed": self._seed}

    def recall(self, memory: Memory) -> None:
        """Go on with that seed."""
        if isinstance(seed := memory.get("seed"), int) and 0 <= seed < SEEDS:
            self._seed = seed

    def fill(self, flow: Flow) -> None:
        """Lay out the patterns, the depth and the buttons."""
        # The stored choice is read each time, because a game may have gone deeper since.
        chosen = remembered_choices(self._profile, GAME_ID)
        pattern = next((n for n in PATTERNS if n == chosen.get("shuffled")), next(iter(PATTERNS)))
        depth = next((depth for depth in DEPTHS if depth == chosen.get("depth")), DEPTHS[0])

        def next_shuffle() -> Setup:
            return choose_shuffle(self._profile, pattern, depth, self._seed)

        flow.paragraph(tr("A pattern is mixed up by a few moves. Can you put it back?"))
        cards.pattern_choice(flow, "pattern", pattern, self._choose_pattern)
        form.stepper(flow, "depth", tr("Depth"), DEPTHS, depth, self._choose_depth, _describe_depth)
        play = Button("play", tr("Play"), lambda: self._play(next_shuffle()), "play", primary=True)
        share = Button("share", tr("Share"), lambda: self._routes.share(next_shuffle()), "export")
        flow.buttons([play, share] if is_sharing(self._profile) else [play])

    def _play(self, setup: Setup) -> None:
        self._seed = self._ids.new_seed()
        self._routes.play(setup)

    def _choose_pattern(self, name: str) -> None:
        remember_choices(self._profile, GAME_ID, shuffled=name)

    def _choose_depth(self, depth: int) -> None:
        remember_choices(self._profile, GAME_ID, depth=depth)
        self._notices.announce(_describe_depth(depth))
