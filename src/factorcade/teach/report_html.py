"""The report as one printable page, with no script and nothing fetched."""

from collections.abc import Sequence
from datetime import date
from html import escape

from factorcade.i18n import format_list
from factorcade.learn import mastery, words
from factorcade.learn.mastery import Standing
from factorcade.teach.report import FACTORS, Row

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


def _bars(factors: dict[int, Standing], scale: float = 1) -> str:
    parts = []
    for place, prime in enumerate(FACTORS):
        x, standing = place * 22, factors.get(prime, Standing())
        parts.append(f'<rect x="{x + 2}" width="16" height="{_HEIGHT}" fill="#eceef5"/>')
        if standing.chances:
            height, colour = (
                max(1, standing.percent * _HEIGHT / 100),
                _WEAK if standing.is_weak else _GOOD,
            )
            parts.append(
                f'<rect x="{x + 2}" y="{_HEIGHT - height:.1f}" width="16" height="{height:.1f}" '
                f'fill="{colour}"/>'
            )
        parts.append(
            f'<text x="{x + 10}" y="{_HEIGHT + 10}">{prime}{"!" * standing.is_weak}</text>'
        )
    label = " ".join(words.standing(prime, each) for prime, each in factors.items())
    return _svg(22 * len(FACTORS), label, parts, scale)


def _trend(days: dict[date, Standing]) -> str:
    step = 100 / max(1, len(days) - 1)
    points = [
        (5 + place * step, 3 + (_HEIGHT - 4) * (100 - standing.percent) / 100)
        for place, standing in enumerate(days.values())
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts = [
        f'<rect width="110" height="{_HEIGHT + 2}" fill="#eceef5"/>',
        f'<polyline points="{line}" fill="none" stroke="{_GOOD}" stroke-width="1.5"/>',
        *(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" fill="{_GOOD}"/>' for x, y in points),
    ]
    return _svg(110, ", ".join(f"{day}: {each.percent}%" for day, each in days.items()), parts)


def _line(row: Row) -> str:
    cells = [
        str(row.games),
        row.last_played.isoformat() if row.last_played else "",
        str(row.lessons),
        str(row.stars),
        _bars(row.factors) if row.factors else "",
        _trend(row.days) if row.days else "",
        format_list(row.weak) if row.weak else "",
        "<br>".join(map(words.outcome, row.handed_in)),
    ]
    name = f'<th scope="row"><bdi>{escape(row.name)}</bdi></th>'
    return f"<tr>{name}{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def write_html(rows: Sequence[Row], today: date) -> bytes:
    whole_class = {
        prime: mastery.total(row.factors.get(prime, Standing()) for row in rows)
        for prime in FACTORS
    }
    heads = "".join(f'<th scope="col">{column}</th>' for column in words.HTML_COLUMNS)
    lines = "\n".join(map(_line, rows))
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{words.REPORT}</title><style>{_STYLE}</style></head><body>
<h1>{words.REPORT}, {today.isoformat()}</h1>
<p class="note">{words.REPORT_NOTE}</p>
<h2>{words.WHOLE_CLASS}</h2>
{_bars(whole_class, 2.2)}
<h2>{words.PUPILS}</h2>
<table><thead><tr>{heads}</tr></thead><tbody>
{lines}
</tbody></table></body></html>
""".encode()
