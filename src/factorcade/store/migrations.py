"""The steps between the versions of each document, on its parsed JSON.

A step sees a document before its fields are checked, so it must leave alone whatever does not have
the shape that it expects. Once released, a step never changes.

Version 1 stored the English title and text of a built-in lesson beside its id. Version 2 stores the
id alone, so that the words can be looked up in the player's language. Words that somebody wrote or
edited themselves are kept. Version 2 also adds a few fields that may be missing,
and the games of the journey and of the added modes, which version 1 cannot hold at all.

The other documents that have a version 2 only gained fields, for the gradebook.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from factorcade.core.package_files import PackageFile

Json = dict[str, Any]

_VERSION_1_KINDS = ("challenge", "lesson", "puzzle", "practice", "tutorial")
_OPTIONS_OF_NEW_MODES = frozenset(("mode", "rival"))


class Migration(NamedTuple):
    """One step. `upgrade` and `downgrade` change a document's fields in place."""

    upgrade: Callable[[Json], None]
    downgrade: Callable[[Json], None]
    """The way back, for files that go to other programs and to older copies of Factorcade."""
    can_downgrade: Callable[[Json], bool]


@cache
def _course_words() -> dict[str, list[str]]:
    """Return the title and the text that version 1 gave each entry of the course, by id."""
    words: dict[str, list[str]] = json.loads(
        PackageFile(__package__, "course_words_1.json").read_bytes()
    )
    return words


def _version_1_words(brief: Json) -> dict[str, str]:
    """Return the words that version 1 wrote for an assignment whose words nobody had chosen."""
    kind, entry_id = brief.get("kind"), str(brief.get("id", ""))
    if kind == "practice":
        return {"title": "Practice"}
    if kind == "lesson" and entry_id.partition("-")[0] in ("", "own"):
        return {"title": "Your teacher’s lesson"}
    return dict(zip(("title", "text"), _course_words().get(entry_id, ()), strict=False))


def _objects_at(value: object, path: Sequence[str]) -> Iterator[Json]:
    """Yield the objects at the end of a path of keys, in which `*` stands for every item."""
    if not path:
        if isinstance(value, dict):
            yield value
    elif path[0] == "*" and isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _objects_at(item, path[1:])
    elif isinstance(value, dict):
        yield from _objects_at(value.get(path[0]), path[1:])


def _remove_words(brief: Json) -> None:
    usual = _version_1_words(brief)
    if brief.get("kind") == "practice" and brief.get("title") == usual["title"]:
        brief.pop("text", None)  # It named the weak factors, which the setup's numbers show too.
    for name, words in usual.items():
        if brief.get(name) == words:
            del brief[name]


def _restore_words(brief: Json, names: Sequence[str]) -> None:
    usual = {name: words for name, words in _version_1_words(brief).items() if name in names}
    # The order of the fields matters: an own lesson's number is a checksum of these bytes.
    for name in ("title", "text", "stars"):
        if value := brief.pop(name, usual.get(name)):
            brief[name] = value


def _ids_without_words(setups: Sequence[str] = (), summaries: Sequence[str] = ()) -> Migration:
    """Return the step from version 1 to 2, given the paths of a document's `brief` fields."""

    def upgrade(body: Json) -> None:
        for path in (*setups, *summaries):
            for brief in _objects_at(body, path.split(".")):
                _remove_words(brief)

    def downgrade(body: Json) -> None:
        for paths, names in ((setups, ("title", "text")), (summaries, ("title",))):
            for path in paths:
                for brief in _objects_at(body, path.split(".")):
                    _restore_words(brief, names)

    def can_downgrade(body: Json) -> bool:
        owners = [path.split(".")[:-1] for path in (*setups, *summaries)]
        return all(_fits_version_1(each) for path in owners for each in _objects_at(body, path))

    return Migration(upgrade, downgrade, can_downgrade)


def _fits_version_1(game: Json) -> bool:
    """Return whether the first release would read a setup or a summary rightly."""
    kind = game.get("brief", {}).get("kind", "lesson")
    is_drill = "drill" in game or game.get("result", {}).get("table") == "drill"
    is_new_mode = not _OPTIONS_OF_NEW_MODES.isdisjoint(game.get("options", {}))
    has_new_goal = "divisor" in game.get("goal", {})
    has_new_rules = "result" not in game and game.get("version", 1) != 1
    is_new = is_drill or is_new_mode or has_new_goal or has_new_rules
    return kind in _VERSION_1_KINDS and not is_new


def _upgrade_save(body: Json) -> None:
    for brief in _objects_at(body, ("record", "setup", "brief")):
        _remove_words(brief)
        body.pop("snapshot", None)  # It holds the old setup too. The record is played instead.


def _downgrade_export(body: Json) -> None:
    _EXPORT_TO_2.downgrade(body)
    for entry in (*body["games"], *body["saves"]):
        for name in ("order", "missed", "unjudged", "best_chain"):
            entry.pop(name, None)


def _new_fields(*paths: str) -> Migration:
    """Return a step that only adds fields. A document with none of them fits the older version."""

    def can_downgrade(body: Json) -> bool:
        split = [path.split(".") for path in paths]
        return not any(
            path[-1] in owner for path in split for owner in _objects_at(body, path[:-1])
        )

    return Migration(lambda body: None, lambda body: None, can_downgrade)


_PUPIL_FIELDS = ("class_id", "surname", "senders")
_RECORD_TO_2 = _ids_without_words(setups=["record.setup.brief"])
_EXPORT_TO_2 = _ids_without_words(
    setups=["replays.*.record.setup.brief", "saves.*.record.setup.brief"],
    summaries=["games.*.brief"],
)

SUMMARY_STEPS = (_ids_without_words(summaries=["brief"]),)
REPLAY_STEPS = (_RECORD_TO_2,)
SAVE_STEPS = (_RECORD_TO_2._replace(upgrade=_upgrade_save),)
SETUP_STEPS = (_ids_without_words(setups=["setup.brief"]),)
EXPORT_STEPS = (_EXPORT_TO_2._replace(downgrade=_downgrade_export),)
PLAYER_STEPS = (_new_fields(*_PUPIL_FIELDS),)
BACKUP_STEPS = (_new_fields("classes", "pupils"),)
UNSAVED_STEPS = (_new_fields("gradebook", *(f"new_players.*.{name}" for name in _PUPIL_FIELDS)),)
PLACE_STEPS = (_new_fields("screens.*.origin.assignment"),)
