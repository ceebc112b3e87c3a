"""The report as a page to print, two sheets a class. It has no script and fetches nothing."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from html import escape

from factorcade.i18n import (
    ENGLISH,
    format_clauses,
    format_date,
    language_code,
    tr,
    tr_context,
    translate,
)
from factorcade.i18n.credits import MODEL_WRITTEN
from factorcade.learn.assignments import item_title
from factorcade.learn.mastery import ChanceCount, Verdict
from factorcade.learn.mastery_text import describe_days
from factorcade.teach.cells import (
    TONE_COLOURS,
    VERDICT_TONES,
    Cell,
    describe_next_steps,
    describe_verdict_counts,
    explain_skills,
    lesson_cell,
    skill_cell,
    verdict_counts,
)
from factorcade.teach.progress import Pupil
from factorcade.teach.report import ClassReport, Lessons
from factorcade.teach.skills import SKILLS, Skill

_MOST_COLUMNS = 18
"""Of lessons, across one sheet."""
_STYLE = """
body { font: 14px/1.35 system-ui, sans-serif; color: #171a26; max-width: 1400px; margin: 24px auto;
  padding: 0 12px; print-color-adjust: exact; -webkit-print-color-adjust: exact }
table { border-collapse: collapse; margin-bottom: 12px }
th, td { padding: 3px 6px; border: 1px solid #c9cedd; text-align: center }
thead th { font-size: 85%; vertical-align: bottom; overflow-wrap: break-word; max-width: 9em }
thead th[colspan] { max-width: none }
tbody th { text-align: start; overflow-wrap: anywhere; width: 14em; min-width: 11em }
td { white-space: nowrap; min-width: 1.6em }
td.words { white-space: normal; text-align: start; min-width: 15em }
tr { break-inside: avoid }
svg { display: block; margin: 2px auto; overflow: visible }
.note { color: #495167 }
@page { size: landscape; margin: 10mm }
@media print { /* So that each grid of a class of 35 fits one sheet. */
  body { margin: 0; padding: 0; max-width: none; font-size: 10px; line-height: 1.25 }
  h1 { font-size: 16px } h2 { font-size: 12px }
  h1, h2, p { margin: 3px 0 }
  h2 { break-after: avoid }
  th, td { padding: 0 3px }
  table { margin-bottom: 3px; min-width: 60% }
  section + section { break-before: page }
  .trend { height: 10px; margin: 0 auto }
}
""" + "".join(f".{tone.name} {{ background: {colour} }}\n" for tone, colour in TONE_COLOURS.items())
_BAR_WIDTH, _BAR_HEIGHT = 16, 44


def _text(text: str) -> str:
    """Anything typed is kept apart, so that right-to-left letters do not reorder their line."""
    return f"<bdi>{escape(text)}</bdi>"


def _heads(headings: Iterable[str]) -> str:
    return "".join(f'<th scope="col">{_text(heading)}</th>' for heading in headings)


def _row(name: str, cells: Iterable[str]) -> str:
    return f'<tr><th scope="row">{_text(name)}</th>{"".join(cells)}</tr>\n'


def _cell(cell: Cell) -> str:
    text = "★" * cell.stars or escape(cell.text)
    return f'<td class="{cell.tone.name}" title="{escape(cell.description)}">{text}</td>'


def _plain_cell(value: object) -> str:
    return f"<td>{escape(str(value))}</td>"


# The first sheet: what to do next, and the lessons


def _next_steps(report: ClassReport, lessons: Lessons) -> Iterator[str]:
    yield f"<h2>{escape(tr('What to do next: {title}', title=lessons.title))}</h2>"
    lists = describe_next_steps(report.next_steps(lessons), lessons)
    for skill, pupils in report.needs.items():
        heading = tr("{skill} again: {count}", skill=skill.name, count=len(pupils))
        lists[heading] = [pupil.name for pupil in pupils]
    for heading, lines in lists.items():
        yield f"<p><b>{escape(heading)}</b> &emsp;{format_clauses(map(_text, lines))}</p>"


def _grids_to_print(report: ClassReport, first: Lessons) -> list[list[Lessons]]:
    """Return the grids of each table.

    An assignment shares its table with as many of those before it as fit. Other lessons take as
    many tables as they need.
    """
    if first.assignment is None:
        starts = range(0, len(first.items), _MOST_COLUMNS)
        return [[first._replace(items=first.items[at : at + _MOST_COLUMNS])] for at in starts]
    grids = [first]
    for earlier in report.assignments[report.assignments.index(first.assignment) + 1 :]:
        if sum(len(grid.items) for grid in grids) + len(earlier.items) > _MOST_COLUMNS:
            break
        grids.insert(0, report.lessons_of(earlier))
    return [grids]


def _lessons_table(report: ClassReport, grids: Sequence[Lessons]) -> str:
    columns = [(grid, item) for grid in grids for item in grid.items]
    groups = "".join(f'<th colspan="{len(grid.items)}">{_text(grid.title)}</th>' for grid in grids)
    heads = _heads(
        [tr_context("of a pupil, whole", "Name"), *(item_title(item) for _, item in columns)]
    )
    rows = "".join(
        _row(pupil.name, (_cell(lesson_cell(grid, item, pupil)) for grid, item in columns))
        for pupil in report.pupils
    )
    return f"<table><thead><tr><td></td>{groups}</tr><tr>{heads}</tr></thead>{rows}</table>"


# The second sheet: the skills


def _bar(report: ClassReport, skill: Skill) -> str:
    """Draw the class's verdicts in one skill, from the weak pupils at the foot upward."""
    counts, y, parts = verdict_counts(report.pupils, skill), float(_BAR_HEIGHT), []
    for verdict, count in counts.items():
        height = _BAR_HEIGHT * count / max(1, len(report.pupils))
        y -= height
        colour = TONE_COLOURS.get(VERDICT_TONES[verdict], "#ffffff")
        if count:
            parts.append(
                f'<rect y="{y:.1f}" width="{_BAR_WIDTH}" height="{height:.1f}" fill="{colour}" '
                'stroke="#495167" stroke-width="0.5"/>'
            )
    label = escape(describe_verdict_counts(skill, counts))
    size = f'width="{_BAR_WIDTH}" height="{_BAR_HEIGHT}"'
    weak = f"{counts[Verdict.WEAK]}!" if counts[Verdict.WEAK] else "&nbsp;"
    return f'<td><svg {size} role="img" aria-label="{label}">{"".join(parts)}</svg>{weak}</td>'


def _trend(days: dict[date, ChanceCount]) -> str:
    if not days:
        return "<td></td>"
    step = 56 / max(1, len(days) - 1)
    points = [(2 + at * step, 16 - count.percent * 0.14) for at, count in enumerate(days.values())]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in [points[0], *points])
    return (
        f'<td><svg class="trend" viewBox="0 0 60 18" width="60" height="18" role="img" '
        f'preserveAspectRatio="none" aria-label="{escape(describe_days(days))}">'
        f'<polyline points="{line}" fill="none" stroke="#076b5b" stroke-width="2" '
        'stroke-linecap="round"/></svg></td>'
    )


def _skills_row(pupil: Pupil) -> str:
    return _row(
        pupil.name,
        [
            *(_cell(skill_cell(skill, pupil)) for skill in SKILLS),
            _plain_cell(pupil.games),
            _plain_cell(pupil.stars),
            _plain_cell(format_date(pupil.last_played) if pupil.last_played else ""),
            _trend(pupil.days),
        ],
    )


def _skills_table(report: ClassReport) -> str:
    others = [tr("Games"), tr("Stars"), tr("Last played"), tr("By day")]
    heads = _heads(
        [tr_context("of a pupil, whole", "Name"), *(skill.short_name for skill in SKILLS), *others]
    )
    legend = escape(tr("From the foot of each bar: pupils who are weak, getting there and secure."))
    bars = [
        *(_bar(report, skill) for skill in SKILLS),
        f'<td class="words" colspan="4">{legend}</td>',
    ]
    rows = _row(tr("The whole class"), bars) + "".join(map(_skills_row, report.pupils))
    return f"<table><thead><tr>{heads}</tr></thead>{rows}</table>"


def _sheets(report: ClassReport, lessons: Lessons, today: date) -> str:
    title = f"<h1>{_text(tr('{name}, {date}', name=report.title, date=format_date(today)))}</h1>"
    tables = [_lessons_table(report, grids) for grids in _grids_to_print(report, lessons)]
    first = "".join([*_next_steps(report, lessons), f"<h2>{escape(tr('Lessons'))}</h2>", *tables])
    note = f'<p class="note">{escape(explain_skills())}</p>'
    second = f"<h2>{escape(tr('Skills'))}</h2>{note}{_skills_table(report)}"
    return f"<section>{title}{first}</section>\n<section>{title}{second}</section>\n"


def write_html(reports: Sequence[ClassReport], today: date, shown: Lessons | None = None) -> bytes:
    """Return the page. It begins with the lessons that are `shown`, or with the latest ones."""
    sheets = "".join(_sheets(report, shown or report.latest_lessons, today) for report in reports)
    if language_code() != ENGLISH:
        sheets = sheets.replace(
            "</section>", f'<p class="note">{_text(translate(MODEL_WRITTEN))}</p></section>', 1
        )
    return f"""<!doctype html>
<html lang="{escape(language_code())}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{escape(tr("Factorcade class report"))}</title><style>{_STYLE}</style></head><body>
{sheets}</body></html>
""".encode()
