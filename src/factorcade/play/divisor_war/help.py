"""The help page of Divisor War."""

from factorcade.games.common.game import Example, Topic

TOPICS = (
    Topic(
        "Break the pieces",
        "Release a piece when you are ready, and land it on numbers that share a divisor with it. "
        "Both cells are divided. A cell that reaches 1 disappears, and its piece breaks into grey "
        "debris, which falls and reacts again. Break enough pieces before the grid fills up.",
        (
            Example("6 and 4 are both divided by 2.", {"board": ["6a 7a", ". .", "4b 5b"]}),
            Example("3 ÷ 3 = 1, so the top piece breaks.", {"board": ["3a 7a", ". .", "6b 5b"]}),
            Example("A full row of debris is cleared.", {"board": [". . 5", "7a 9a .", "2 5 ."]}),
        ),
    ),
    Topic(
        "When touching numbers do not cancel",
        "Cells of one whole piece never react with each other. Cells side by side react only "
        "if you chose Sides too.",
        (
            Example("6 and 4 belong to one piece.", {"board": ["6a .", "4a 3a"]}),
            Example("On top only: neighbours do nothing.", {"board": [". .", "6 4b"]}),
            Example("Sides too: now they do.", {"board": [". .", "6 4b"], "contacts": "all"}),
        ),
    ),
    Topic(
        "Score",
        "Each reaction scores its divisor. Each broken piece scores 20, and 2 more for every row "
        "of height. Harder levels multiply it all. Only a completed level keeps its score. An Open "
        "level has no target: it gets faster until the grid is full. A pause costs 10 points a "
        "second while something is falling, and is free between pieces.",
    ),
    Topic(
        "Bombs and the smart preview",
        "Every 2,000 points earn a bomb, to release in place of a piece. An unused one is worth "
        "1,000 points at the end. With no bomb in hand and the middle piled high, the preview "
        "shows the next piece's numbers.",
        (
            Example(
                "A bomb clears its circle, then prime debris above 10.",
                {"board": ["* . . . .", ". 9 . . .", ". 4 6 8 13", "5 7 5 9 4"]},
            ),
        ),
    ),
)
