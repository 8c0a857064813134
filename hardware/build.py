"""Regenerates the pin table, the drawings, the drilling template and the meshes."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageOps

from hardware import pins, schematics, template
from hardware.scad import PIS, READERS, SCREENS, Enclosure
from liftboy.errors import LiftboyError

KIT = Path(__file__).parent
MESHES = KIT / "meshes"

# The picture, its view in views.scad, and the camera: what it looks at, its turns, its distance.
PHOTOS = (
    ("box", "box", "0,0,30,52,0,18,560"),
    ("back", "box", "0,0,30,68,0,155,560"),
    ("underneath", "underneath", "0,0,-25,35,0,165,620"),
    ("exploded", "exploded", "0,0,85,65,0,25,800"),
    ("shell", "shell step", "0,0,-30,30,0,10,600"),
    ("hood", "hood step", "0,-80,55,52,0,200,420"),
    ("tray", "tray step", "0,0,5,35,0,15,620"),
)
RC522_PHOTO = ("shell-rc522", "shell step", "0,0,-30,30,0,10,600")


def wiring() -> None:
    page = pins.with_table((KIT / "wiring.md").read_text(encoding="utf-8"))
    (KIT / "wiring.md").write_text(page, encoding="utf-8", newline="\n")
    for name, draw in schematics.PICTURES.items():
        (KIT / "pictures" / name).write_text(draw(), encoding="utf-8", newline="\n")


def meshes(folder: Path) -> None:
    """Every part, for each reader, each Pi and each screen."""
    jobs = [(Enclosure(), "inlay")]
    jobs += [(Enclosure(reader=reader), "shell") for reader in READERS]
    jobs += [(Enclosure(pi=pi), "tray") for pi in PIS]
    jobs += [(Enclosure(screen=screen), part) for screen in SCREENS for part in ("hood", "strap")]
    for enclosure, part in jobs:
        enclosure.write_mesh(part, folder / enclosure.file_name(part))


def photos(rendered: Path, folder: Path) -> None:
    _photos(READERS[0], PHOTOS, rendered, folder)
    _photos("rc522", (RC522_PHOTO,), rendered, folder)


def _photos(
    reader: str, shots: Sequence[tuple[str, str, str]], rendered: Path, folder: Path
) -> None:
    with TemporaryDirectory() as scratch:
        enclosure = Enclosure(reader=reader, changes={"meshes": Path(scratch).as_posix()})
        for part in ("shell", "tray", "hood", "strap"):
            shutil.copy(rendered / enclosure.file_name(part), Path(scratch, f"{part}.stl"))
        for name, view, camera in shots:
            large = Path(scratch, "large.png")
            enclosure.write_picture(view, large, camera, (2000, 1600))
            _crop_and_halve(large, folder / f"{name}.png")


def _crop_and_halve(large: Path, path: Path) -> None:
    """Crops it, and halves it, since OpenSCAD does not smooth edges."""
    picture = Image.open(large).convert("RGB")
    background = tuple(picture.crop((0, 0, 1, 1)).tobytes())
    drawn = ImageChops.difference(picture, Image.new("RGB", picture.size, background)).getbbox()
    framed = ImageOps.expand(picture.crop(drawn), 48, background).reduce(2)
    framed.quantize(256, Image.Quantize.MEDIANCUT).save(path, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hardware.build", description=__doc__)
    parser.add_argument("--wiring", action="store_true", help="only the wiring: needs no OpenSCAD")
    args = parser.parse_args()
    try:
        (KIT / "pictures").mkdir(exist_ok=True)
        wiring()
        if not args.wiring:
            template.write(KIT / "template.pdf")
            MESHES.mkdir(exist_ok=True)
            meshes(MESHES)
            photos(MESHES, KIT / "pictures")
    except LiftboyError as error:
        print(error, file=sys.stderr)
        return error.exit_code
    return 0


if __name__ == "__main__":
    sys.exit(main())
