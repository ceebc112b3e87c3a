"""The skills that the gradebook reports on, and the lessons that teach each."""

from functools import cache
from typing import NamedTuple

from factorcade.core.drill import PROVE
from factorcade.games.drills import skills
from factorcade.games.registry import GAMES
from factorcade.i18n import tr
from factorcade.learn import journey
from factorcade.learn.mastery import SMALL_PRIMES, TIMES_TABLES, ChanceCount, Verdict
from factorcade.learn.mastery_text import prime_name, skill_name
from factorcade.teach.progress import Pupil


class Skill(NamedTuple):
    """Seeing a prime in any game, or a times table or a topic in lessons and practice."""

    drilled_as: str
    """Its name in a drill's tally."""
    prime: int = 0

    @property
    def name(self) -> str:
        """What it is called."""
        return prime_name(self.prime) if self.prime else skill_name(self.drilled_as)

    @property
    def short_name(self) -> str:
        """What stands over its column."""
        if self.prime:
            return tr("÷{prime}", prime=self.prime)
        table = skills.table_number(self.drilled_as)
        return tr("{number}×", number=table) if table else self.name

    def count_of(self, pupil: Pupil) -> ChanceCount:
        """Return a pupil's recent chances to use it."""
        primes, drilled = pupil.mastery
        count = primes.get(self.prime) if self.prime else drilled.get(self.drilled_as)
        return count or ChanceCount()

    def verdict_on(self, pupil: Pupil) -> Verdict:
        """Return how a pupil stands with it. A typed code can call a prime weak without counts."""
        return Verdict.WEAK if self.prime in pupil.weak_primes else self.count_of(pupil).verdict

    @property
    def lesson_ids(self) -> list[str]:
        """The lessons of the journey that teach it."""
        return [key for key, taught in _taught().items() if self.drilled_as in taught]


def prime_skill(prime: int) -> Skill:
    """Return the skill of seeing a prime."""
    return Skill(skills.table(prime), prime)


SKILLS = (
    *map(prime_skill, SMALL_PRIMES),
    *(Skill(skills.table(number)) for number in TIMES_TABLES),
    *map(Skill, skills.TOPICS),
)


def weak_skills(pupil: Pupil) -> list[Skill]:
    """Return the skills that a pupil needs again. A weak prime stands for its times table too."""
    primes = list(map(prime_skill, pupil.weak_primes))
    covered = {skill.drilled_as for skill in primes}
    others = [skill for skill in SKILLS if not skill.prime and skill.drilled_as not in covered]
    return [*primes, *(skill for skill in others if skill.count_of(pupil).is_weak)]


@cache
def _taught() -> dict[str, set[str]]:
    """Return the skills that each lesson's first few boards are evidence of, by its id."""
    taught = {}
    for lesson in journey.lessons():
        boards = GAMES[lesson.setup.game].boards_of(lesson.setup)
        taught[lesson.id] = {boards.question(PROVE, nth).skill for nth in range(4)}
    return taught
