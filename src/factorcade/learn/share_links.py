"""Links and codes, to and from the setups that they name."""

import re
from contextlib import suppress

from factorcade.core.errors import BadInput
from factorcade.core.setup import CHALLENGE, Setup
from factorcade.learn import challenge, result_codes
from factorcade.store import links


def write_share_link(setup: Setup, site: str) -> str:
    """Return a link to a setup. With no `site`, it still works when pasted into the app."""
    assignment = setup.assignment
    link = (
        challenge.PREFIX + assignment.id
        if assignment and assignment.kind == CHALLENGE
        else links.write_link(setup)
    )
    site = site.strip().partition("#")[0]
    return f"{'https://' if site and '://' not in site else ''}{site}#{link}"


def read_share_link(text: str) -> Setup:
    """Return the setup of a whole link, of the part after its #, or of a challenge code."""
    link = text.rpartition("#")[2].strip().rstrip(".,>)\"'")
    link = re.sub("^([csCS])(=|%3[dD])", lambda start: start[1].lower() + "=", link)
    if link.startswith(links.PREFIX):
        return links.read_link(link)
    if "://" in link:
        raise BadInput("this link names no game: the part after its # is missing")
    if _is_result_code(link):
        raise BadInput("this is a lesson’s result code; a teacher types it into the class report")
    return challenge.read_challenge(link.removeprefix(challenge.PREFIX))


def _is_result_code(text: str) -> bool:
    with suppress(BadInput):
        result_codes.read_code(text)
        return True
    return False
