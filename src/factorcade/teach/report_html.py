"""The report as one printable page, with no script and nothing fetched."""

from collections.abc import Sequence
from datetime import date
from html import escape

from factorcade.i18n import format_list, language_code, tr
from factorcade.learn import mastery
from factorcade.learn.mastery import ChanceCount
from factorcade.learn.result_codes import describe_lesson_result
from factorcade.teach.report import REPORTED_FACTORS, ReportRow

_STYLE = """
body { font: 14px/1.35 system-ui, sans-serif; color: #171a26; max-width: 1000px; margin: 24px auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: 3px 8px; border-bottom: 1px solid #c9cedd; text-align: left }
tbody th { overflow-wrap: anywhere }
tr { break-inside: avoid }
svg { display: block }
text { font-size: 9px; text-anchor: middle }
.note { color: #495167 }
@page { margin: 12mm }
@media print { /* So that a class of 35 fits one sheet. */
  body { margin: 0; font-size: 9px }
  h1, h2, p { margin: 3px 0 }
  th, td { padding: 0 6px }
  svg { height: 56px; width: auto }
  td svg { height: 21px }
}
"""
_GOOD, _WEAK = "#076b5b", "#b3261e"
_HEIGHT = 30


def _svg(width: int, label: str, parts: list[str], scale: float = 1) -> str:
    height = _HEIGHT + 12
    return (
        f'<svg viewBox="0 0 {width} {height}" width="{width * scale}" height="{height * scale}" '
        f'role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'
    )


def _bars(factors: dict[int, ChanceCount], scale: float = 1) -> str:
    parts = []
    for place, prime in enumerate(REPORTED_FACTORS):
        x, count = place * 22, factors.get(prime, ChanceCount())
        parts.append(f'<rect x="{x + 2}" width="16" height="{_HEIGHT}" fill="#eceef5"/>')
        if count.chances:
            height, colour = (
                max(1, count.percent * _HEIGHT / 100),
                _WEAK if count.is_weak else _GOOD,
            )
            parts.append(
                f'<rect x="{x + 2}" y="{_HEIGHT - height:.1f}" width="16" height="{height:.1f}" '
                f'fill="{colour}"/>'
            )
        parts.append(
            f'<text x="{x + 10}" y="{_HEIGHT + 10}">{prime}{"!" if count.is_weak else ""}</text>'
        )
    label = " ".join(mastery.describe_factor(prime, each) for prime, each in factors.items())
    return _svg(22 * len(REPORTED_FACTORS), label, parts, scale)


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
    return _svg(110, mastery.describe_days(days), parts)


def _line(row: ReportRow) -> str:
    cells = [
        str(row.games),
        row.last_played.isoformat() if row.last_played else "",
        str(row.lessons),
        str(row.stars),
        _bars(row.factors) if row.factors else "",
        _trend(row.days) if row.days else "",
        escape(format_list(row.weak)) if row.weak else "",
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
        tr("By day"),
        tr("Weak"),
        tr("Handed in"),
    ]


def _note() -> str:
    return tr(
        "A bar shows how often a pupil lately took a chance to cancel by that prime. A factor is "
        "weak (!) below {percent}% after {chances} chances or more. Drops made with a hint do "
        "not count, and neither does passing a chance over for something as good.",
        percent=mastery.WEAK_BELOW,
        chances=mastery.FEWEST_CHANCES,
    )


def write_html(rows: Sequence[ReportRow], today: date) -> bytes:
    """Return the report as a web page."""
    whole_class = {
        prime: mastery.total(row.factors.get(prime, ChanceCount()) for row in rows)
        for prime in REPORTED_FACTORS
    }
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
{_bars(whole_class, 2.2)}
<h2>{escape(tr("Pupils"))}</h2>
<table><thead><tr>{heads}</tr></thead><tbody>
{lines}
</tbody></table></body></html>
""".encode()
