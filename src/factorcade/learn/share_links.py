"""Links and codes, to and from the setups and assignments that they name."""

import re
from contextlib import suppress

from factorcade.core.errors import BadInput
from factorcade.core.setup import CHALLENGE, Setup
from factorcade.learn import challenge, result_codes
from factorcade.learn.assignments import check_playable
from factorcade.learn.ghosts import check_ghost
from factorcade.learn.hand_in_links import PREFIX as HAND_IN_PREFIX
from factorcade.store import links
from factorcade.store.formats import Ghost
from factorcade.store.gradebook_formats import ClassAssignment


def write_share_link(setup: Setup, site: str) -> str:
    """Return a link to a setup. With no `site`, it still works when pasted into the app."""
    assignment = setup.assignment
    link = (
        challenge.PREFIX + assignment.id
        if assignment and assignment.kind == CHALLENGE
        else links.write_link(setup)
    )
    return whole_link(link, site)


def whole_link(link: str, site: str) -> str:
    """Put the address of a site before the part of a link that follows the #."""
    site = site.strip().partition("#")[0]
    return f"{'https://' if site and '://' not in site else ''}{site}#{link}"


def read_share_link(text: str) -> Setup:
    """Return the setup of a whole link, of the part after its #, or of a challenge code."""
    link = _after_the_hash(text)
    if link.startswith(links.PREFIX):
        return links.read_link(link)
    if "://" in link:
        raise BadInput("this link names no game: the part after its # is missing")
    if _is_result_code(link) or link.startswith(HAND_IN_PREFIX):
        raise BadInput("this is a lesson’s result; a teacher adds it under Teacher, Add results")
    return challenge.read_challenge(link.removeprefix(challenge.PREFIX))


def read_handed_out(text: str) -> Setup | ClassAssignment | Ghost:
    """Like `read_share_link`, but the link may also be that of an assignment or of a ghost."""
    if (link := _after_the_hash(text)).startswith(links.ASSIGNMENT_PREFIX):
        return check_playable(links.read_assignment_link(link))
    if link.startswith(links.GHOST_PREFIX):
        return check_ghost(links.read_ghost_link(link))
    return read_share_link(text)


def _after_the_hash(text: str) -> str:
    link = text.rpartition("#")[2].strip().rstrip(".,>)\"'")
    return re.sub("^([acgsACGS])(=|%3[dD])", lambda start: start[1].lower() + "=", link)


def _is_result_code(text: str) -> bool:
    with suppress(BadInput):
        result_codes.read_code(text)
        return True
    return False
