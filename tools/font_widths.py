"""Write the table of character widths that layout uses on every host."""

import json
from pathlib import Path

from fontTools.ttLib import TTFont

FOLDER = Path(__file__).parent.parent / "src/factorcade/ui/draw/font"

font = TTFont(FOLDER / "Nunito-Bold.ttf")
characters_by_width = {}
for code, glyph in sorted(font.getBestCmap().items()):
    thousandths = font["hmtx"][glyph][0] * 1000 // font["head"].unitsPerEm
    if code >= ord(" "):
        characters_by_width[thousandths] = characters_by_width.get(thousandths, "") + chr(code)
(FOLDER / "widths.json").write_text(json.dumps(characters_by_width, sort_keys=True) + "\n")
