"""Writes the gallery: a sheet for each stop of the tour, an index, and the README's pictures."""

import argparse
import html
from pathlib import Path

from liftboy.ui.language import LANGUAGES
from tools.gallery import film, guide_picture, shots, tour
from tools.photo import contact_sheet

_ACROSS = 6  # two screens, each in three languages
_STYLE = """<style>body{font-family:sans-serif}img{max-width:100%}
:checked~p img{width:338mm;max-width:none}</style>"""  # six screens of 55 mm, and their borders


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--longest", action="store_true", help="give players the longest names")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    page = ["<!doctype html><meta charset=utf-8><title>liftboy’s screens</title>"]
    page += [_STYLE, "<img src=oled.gif><br><input type=checkbox id=true-size>"]
    page += ["<label for=true-size>True size: each screen 55 mm wide</label>"]
    count = 0
    flaws: set[str] = set()
    for number, stop in enumerate(shots.take(tour.LONGEST if args.longest else tour.USUAL), 1):
        flaws |= stop.flaws
        page.append(f"<h2>{html.escape(stop.title)}</h2>")
        for suffix, screens in (("", stop.screens), ("-large", stop.large_screens)):
            if screens:
                name, count = f"{number:02}{suffix}.png", count + len(screens)
                pixels = [screen[code].pixels for screen in screens for code in LANGUAGES]
                contact_sheet(pixels, _ACROSS).save(args.folder / name)
                page.append(f"<p><img src={name} alt=''>")
        page.append(f"<p>{html.escape(' '.join(sorted(stop.spoken)))}</p>")
        page.append(f"<p>{html.escape(' · '.join(sorted(stop.offered)))}</p>")
    film.record(args.folder / "oled.gif")
    guide_picture.make().save(args.folder / "guide.png", optimize=True)
    (args.folder / "index.html").write_text("\n".join(page), encoding="utf-8")
    print(*sorted(flaws), f"{count} screens in {args.folder / 'index.html'}", sep="\n")
    return 1 if flaws else 0


if __name__ == "__main__":
    raise SystemExit(main())
