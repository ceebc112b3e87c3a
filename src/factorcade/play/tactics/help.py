"""The help page of TACTICS."""

from factorcade.core.messages import Message
from factorcade.games.tactics.rules.moves import SWAP_POINTS
from factorcade.games.tactics.rules.play import VERDICT_LIMITS
from factorcade.games.tactics.text import VERDICTS
from factorcade.play.presentation import Example, Topic

_BANDS = (
    *(Message("Up to {points}", points=limit) for limit in VERDICT_LIMITS),
    Message("Over {points}", points=VERDICT_LIMITS[-1]),
)

TOPICS = (
    Topic(
        Message("Match the pattern"),
        Message(
            "Move the round pieces until each one stands on a square of its own colour and "
            "symbol. A piece in the right place melts into its square. Use as few points as you "
            "can. Restart takes all your moves back. The clock is only for you: no star "
            "depends on it."
        ),
    ),
    Topic(
        Message("Eight moves"),
        Message(
            "Cycling a row or a column costs 1 point, and the end piece comes round to the other "
            "side. Turning a block of four costs 1. Swapping two neighbours costs {swap}, and no "
            "board needs it. Blocks and swaps do not reach round the edge. Undo gives the points "
            "back.",
            swap=SWAP_POINTS,
        ),
        (
            Example(Message("Cycle row 2 right: 1 point."), {"board": "Pillars", "moves": "R2"}),
            Example(
                Message("Turn a block clockwise: 1 point."), {"board": "Stripes", "moves": "C22"}
            ),
            Example(Message("Swap two pieces: 5 points."), {"board": "Pillars", "moves": "H32"}),
        ),
    ),
    Topic(
        Message("Making a move"),
        Message(
            "Choose an icon, put the box where you want it, and make the move. With the keyboard,"
            " the arrows choose and Enter confirms, first the icon and then the place. Tab or Esc"
            " goes back to the icons. You can also simply drag a row or a column, or tap "
            "the corner where four squares meet to turn their block."
        ),
    ),
    Topic(
        Message("Par, stars and hints"),
        Message(
            "Par is the fewest points in which a board is known to be solvable. Par earns three "
            "stars, up to twice par earns two, and any solution one. A hint marks one move, and "
            "pressing Hint again makes it. A game with a hint earns no stars and sets no record, "
            "and a challenge has no hints. Once you have seen a board's solution, later records "
            "on it and on its reverse get a *."
        ),
    ),
    Topic(
        Message("The 1992 scale"),
        Message(
            "On the 90 boards you also get the original game's verdict on your points. It is "
            "meant for an average board, so it flatters you on an easy one. The stars allow for "
            "how hard the board is."
        ),
        table=tuple(zip(_BANDS, VERDICTS, strict=True)),
    ),
    Topic(
        Message("More boards"),
        Message(
            "New to this? Choose Shuffle and start at a depth of one move. Under Own board you "
            "paint the pieces and the pattern yourself: the keys 1 to 5 paint too. Both can be "
            "shared."
        ),
    ),
)
