"""What the classroom's screens say of races, goals and pupils."""

from math import ceil

from factorcade.core.drill import PROVE, TRY, WATCH
from factorcade.core.messages import Message
from factorcade.core.setup import CHALLENGE, LESSON, TUTORIAL, Assignment
from factorcade.games.registry import GAMES
from factorcade.i18n import format_minutes, tr, tr_plural, translate
from factorcade.learn import course
from factorcade.learn.assignments import item_title
from factorcade.learn.challenge import (
    games_with_challenges,
    new_challenge,
    read_challenge,
    rules_table_of,
)
from factorcade.store.gradebook_formats import Item
from factorcade.teach.live.messages import Activity, Goal, Presence, PupilRow, Race, TeacherView

_GOALS = {
    2: Message("{amount:,} twos together"),
    3: Message("{amount:,} threes together"),
    5: Message("{amount:,} fives together"),
    7: Message("{amount:,} sevens together"),
    11: Message("{amount:,} elevens together"),
    13: Message("{amount:,} thirteens together"),
}
_PARTS = {WATCH: Message("Watching the examples."), TRY: Message("Trying it out.")}


def name_goal(goal: Goal) -> str:
    """Return a goal's name, such as "500 sevens together"."""
    return translate(_GOALS[goal.prime].with_fields(amount=goal.amount))


def explain_goal(prime: int) -> str:
    """Tell how a goal is filled."""
    return tr("Each cancellation by {prime}, or by a multiple of it, counts one.", prime=prime)


def game_of(race: Race) -> str:
    """Return the id of the game that a race is played in."""
    return read_challenge(race.challenge).game


def explain_race(game: str) -> str:
    """Tell how a race in a game is won."""
    if GAMES[game].fewest_wins:
        return tr("Everybody gets the same board. The fewest points win.")
    usual = new_challenge(game, games_with_challenges()[game].usual, seed=0).assignment
    assert usual
    settings = GAMES[game].table_name(rules_table_of(usual.id))
    return tr(
        "{settings}. Everybody gets the same numbers. The highest score wins.", settings=settings
    )


def format_time_left(ms: float) -> str:
    """Return minutes and seconds, such as 1:05."""
    return format_minutes(ceil(max(0, ms) / 1000))


def ms_to_next_second(race: Race | None, now: int) -> float | None:
    """Return the time until a race's clock shows something else, or None if it is not running."""
    return (race.ends - now) % 1000 or 1000 if race and now < race.ends else None


def title_in(view: TeacherView, item_id: str) -> str:
    """Return the title of a lesson or a challenge, which may be the teacher's own."""
    own = dict(view.assignment.items) if view.assignment else {}
    return item_title(Item(item_id, own.get(item_id)))


def _name_activity(view: TeacherView, activity: Activity) -> str:
    if activity.game not in GAMES:
        return tr("Not in a game")
    game = translate(GAMES[activity.game].title)
    if activity.kind == LESSON:
        return title_in(view, activity.item)
    if activity.kind == CHALLENGE:
        is_race = view.race and view.race.challenge == activity.item
        return tr("In the race") if is_race else tr("{game} challenge", game=game)
    if activity.kind == TUTORIAL:
        return tr("{game} tutorial", game=game)
    return course.title_of(Assignment(activity.kind, activity.item)) or game


def describe_pupil(view: TeacherView, row: PupilRow) -> tuple[str, str]:
    """Return two short lines: what a pupil is on, and how that is going."""
    if row.presence is Presence.ABSENT:
        return tr("Not here") if row.has_tablet else tr("Has not joined"), ""
    activity = row.activity
    if row.presence is Presence.LOST:
        going = tr("No connection.")
    elif row.presence is Presence.IDLE:
        going = tr_plural("Idle for {count} minute.", "Idle for {count} minutes.", row.idle_minutes)
    elif activity.part in _PARTS:
        going = translate(_PARTS[activity.part])
    elif activity.part == PROVE or activity.right or activity.wrong:
        going = tr("{right} right, {wrong} wrong.", right=activity.right, wrong=activity.wrong)
    else:
        going = ""
    return _name_activity(view, activity), going
