"""Renders the enclosure, and checks that it prints and that everything fits in it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from hardware.scad import PIS, READERS, SCREENS, CannotRender, Enclosure

pytestmark = pytest.mark.long
KIT = Path(__file__).parents[2] / "hardware"
SAME_SHAPE = 0.05  # mm³
BOXES = [
    Enclosure("zero", "2.42"),
    Enclosure("full", "1.3"),
    Enclosure("full", "0.96"),
    Enclosure("zero", "1.3", "rc522"),
    Enclosure("full", "2.42", "rc522"),
]


class Bench:
    """The meshes that `hardware.build` writes, and ways to try parts in them."""

    def __init__(self, meshes, scratch):
        from hardware import build, fit

        self.meshes, self.scratch, self.fit = meshes, scratch, fit
        self.known = {}
        build.meshes(meshes)

    def standin(self, box, name):
        key = name if name.startswith("button") and not box.changes else (name, repr(box))
        if key not in self.known:
            self.known[key] = self.fit.standin(box, name, self.scratch)
        return self.known[key]

    def printed(self, box):
        return self.fit.in_place(box, self.meshes)

    def standins(self, box):
        return {name: self.standin(box, name) for name in box.layout()["standins"]}


@pytest.fixture(scope="module")
def bench(needs, tmp_path_factory):
    needs("openscad")
    for library in ("manifold3d", "reportlab", "schemdraw", "trimesh"):
        pytest.importorskip(library)
    return Bench(tmp_path_factory.mktemp("meshes"), tmp_path_factory.mktemp("standins"))


def test_every_mesh_is_watertight_and_prints_flat_on_a_180_mm_bed_without_supports(bench):
    import trimesh

    from hardware.overhangs import unsupported

    paths = sorted(bench.meshes.iterdir())
    assert len(paths) == 1 + len(READERS) + len(PIS) + 2 * len(SCREENS)
    for path in paths:
        mesh = trimesh.load_mesh(path)
        assert mesh.is_watertight and mesh.is_volume, path.name
        assert mesh.bounds[0][2] == pytest.approx(0, abs=0.02), path.name
        assert max(mesh.extents) <= 180, path.name
        assert unsupported(mesh).tolist() == [], path.name
        if path.name != "inlay.stl":
            assert len(bench.fit.solid(path).decompose()) == 1, path.name


def test_the_committed_meshes_are_those_of_the_model(bench):
    names = sorted(path.name for path in bench.meshes.iterdir())
    assert sorted(path.name for path in (KIT / "meshes").iterdir()) == names
    for name in names:
        difference = bench.fit.difference(KIT / "meshes" / name, bench.meshes / name)
        assert difference < SAME_SHAPE, f"{name} is out of date: run python -m hardware.build"


def test_a_mesh_from_before_a_small_change_is_caught(bench):
    changed = bench.scratch / "changed.stl"
    Enclosure(changes={"screen_board": [61.6, 39.5]}).write_mesh("hood", changed)
    assert bench.fit.difference(KIT / "meshes/hood-2.42.stl", changed) > SAME_SHAPE


@pytest.mark.parametrize("box", BOXES, ids=lambda box: f"{box.pi}-{box.screen}-{box.reader}")
def test_everything_fits(bench, box):
    assert bench.fit.clashes(bench.printed(box), bench.standins(box)) == []

    hood, screwdriver = bench.printed(box)["hood"], bench.standin(box, "screwdriver")
    assert bench.fit.clashes({"hood": hood}, {"screwdriver": screwdriver}) == []


@pytest.mark.parametrize("box", BOXES, ids=lambda box: f"{box.pi}-{box.screen}-{box.reader}")
def test_the_antenna_is_just_under_the_ring_and_15_mm_from_metal(bench, box):
    reach = box.layout()["antenna_reach"]
    reader = bench.standin(box, "reader").trim_by_plane((0, -1, 0), -reach)  # less what is behind
    left, front, _, right, back, top = reader.bounding_box()
    assert (left + right, front + back) == pytest.approx((0, 0), abs=0.01)
    assert bench.printed(box)["shell"].bounding_box()[5] - top < 5
    for metal in ("pi", "screen", "screws", "piezo"):
        assert reader.min_gap(bench.standin(box, metal), 20) >= 15, metal


@pytest.mark.parametrize(
    ("change", "name", "clash"),
    [
        ({"button_depth": 44}, "button 1", "tray touches button 1"),
        ({"reader_board": [44, 40.4, 4]}, "reader", "shell touches reader"),
        ({"screen_board": [63, 39.5]}, "screen", "hood touches screen"),
        ({"lit_middle": 34}, "sight", "hood touches sight"),
        ({"pi_plugs": [12.4]}, "plugs", "tray touches plugs"),
        ({"piezo_at": [0, -60]}, "piezo", "button 3 touches piezo"),
    ],
)
def test_a_part_of_another_size_is_caught(bench, change, name, clash):
    box = BOXES[0]
    standins = bench.standins(box) | {name: bench.standin(replace(box, changes=change), name)}
    assert clash in bench.fit.clashes(bench.printed(box), standins)


def test_printed_parts_that_overlap_are_caught(bench):
    printed = bench.printed(BOXES[0])
    printed["shell"] = printed["shell"].translate((0.5, 0, 0))
    assert "shell overlaps tray" in bench.fit.clashes(printed, {})


def test_a_screen_that_is_not_listed_is_refused(bench):
    with pytest.raises(CannotRender, match="screen must be"):
        Enclosure(screen="2.4").write_mesh("hood", bench.scratch / "hood.stl")


def test_the_committed_template_is_todays_and_true_to_size(bench):
    from pypdf import PdfReader

    from hardware import template

    def numbers(page):
        return [float(n) for n in re.findall(rb"-?\d*\.?\d+", page.get_contents().get_data())]

    template.write(bench.scratch / "template.pdf")
    lid, floor = PdfReader(KIT / "template.pdf").pages
    assert numbers(floor) == numbers(PdfReader(bench.scratch / "template.pdf").pages[1])

    drawn = lid.get_contents().operations
    scales = [float(operands[0]) for operands, operator in drawn if operator == b"cm"]
    assert max(scales) == pytest.approx(72 / 25.4, rel=1e-5)
    starts = [[float(n) for n in operands] for operands, operator in drawn if operator == b"m"]
    layout = Enclosure().layout()
    for _, (x, y), _ in layout["buttons"]:  # a circle starts at its right
        assert pytest.approx([x + layout["button_hole"] / 2, y], abs=0.01) in starts
