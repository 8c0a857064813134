"""Puts the printed parts and the stand-ins together, and finds what touches."""

from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Error, Manifold, Mesh  # type: ignore[import-not-found]

from hardware.scad import CannotRender, Enclosure

PRINTED = ("shell", "tray", "hood", "strap")
LEAST_GAP = 0.1  # mm
_OVERLAP_TOLERANCE = (
    1.0  # mm³ that two printed parts may seem to share, where one rests on the other
)


def solid(path: Path) -> Manifold:
    mesh = trimesh.load_mesh(path)
    body = Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))
    if body.status() != Error.NoError or body.is_empty():  # an empty one would fit anywhere
        raise CannotRender(f"{path} is not a closed solid")
    return body


def difference(one: Path, other: Path) -> float:
    """The mm³ that only one mesh fills. OpenSCAD's versions order triangles differently."""
    a, b = solid(one), solid(other)
    return float((a - b).volume() + (b - a).volume())


def in_place(enclosure: Enclosure, meshes: Path) -> dict[str, Manifold]:
    """The printed parts in a folder, taken off the printer's bed and put together."""
    return {
        part: solid(meshes / enclosure.file_name(part))
        .translate((0, 0, -lift))
        .rotate((-turn, 0, 0))
        for part, turn, lift in enclosure.layout()["to_bed"]
        if part in PRINTED
    }


def standin(enclosure: Enclosure, name: str, scratch: Path) -> Manifold:
    path = scratch / f"{name}.stl"
    enclosure.write_mesh(name, path)
    return solid(path)


def clashes(printed: Mapping[str, Manifold], standins: Mapping[str, Manifold]) -> list[str]:
    """Printed parts may rest on each other. A stand-in may touch nothing."""
    found = []
    for (one, a), (other, b) in combinations({**printed, **standins}.items(), 2):
        if other in printed:
            if (a ^ b).volume() > _OVERLAP_TOLERANCE:
                found.append(f"{one} overlaps {other}")
        elif a.min_gap(b, 2 * LEAST_GAP) < LEAST_GAP:
            found.append(f"{one} touches {other}")
    return found
