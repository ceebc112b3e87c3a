"""The flags that may stand before or after any command."""

from argparse import ArgumentParser

from factorcade.cli.values import whole_number
from factorcade.core.rng import SEEDS
from factorcade.i18n import tr


def add_shared_flags(parser: ArgumentParser, default: object, seed: bool) -> None:
    """Declare them, with `--seed` only if asked."""
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        default=default,
        help=tr("where scores are kept (default: $FACTORCADE_HOME, or your user data folder)"),
    )
    parser.add_argument(
        "--language",
        metavar="CODE",
        default=default,
        help=tr("use this language, such as de or pt-BR"),
    )
    if seed:
        parser.add_argument(
            "--seed",
            metavar="N",
            type=whole_number(0, SEEDS - 1),
            default=default,
            help=tr("deal the same numbers again"),
        )
