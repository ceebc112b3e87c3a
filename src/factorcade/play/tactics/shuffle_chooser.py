"""Choosing a shuffle: a pattern, and how deeply it is mixed."""

from factorcade.core.setup import Setup
from factorcade.games.common.game import Context
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.shuffle import DEEPEST
from factorcade.play.tactics import cards
from factorcade.play.tactics.seen_solutions import choices, remember
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

DEPTHS = (*range(1, 11), 12, 15, 20, DEEPEST)


def shuffle_setup(context: Context, pattern: str, depth: int) -> Setup:
    remember(context, shuffled=pattern, depth=depth)
    return Setup("tactics", context.new_seed(), {"target": pattern, "depth": depth})


class ShuffleChooser(form.ScrollingScreen):
    title = words.SHUFFLE
    width = 760

    def __init__(self, context: Context) -> None:
        super().__init__(context, "play")
        self._context = context

    def fill(self, flow: Flow) -> None:
        # What is stored is what is shown, because a game may have gone deeper since.
        chosen = choices(self._context)
        pattern = next((n for n in PATTERNS if n == chosen.get("shuffled")), next(iter(PATTERNS)))
        depth = next((depth for depth in DEPTHS if depth == chosen.get("depth")), DEPTHS[0])

        def play() -> None:
            self._context.play(shuffle_setup(self._context, pattern, depth))

        def share() -> None:
            self._context.share(shuffle_setup(self._context, pattern, depth))

        flow.paragraph(words.SHUFFLE_TEXT)
        cards.pattern_choice(flow, "pattern", words.PATTERN_BUTTON, pattern, self._choose_pattern)
        form.stepper(
            flow, "depth", words.DEPTH, DEPTHS, depth, self._choose_depth, words.depth_text
        )
        flow.buttons(
            [
                Button("play", words.PLAY, play, "play", primary=True),
                Button("share", words.SHARE, share, "export"),
            ]
        )

    def _choose_pattern(self, name: str) -> None:
        remember(self._context, shuffled=name)

    def _choose_depth(self, depth: int) -> None:
        remember(self._context, depth=depth)
        self.shell.announce(words.depth_text(depth))
