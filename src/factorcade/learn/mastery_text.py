"""What the coach says about a player's skills."""

from collections.abc import Collection, Mapping
from datetime import date

from factorcade.core.messages import Message
from factorcade.games.drills import skills
from factorcade.i18n import format_date, format_list, format_series, tr, translate
from factorcade.learn.mastery import ChanceCount, Mastery, Verdict, with_verdict

_TOPIC_NAMES = {
    skills.DIGITS: Message("Tests of divisibility"),
    skills.PRIMES: Message("Primes"),
    skills.FACTORS: Message("Factors"),
    skills.SQUARES: Message("Squares"),
    skills.COMMON_DIVISORS: Message("Common divisors"),
    skills.FRACTIONS: Message("Fractions"),
}
_VERDICTS = {
    Verdict.WEAK: Message("{taken} of {chances}: weak"),
    Verdict.LEARNING: Message("{taken} of {chances}: getting there"),
    Verdict.SECURE: Message("{taken} of {chances}: secure"),
    Verdict.UNSEEN: Message("not seen enough yet"),
}


def skill_name(skill: str) -> str:
    """Return the name of a times table or of another skill."""
    divisor = skills.table_number(skill)
    return table_name(divisor) if divisor else translate(_TOPIC_NAMES[skill])


def table_name(number: int) -> str:
    """Return the name of a times table."""
    return tr("{number} times table", number=number)


def prime_name(prime: int) -> str:
    """Return the name of the skill of seeing a prime."""
    return tr("Factor {prime}", prime=prime)


def describe_count(count: ChanceCount) -> str:
    """Give a verdict, with its figures if there are enough to go by."""
    return translate(_VERDICTS[count.verdict].with_fields(taken=count.taken, chances=count.chances))


def describe_skill(name: str, count: ChanceCount) -> str:
    """Tell how a player stands with one skill."""
    return tr("{name}: {reason}.", name=name, reason=describe_count(count))


def describe_weak_factors(factors: Collection[int]) -> str:
    """Name some weak primes."""
    return tr("Weak in {factors}.", factors=format_list(factors))


def describe_mastery(mastery: Mastery, weak: Collection[int]) -> str:
    """Sum a player up: the `weak` primes and tables, or else how much has been seen."""
    sentences = [describe_weak_factors(weak)] if weak else []
    if tables := [n for n in with_verdict(mastery.tables, Verdict.WEAK) if n not in weak]:
        sentences.append(tr("Weak times tables: {tables}.", tables=format_list(tables)))
    if sentences:
        return " ".join(sentences)
    seen = [prime for prime, count in mastery.primes.items() if count.verdict is not Verdict.UNSEEN]
    if not seen:
        return tr("Not seen enough yet.")
    if unseen := with_verdict(mastery.small_primes, Verdict.UNSEEN):
        return tr(
            "Not weak in {seen}. Not seen enough yet: {unseen}.",
            seen=format_list(seen),
            unseen=format_list(unseen),
        )
    return tr("No weak factor.")


def describe_days(days: Mapping[date, ChanceCount]) -> str:
    """Read out a chart of the share of chances taken on each day."""
    return format_series(
        tr("{day}: {percent}%", day=format_date(day), percent=count.percent)
        for day, count in days.items()
    )
