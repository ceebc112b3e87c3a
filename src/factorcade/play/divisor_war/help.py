"""The help page of Divisor War."""

from factorcade.core.messages import Message
from factorcade.games.divisor_war.rules.grid import LARGEST_SAFE_PRIME
from factorcade.games.divisor_war.rules.levels import NEWEST_VERSION, SCORING
from factorcade.games.divisor_war.rules.pause import POINTS_PER_SECOND
from factorcade.games.divisor_war.rules.state import POINTS_PER_BOMB, UNUSED_BOMB_POINTS
from factorcade.play.presentation import Example, Topic


def _score_topic(version: int) -> Topic:
    scoring = SCORING[version]
    return Topic(
        Message("Score"),
        Message(
            "Each reaction scores {times} times its divisor, so large divisors pay best. Each "
            "broken piece scores {for_a_break}, and "
            "{per_row} more for every row of height. Harder levels multiply it all. Only a "
            "completed level keeps its score. An Open level has no target: it gets faster until "
            "the grid is full. A pause costs {per_second} points a second while something is "
            "falling, and is free between pieces.",
            times=scoring.per_divisor,
            for_a_break=scoring.per_break,
            per_row=scoring.per_row,
            per_second=POINTS_PER_SECOND,
        ),
        rules_version=version,
    )


TOPICS = (
    Topic(
        Message("Break the pieces"),
        Message(
            "Release a piece when you are ready, and land it on numbers that share a divisor with"
            " it. Both cells are divided. A cell that reaches 1 disappears, and its piece breaks "
            "into grey debris, which falls and reacts again. Break enough pieces before the grid "
            "fills up."
        ),
        (
            Example(
                Message("6 and 4 are both divided by 2."), {"board": ["6a 7a", ". .", "4b 5b"]}
            ),
            Example(
                Message("3 ÷ 3 = 1, so the top piece breaks."), {"board": ["3a 7a", ". .", "6b 5b"]}
            ),
            Example(
                Message("A full row of debris is cleared."),
                {"board": [". . 5", "7a 9a .", "2 5 ."]},
            ),
        ),
    ),
    Topic(
        Message("When touching numbers do not cancel"),
        Message(
            "Cells of one whole piece never react with each other. Cells side by side react only "
            "with the option Sides too, under the levels."
        ),
        (
            Example(Message("6 and 4 belong to one piece."), {"board": ["6a .", "4a 3a"]}),
            Example(Message("On top only: neighbours do nothing."), {"board": [". .", "6 4b"]}),
            Example(
                Message("Sides too: now they do."), {"board": [". .", "6 4b"], "contacts": "all"}
            ),
        ),
    ),
    *map(_score_topic, SCORING),
    Topic(
        Message("Medals"),
        Message(
            "Complete a level in few pieces for bronze, silver or gold. The medal beside the grid "
            "shows how many you have left. Open levels, Sides too, challenges and games with "
            "an aid have none."
        ),
        rules_version=NEWEST_VERSION,
    ),
    Topic(
        Message("Bombs and the smart preview"),
        Message(
            "Every {per_bomb:,} points earn a bomb, to release in place of a piece. An unused one"
            " is worth {unused:,} points at the end. With no bomb in hand and the middle piled "
            "high, the preview shows the next piece's numbers.",
            per_bomb=POINTS_PER_BOMB,
            unused=UNUSED_BOMB_POINTS,
        ),
        (
            Example(
                Message(
                    "A bomb clears its circle, then prime debris above {prime}.",
                    prime=LARGEST_SAFE_PRIME,
                ),
                {"board": ["* . . . .", ". 9 . . .", ". 4 6 8 13", "5 7 5 9 4"]},
            ),
        ),
    ),
)
