"""Draw every screen at three sizes, on sheets to look at.

python tools/contact_sheets.py OUT [--theme light] [--size 640x360] [--large-text] [--vision deutan]
    [--language pl]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from _images import image_of
from PIL import Image, ImageDraw

from factorcade.ui.draw.theme import THEMES

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from tour import every_screen

# Viénot, Brettel and Mollon's projections (1999), and luminance, on linear light.
VISION = {
    "protan": (0.112, 0.888, 0, 0, 0.112, 0.888, 0, 0, 0.004, -0.004, 1, 0),
    "deutan": (0.293, 0.707, 0, 0, 0.293, 0.707, 0, 0, -0.022, 0.022, 1, 0),
    "grey": (0.213, 0.715, 0.072, 0) * 3,
}
GAP = 20


def seen_by(image, vision):
    linear = image.point(lambda value: 255 * (value / 255) ** 2.2).convert("RGB", VISION[vision])
    return linear.point(lambda value: 255 * (value / 255) ** (1 / 2.2))


def draw_sheets(args, size):
    settings = {"theme": args.theme, "large_text": args.large_text, "left_handed": args.left_handed}
    columns, rows = (6, 2) if size[0] < size[1] else (3, 4)
    width = min(size[0], 640 if size[0] < 2000 else 1280)
    height = size[1] * width // size[0]
    shots = []
    with tempfile.TemporaryDirectory() as data:
        for name, player in every_screen(Path(data), size, args.language, **settings):
            image = image_of(player).resize((width, height), Image.LANCZOS)
            shots.append((name, seen_by(image, args.vision) if args.vision else image))
    for number, start in enumerate(range(0, len(shots), columns * rows), 1):
        sheet = Image.new("RGB", (columns * (width + 6), rows * (height + GAP)), "#777777")
        for place, (name, image) in enumerate(shots[start : start + columns * rows]):
            x, y = place % columns * (width + 6), place // columns * (height + GAP)
            ImageDraw.Draw(sheet).text((x + 2, y + 2), name, font_size=14)
            sheet.paste(image, (x, y + GAP))
        path = args.out / f"{size[0]}x{size[1]}-{number}.png"
        sheet.save(path)
        print(path)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("out", type=Path)
parser.add_argument("--size", action="append")
parser.add_argument("--theme", choices=THEMES, default="dark")
parser.add_argument("--language", default="en")
parser.add_argument("--vision", choices=VISION)
parser.add_argument("--large-text", action="store_true")
parser.add_argument("--left-handed", action="store_true")
arguments = parser.parse_args()
arguments.out.mkdir(parents=True, exist_ok=True)
for text in arguments.size or ("360x640", "1280x800", "2560x1600"):
    draw_sheets(arguments, tuple(map(int, text.split("x"))))
