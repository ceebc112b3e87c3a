"""The words of the app's own screens."""

from datetime import date

from factorcade.core.rules import Result
from factorcade.core.setup import (
    CHALLENGE,
    FACTORS,
    HINTS,
    LESSON,
    PRACTICE,
    PREVIEW,
    PUZZLE,
    TUTORIAL,
    Assignment,
    Setup,
)
from factorcade.games.common.words import counted
from factorcade.games.divisor_war.words import CONTACTS, target_name
from factorcade.games.pfactris.words import DIVISIONS
from factorcade.games.registry import GAMES
from factorcade.i18n import format_date
from factorcade.learn import words as learning
from factorcade.store.formats import Summary
from factorcade.store.preferences import NO_GRAVITY, SYSTEM
from factorcade.teach.report import Row

# Everywhere

OK, CANCEL, DONE, ADD, KEEP, DELETE = "OK", "Cancel", "Done", "Add", "Keep", "Delete"
PLAY, START, SKIP, PASTE, NAME = "Play", "Start", "Skip", "Paste", "Name"
NO_AUDIO = "There is no sound device, so the games play silently."
COPIED = "Copied."
SAVED = "Saved: {place}"
SAVE_FILE = "Save file"
OPEN_FILE = "Open a file"
CANNOT_COPY = "It could not be copied"
CANNOT_PASTE = "Nothing could be pasted"
CANNOT_SAVE = "The file was not saved"
CANNOT_OPEN = "It cannot be opened"
CANNOT_OPEN_LINK = "This link does not work"
CANNOT_CONTINUE = "This game cannot go on"
FILE_PROBLEM = "{name}: {reason}."


# The menu

TITLE = "Factorcade"
TAGLINE = "Three games for thinking"
GAME_BUTTON = "{title}. {blurb}"
CONTINUE = "Continue"
CONTINUE_GAME = "Continue {game}"
PLAYING_AS = "Players. Now playing: {name}"
SOUND_IS_ON = "Sound is on"
SOUND_IS_OFF = "Sound is off"
LEARN, CHALLENGES, RECORDS, CLASS, SETTINGS = (
    "Learn",
    "Challenges",
    "Records",
    "Teacher",
    "Settings",
)

# Players

WHO_IS_PLAYING = "Who is playing?"
NEW_PLAYER = "New player"
CHANGE_PLAYER = "Rename, export or delete {name}"
RENAME, EXPORT, IMPORT, ERASE = "Rename", "Export", "Import a file", "Erase"
EXPORT_NOTE = "Export saves all of this player’s games in one file, to import somewhere else."
DELETED = "Deleted players"
BRING_BACK = "Choose to bring back"
WAY_BACK = "Deleted. You can bring the player back from the end of this list."
ERASE_NAME = "Erase {name} for good"
ERASE_TITLE = "Erase for good?"
ERASE_TEXT = "All the games and scores of {name} go, and there is no way back."
IMPORTED, NOT_IMPORTED = "Imported", "Nothing was imported"
SAME_PLAYER_TITLE = "The same player?"
NAMESAKE = "There is a player called {name} here already."
SAME_PLAYER, SOMEONE_ELSE = "Yes, merge", "No, keep apart"


def imported(name: str, games: int) -> str:
    return f"{name} has {counted(games, 'more game')}." if games else f"{name} has no new games."


# Settings

AIDS_HEADING = "Aids"
AIDS_NOTE = "For new games of Pfactris and Divisor War. Records made with an aid are kept apart."
AIDS = {
    FACTORS: ("Prime factors", "A mark on each tile for each prime"),
    PREVIEW: ("Preview", "Shows what this drop would do"),
    HINTS: ("Hints", "A button shows a good drop, and why"),
    NO_GRAVITY: ("No gravity", "Nothing falls until you drop it"),
}
COLOURS, MOTION, SCREEN, SOUND, KEYS = "Colours", "Motion", "Screen", "Sound", "Keys and pads"
THEMES = {SYSTEM: "Automatic", "dark": "Dark", "light": "Light", "contrast": "Contrast"}
MOTIONS = {SYSTEM: "Automatic", "full": "Full", "reduced": "Reduced"}
SWITCHES = {
    "large_text": ("Large text", ""),
    "left_handed": ("Left-handed", "Puts the buttons on the left"),
    "buttons": ("Buttons on the screen", "Steer without gestures or keys"),
}
STEPPERS = {
    "volume": ("Volume", "{}%"),
    "animation_speed": ("Speed of animations", "{}%"),
    "repeat_delay_ms": ("A held key repeats after", "{} ms"),
    "repeat_ms": ("And then every", "{} ms"),
}
FULL_SCREEN = "Full screen on or off"
KEYS_OF = "Keys of {game}"
NO_KEY = "None"
USUAL_KEYS = "Back to the usual keys"
PRESS_A_KEY = "Press a key, or a button on a pad. Esc, Tab and Enter keep their jobs."
COMMANDS = {
    "left": "Move left",
    "right": "Move right",
    "speed-": "Slower",
    "speed+": "Faster",
    "max-": "Max −10",
    "max+": "Max +10",
}

# Records and replays

LATEST, LATEST_GAMES, BEST_SCORES = "Latest", "Latest games", "Best scores"
UNFINISHED = "Unfinished games"
CONTINUE_FROM = "{day}. Choose to continue."
DISCARD, DISCARD_TITLE = "Throw away", "Throw this game away?"
NO_GAMES = "Nothing here yet. Finish a game, and it will be."
NO_REPLAY = "There is no replay of this game."
PLACE = "Place {place}"
POINTS = "Points"
FALSE_CLAIM = "This replay does not end as its file says."
SCRUB = "Position, {percent}%. Left and Right move it."
STEP_BACK, STEP_ON = "One drop or move back", "One step on"
SPEED_TIMES, SPEED_IS = "{speed}×", "Speed: {speed}"


def game_name(game: str, assignment: Assignment | None, result: Result) -> str:
    detail = (
        assignment.title
        if assignment and assignment.title
        else GAMES[game].name_table(result.table)
    )
    return f"{GAMES[game].title}: {detail}"


def _remarks(result: Result) -> str:
    speed = result.ranked and result.tally.get("speed")
    return f" Speed {speed}." * bool(speed) + " Solution seen." * bool(result.tally.get("seen"))


def played(summary: Summary, day: date, has_replay: bool) -> str:
    return f"{format_date(day)}.{_remarks(summary.result)}{' Watch the replay.' * has_replay}"


def table_note(best: Result, games: int) -> str:
    return f"{counted(games, 'game')}.{_remarks(best)}"


# Challenges and sharing

TODAY, FROM_SOMEONE, NEW_CHALLENGE = "Today’s challenges", "From someone else", "A new challenge"
ENTER_CODE, CODE_OR_LINK, MAKE_CODE = "Enter a code", "Code or link", "Make its code"
CODE_IS = "Code {code}"
SHARE, COPY_LINK, COPY_CODE, QR_CODE = "Share", "Copy link", "Copy the code", "QR code"
TOO_LONG_FOR_QR = "This link is too long for a QR code. Copy it, or save the file."
LESSON_NUMBER = "In result codes and in the report, this is lesson {number}."
NO_SITE = (
    "This link opens under Challenges, Enter a code. For a link that opens in a browser, "
    "say where your web version is."
)
SITE_IS = "Links lead to {site}"
SET_SITE, ADDRESS = "Web address", "Address of the web version"
ADDRESS_NOTE = "The command “factorcade web --lan” shows one, or use your school’s copy."
_OPTIONS = {
    "max": "Numbers up to",
    "division": "Division",
    "speed": "Speed",
    "target": "Target",
    "contacts": "Which cells react",
    "depth": "Moves of shuffling",
}


def option_name(game: str, option: str) -> str:
    return "Pattern" if (game, option) == ("tactics", "target") else _OPTIONS[option]


def option_value(option: str, value: int | str) -> str:
    if option == "target" and isinstance(value, int):
        return target_name(value)
    return {**DIVISIONS, **CONTACTS}.get(str(value), str(value))


def setup_name(setup: Setup, at_start: Result) -> str:
    name = game_name(setup.game, None if setup.kind == CHALLENGE else setup.assignment, at_start)
    return f"{name}. {learning.goal(setup.goal)}" if setup.goal else name


# Learning

NEW_HERE = "New to {game}?"
OFFER = "Learn it by playing, in a few short steps."
SHOW_ME = "Show me"
LEARN_TABS = {LESSON: "Lessons", PUZZLE: "Puzzles", PRACTICE: "Progress"}
TUTORIALS, LADDER = "How to play", "Lessons"
PRACTICE_NOTE = "A short game that deals more of the factors that you miss most."
BY_FACTOR, BY_DAY = "Your factors", "Day by day"
BY_FACTOR_NOTE = "How often you took a chance to divide by each prime."
NO_PROGRESS = "Play Pfactris or Divisor War, and your factors show here."
COUNT, WEAK_COUNT = "{taken} of {chances}", "{taken} of {chances}: practise"
WELL_DONE, NOT_YET, TRY_AGAIN = "Well done!", "Not this time", "Try again"
NEXT = {LESSON: "Next lesson", PUZZLE: "Next puzzle", TUTORIAL: "Next step"}
STEP_DONE = "That is how it works."
ANOTHER_GO = "Have another go."
ALL_STEPS_DONE = "Now you know the whole game."
PLAY_GAME = "Play {game}"
SOLVED_NAME, UNSOLVED_NAME = "{name} is solved.", "{name} needs another way."
PRACTICE_OVER = "Practice done"
PRACTISED = "You took {taken} of {chances} chances."
HAND_IN = "Hand in"
RESULT_CODE = "Result code: {code}"
HAND_IN_NOTE = "Show this code to your teacher.\n{told}"


def with_stars(name: str, stars: int) -> str:
    return f"{name}, {counted(stars, 'star')}"


def briefing(setup: Setup) -> str:
    assignment = setup.assignment or Assignment("")
    lines = [assignment.text, f"Goal: {learning.goal(setup.goal)}" if setup.goal else ""]
    if assignment.stars:
        lines.append(f"For three stars, use {min(assignment.stars)} drops or fewer.")
    return "\n".join(filter(None, lines))


def lesson_result(assignment: Assignment, pieces: int, stars: int) -> str:
    if not stars:
        return "The goal was not reached."
    better = [most for most in assignment.stars if most < pieces]
    return f"You used {counted(pieces, 'drop')}." + (
        f" {max(better)} would earn one more star." if better else ""
    )


# For teachers

MAKE_LESSON, MAKE_LESSON_NOTE = "Make a lesson", "Your own numbers, as a link, QR code or file"
CLASS_LIST, CLASS_LIST_NOTE = "Class list", "Paste names, and each becomes a player"
NAMES, NAMES_NOTE = "Names", "One name a line, or columns copied from a spreadsheet."
REPORT, READING, SKIPPED = "Report", "Reading the games…", "These files were skipped"
REPORT_NOTE = (
    "Choose a pupil to type in a result code. Added files count until you leave this page."
)
ADD_CODE, ADD_FILES, SAVE_CSV, SAVE_HTML = "Add a code", "Add files", "Save as CSV", "Save to print"
RESULT_CODE_LABEL = "Result code"
FORGET_TITLE, FORGET_CODES = "Delete these codes?", "Delete the result codes of {name}"
NUMBERS = "Numbers"
NUMBERS_NOTE = "Type a range (2-12), a list (6, 7, 8, 42) or multiples of 7."
DIVISION, GOAL, LESSON_TITLE = "Division", "Goal", "Title, if you like"
MEASURES = {
    "cancels": "Cancellations",
    "emptied": "Empty board",
    "score": "Points",
    "broken": "Broken pieces",
}
HAND_OUT, TRYING, NO_LESSON = "Hand it out", "Trying it out…", "This lesson cannot work"


def dealt(setup: Setup) -> str:
    numbers = setup.numbers
    shown = [*numbers[:12], "…", numbers[-1]] if len(numbers) > 14 else numbers
    level = setup.options.get("max")
    return f"Dealt: {', '.join(map(str, shown))}." + f" It scores as the range 2–{level}." * bool(
        level
    )


def pupil(row: Row) -> str:
    latest = f" {learning.outcome(row.handed_in[-1])}" if row.handed_in else ""
    weak = f" {learning.weak(row.weak)}" if row.weak else ""
    return f"{counted(row.games, 'game')}, {counted(row.stars, 'star')}.{latest}{weak}"
