"""The pupils' cards as a page to print and cut up. It has no script and fetches nothing."""

from html import escape

from factorcade.i18n import language_code, tr
from factorcade.teach.live.codes import address_to_type, join_link
from factorcade.teach.live.messages import Cards

_STYLE = """
body { font: 13px/1.3 system-ui, sans-serif; color: #000; margin: 12px }
section { display: inline-block; box-sizing: border-box; width: 60mm; padding: 3mm;
  border: 1px dashed #888; text-align: center; vertical-align: top; break-inside: avoid;
  overflow-wrap: anywhere }
h2, p { margin: 2px 0 } h2 { font-size: 17px }
svg { width: 34mm; height: 34mm }
code { font-size: 17px; font-weight: bold }
"""


def write_cards(cards: Cards, class_name: str, site: str) -> bytes:
    """Return a page with one card for each pupil. `site` is where the tablets find the server."""
    import segno  # Slow to import, and seldom needed.

    advice = tr("Scan it, or type the code at {address}", address=address_to_type(site))
    sections = [
        f"<section><h2><bdi>{escape(name)}</bdi></h2>"
        + segno.make_qr(join_link(site, code), mask=0).svg_inline(omitsize=True, border=3)
        + f"<p><code>{escape(code)}</code></p><p>{escape(advice)}</p>"
        + f"<p>{escape(tr('Keep this card to yourself.'))}</p></section>"
        for name, code in cards.cards
    ]
    title = escape(tr("Cards of {name}", name=class_name))
    return (
        f'<!doctype html>\n<html lang="{language_code()}"><head><meta charset="utf-8">'
        f"<title>{title}</title><style>{_STYLE}</style></head>"
        f"<body>{''.join(sections)}</body></html>\n"
    ).encode()
