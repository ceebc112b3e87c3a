"""The words that argparse adds to help and errors, in the language that was asked for."""

import argparse

from factorcade.core.messages import ContextMessage, Message
from factorcade.i18n import translate

_MESSAGES = (
    ContextMessage("command line", "usage: "),
    ContextMessage("command line", "options"),
    ContextMessage("command line", "positional arguments"),
    Message("show this help message and exit"),
    Message("expected one argument"),
    Message("unrecognized arguments: {arguments}", arguments="%s"),
    Message("the following arguments are required: {arguments}", arguments="%s"),
    Message("argument {name}: {reason}", name="%(argument_name)s", reason="%(message)s"),
    Message(
        "invalid choice: {value} (choose from {choices})", value="%(value)r", choices="%(choices)s"
    ),
)
"""In English, each is exactly what argparse asks gettext for."""


def translate_argparse() -> None:
    """Have argparse look its words up in our catalogue. It has no setting for that."""
    messages = {str(message): message for message in _MESSAGES}
    vars(argparse)["_"] = lambda text: translate(messages[text]) if text in messages else text
