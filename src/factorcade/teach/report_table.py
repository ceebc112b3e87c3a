"""The report as rows of values, which the CSV file and the workbook share."""

from collections.abc import Iterator, Sequence
from datetime import date

from factorcade.i18n import format_list, tr, tr_context
from factorcade.learn.assignments import describe_result, item_title
from factorcade.learn.mastery import (
    SMALL_PRIMES,
    TIMES_TABLES,
    ChanceCount,
    Verdict,
    total,
    with_verdict,
)
from factorcade.learn.result_codes import describe_lesson_result
from factorcade.store.gradebook_formats import ItemResult
from factorcade.store.names import shown_id
from factorcade.teach.name_order import split_name
from factorcade.teach.progress import Pupil
from factorcade.teach.report import ClassReport, Lessons, is_stuck


class Typed(str):
    """Text that somebody has typed, such as a name, and that a spreadsheet must keep as text."""


Value = int | str | date
Row = list[Value]


def summary_headings() -> Row:
    """Return the headings of `summary_rows`. Other programs rely on their order."""
    return [
        tr_context("of a pupil, whole", "Name"),
        tr("Games"),
        tr("Last played"),
        tr("Lessons done"),
        tr("Puzzles solved"),
        tr("Stars"),
        tr("Chances"),
        tr("Taken %"),
        tr("Weak factors"),
        *(tr("Factor {prime} taken %", prime=prime) for prime in SMALL_PRIMES),
        tr("Handed in"),
        tr("Factors not seen enough yet"),
        tr("Weak times tables"),
        tr("Times tables not seen enough yet"),
        *(tr("Times table {number} right %", number=number) for number in TIMES_TABLES),
        tr("Class"),
        tr("First name"),
        tr("Surname"),
        tr("Stuck on"),
        tr("Pupil’s id"),
    ]


def _percent(count: ChanceCount) -> int | str:
    return count.percent if count.chances else ""


def _listed(items: Sequence[object]) -> str:
    return format_list(items) if items else ""


def summary_rows(report: ClassReport) -> Iterator[Row]:
    """Yield a row for each pupil of a class."""
    titles = {item.id: item_title(item) for item in report.all_lessons.items}
    for pupil in report.pupils:
        mastery, overall = pupil.mastery, total(pupil.mastery.primes.values())
        unseen = with_verdict(mastery.small_primes, Verdict.UNSEEN)
        stuck = [titles[key] for key, result in pupil.results.items() if is_stuck(result)]
        yield [
            Typed(pupil.player.name),
            pupil.games,
            pupil.last_played or "",
            pupil.lessons_passed,
            pupil.puzzles,
            pupil.stars,
            overall.chances,
            _percent(overall),
            _listed(pupil.weak_primes),
            *map(_percent, mastery.small_primes.values()),
            Typed(_describe_handed_in(pupil, titles)),
            _listed([prime for prime in unseen if prime not in pupil.weak_primes]),
            _listed(with_verdict(mastery.tables, Verdict.WEAK)),
            _listed(with_verdict(mastery.tables, Verdict.UNSEEN)),
            *map(_percent, mastery.tables.values()),
            Typed(report.name),
            *map(Typed, split_name(pupil.player.name, pupil.player.surname)),
            Typed(_listed(stuck)),
            shown_id(pupil.id),
        ]


def _describe_handed_in(pupil: Pupil, titles: dict[str, str]) -> str:
    by_link = dict.fromkeys(result.item for result in pupil.filed.results)
    sentences = list(map(describe_lesson_result, pupil.codes.values()))
    sentences += [
        tr("{name}: {value}", name=titles[key], value=describe_result(pupil.results[key]))
        for key in by_link
    ]
    return " ".join(sentences)


def grids_of(report: ClassReport) -> list[Lessons]:
    """Return the grid of each assignment, the oldest first, or with none that of all lessons."""
    return list(map(report.lessons_of, reversed(report.assignments))) or [report.all_lessons]


def lesson_headings(grids: Sequence[Lessons]) -> Row:
    """Return a heading for each lesson of some grids."""
    return [
        Typed(tr("{name}: {value}", name=grid.title, value=item_title(item)))
        for grid in grids
        for item in grid.items
    ]


def lesson_marks(grids: Sequence[Lessons], pupil: Pupil) -> Row:
    """Return a pupil's stars or score in each of those lessons.

    One that has been begun and not passed has 0, and one that has not been begun is empty.
    """
    return [
        _mark(grid.results.get(pupil.id, {}).get(item.id)) for grid in grids for item in grid.items
    ]


def _mark(result: ItemResult | None) -> Value:
    return "" if result is None else result.stars or result.score
