"""The help page of Pfactris."""

from factorcade.core.messages import Message
from factorcade.games.pfactris.rules import modes
from factorcade.games.pfactris.rules.play import EMPTY_BOARD_FACTOR
from factorcade.games.pfactris.rules.state import ROUND_TILES
from factorcade.play.presentation import Example, Topic

TOPICS = (
    Topic(
        Message("Divide the tiles away"),
        Message(
            "Steer each tile onto a number that shares a divisor with it. Both are divided by "
            "their greatest common divisor, and you score that divisor. A tile that reaches 1 "
            "vanishes. Primes are round and yellow. Composites are square and red."
        ),
        (
            Example(
                Message("6 ÷ 3 = 2 and 3 ÷ 3 = 1. The 1 vanishes."),
                {"board": [". *6 .", ". . .", ". 3 ."]},
            ),
            Example(
                Message("6 and 4 share the divisor 2."), {"board": [". *6 .", ". . .", ". 4 ."]}
            ),
            Example(
                Message("The tile goes on: below, then left, then right."),
                {"board": [". *30 .", ". . .", "9 2 ."]},
            ),
        ),
    ),
    Topic(
        Message("When touching numbers do not cancel"),
        Message(
            "Only the tile that just landed divides. If it vanishes, its partner takes over. With"
            " Exact Division, one number must divide the other."
        ),
        (
            Example(Message("9 and 4 share no divisor."), {"board": [". *9 .", ". . .", ". 4 ."]}),
            Example(
                Message("Exact Division: 4 does not divide 6."),
                {"board": [". *6 .", ". . .", ". 4 ."], "division": "exact"},
            ),
            Example(
                Message("The 10 only slid down to the 5. It did not land there."),
                {"board": [". . *7", ". 10 .", "5 7 ."]},
            ),
        ),
    ),
    Topic(
        Message("Three more ways to score"),
        Message(
            "Equal numbers that touch blink out. A full row of primes vanishes and scores its "
            "sum. And if you empty the board, your whole score is multiplied by {factor}.",
            factor=EMPTY_BOARD_FACTOR,
        ),
        (
            Example(
                Message("The 5s come to touch, and blink out."),
                {"board": [". . *7", "4 5 .", "5 7 ."]},
            ),
            Example(
                Message("A row of primes: 3 + 5 + 7 = 15."), {"board": [". . *7", "4 . .", "3 5 ."]}
            ),
            Example(
                Message("An empty board: score ×{factor}!", factor=EMPTY_BOARD_FACTOR),
                {"board": [". *5 .", ". . .", ". 5 ."]},
            ),
        ),
    ),
    Topic(
        Message("Make it yours"),
        Message(
            "Pausing to think is free. While paused you can change the type of division, and the "
            "max: 9 is for learning, 20 is fair, 50 gets hard. The endless game lasts until the "
            "middle column is full. A round lasts {tiles} tiles, with its settings locked.",
            tiles=ROUND_TILES,
        ),
    ),
    Topic(
        Message("Sprint and Marathon"),
        Message(
            "Both start from the menu. A drop's second cancellation scores double, its third "
            "triple, and so on. Each drop that cancels raises your streak, which multiplies all "
            "that by up to {streak}. A tile that could have cancelled and did not is a miss: it "
            "ends the streak, and in a Sprint it costs {seconds} seconds. An empty board scores "
            "{bonus}. The clock waits while a chain is shown, and a pause hides the board.",
            streak=modes.LONGEST_STREAK,
            seconds=modes.SECONDS_PER_MISS,
            bonus=modes.EMPTY_BOARD_BONUS,
        ),
    ),
)
