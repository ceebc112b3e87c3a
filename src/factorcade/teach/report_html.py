"""The report as one printable page, with no script and nothing fetched."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from html import escape

from factorcade.i18n import language_code, tr
from factorcade.learn import mastery
from factorcade.learn.mastery import ChanceCount, Verdict
from factorcade.learn.mastery_text import (
    describe_days,
    describe_mastery,
    describe_skill,
    prime_name,
    table_name,
)
from factorcade.learn.result_codes import describe_lesson_result
from factorcade.teach.report import ReportRow

_STYLE = """
body { font: 14px/1.35 system-ui, sans-serif; color: #171a26; max-width: 1200px; margin: 24px auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: 3px 8px; border-bottom: 1px solid #c9cedd; text-align: left }
tbody th { overflow-wrap: anywhere; min-width: 9em }
td:nth-child(3) { white-space: nowrap }
tr { break-inside: avoid }
svg { display: block }
text { font-size: 9px; text-anchor: middle }
.charts { display: flex; flex-wrap: wrap; gap: 0 32px }
.note { color: #495167 }
@page { margin: 12mm }
@media print { /* So that a class of 35 fits one sheet. */
  body { margin: 0; font-size: 8px; line-height: 1.2 }
  h1, h2, p { margin: 3px 0 }
  th, td { padding: 0 4px }
  svg { height: 48px; width: auto }
  td svg { height: 21px }
}
"""
_GOOD, _WEAK = "#076b5b", "#b3261e"
_HEIGHT, _STEP = 30, 16


def _svg(width: int, label: str, parts: list[str], scale: float = 1) -> str:
    height = _HEIGHT + 12
    return (
        f'<svg viewBox="0 0 {width} {height}" width="{width * scale}" height="{height * scale}" '
        f'role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'
    )


def _bars(counts: dict[int, ChanceCount], name: Callable[[int], str], scale: float = 1) -> str:
    """Draw a bar for each prime or table. One that was seen too little gets a question mark."""
    parts = []
    for place, (number, count) in enumerate(counts.items()):
        x, mark = place * _STEP, "!" if count.is_weak else ""
        parts.append(f'<rect x="{x + 1}" width="{_STEP - 2}" height="{_HEIGHT}" fill="#eceef5"/>')
        if count.verdict is Verdict.UNSEEN:
            parts.append(f'<text x="{x + _STEP / 2}" y="{_HEIGHT / 2 + 3}">?</text>')
        else:
            height = max(1, count.percent * _HEIGHT / 100)
            parts.append(
                f'<rect x="{x + 1}" y="{_HEIGHT - height:.1f}" width="{_STEP - 2}" '
                f'height="{height:.1f}" fill="{_WEAK if count.is_weak else _GOOD}"/>'
            )
        parts.append(f'<text x="{x + _STEP / 2}" y="{_HEIGHT + 10}">{number}{mark}</text>')
    label = " ".join(describe_skill(name(number), count) for number, count in counts.items())
    return _svg(_STEP * len(counts), label, parts, scale)


def _added_up(
    counts: Sequence[dict[int, ChanceCount]], keys: Iterable[int]
) -> dict[int, ChanceCount]:
    return {key: mastery.total(each[key] for each in counts) for key in keys}


def _trend(days: dict[date, ChanceCount]) -> str:
    step = 100 / max(1, len(days) - 1)
    points = [
        (5 + place * step, 3 + (_HEIGHT - 4) * (100 - count.percent) / 100)
        for place, count in enumerate(days.values())
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts = [
        f'<rect width="110" height="{_HEIGHT + 2}" fill="#eceef5"/>',
        f'<polyline points="{line}" fill="none" stroke="{_GOOD}" stroke-width="1.5"/>',
        *(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" fill="{_GOOD}"/>' for x, y in points),
    ]
    return _svg(110, describe_days(days), parts)


def _line(row: ReportRow) -> str:
    cells = [
        str(row.games),
        row.last_played.isoformat() if row.last_played else "",
        str(row.lessons),
        str(row.stars),
        _bars(row.mastery.small_primes, prime_name) if row.games else "",
        _bars(row.mastery.tables, table_name) if row.games else "",
        _trend(row.days) if row.days else "",
        escape(describe_mastery(row.mastery, row.weak)),
        "<br>".join(escape(describe_lesson_result(result)) for result in row.handed_in),
    ]
    name = f'<th scope="row"><bdi>{escape(row.name)}</bdi></th>'
    return f"<tr>{name}{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _headings() -> list[str]:
    return [
        tr("Name"),
        tr("Games"),
        tr("Last played"),
        tr("Lessons"),
        tr("Stars"),
        tr("By factor"),
        tr("By times table"),
        tr("By day"),
        tr("The coach says"),
        tr("Handed in"),
    ]


def _note() -> str:
    return tr(
        "A bar shows how often a pupil lately took a chance that turned on that prime or times "
        "table. It is weak (!) below {percent}%, and not seen enough yet (?) with fewer than "
        "{chances} chances. Times tables are counted in lessons and practice only. Drops made with "
        "a hint do not count, and neither does passing a chance over for something as good.",
        percent=mastery.WEAK_BELOW,
        chances=mastery.FEWEST_CHANCES,
    )


def write_html(rows: Sequence[ReportRow], today: date) -> bytes:
    """Return the report as a web page."""
    primes = _added_up([row.mastery.small_primes for row in rows], mastery.SMALL_PRIMES)
    tables = _added_up([row.mastery.tables for row in rows], mastery.TIMES_TABLES)
    heads = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in _headings())
    dated_title = tr("Factorcade class report, {date}", date=today.isoformat())
    lines = "\n".join(map(_line, rows))
    return f"""<!doctype html>
<html lang="{escape(language_code())}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{escape(tr("Factorcade class report"))}</title><style>{_STYLE}</style></head><body>
<h1>{escape(dated_title)}</h1>
<p class="note">{escape(_note())}</p>
<h2>{escape(tr("The whole class"))}</h2>
<div class="charts"><div>{escape(tr("By factor"))}{_bars(primes, prime_name, 2.2)}</div>
<div>{escape(tr("By times table"))}{_bars(tables, table_name, 2.2)}</div></div>
<h2>{escape(tr("Pupils"))}</h2>
<table><thead><tr>{heads}</tr></thead><tbody>
{lines}
</tbody></table></body></html>
""".encode()
