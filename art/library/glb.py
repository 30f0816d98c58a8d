"""Models of moving parts, and their .glb files."""

import json
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import cos, pi, radians, sin
from typing import Any

import numpy as np

from ..fields import Array
from .shapes import Face, Paint, Shape, Vector

Json = dict[str, Any]
KEYS_A_CLIP = 17


@dataclass(frozen=True)
class Part:
    """`at` is its joint, within its parent."""

    name: str
    shape: Shape = Shape()
    at: Vector = (0, 0, 0)
    parts: Sequence["Part"] = ()


@dataclass(frozen=True)
class Move:
    """From a part's rest: degrees about each axis, a shift, and a size."""

    x: float = 0
    y: float = 0
    z: float = 0
    shift: Vector = (0, 0, 0)
    size: Vector = (1, 1, 1)


Moves = Mapping[str, Move]
# Its seconds, and the move of each part from 0 to 1 of the way through.
Clip = tuple[float, Callable[[float], Moves]]


@dataclass(frozen=True)
class Lamp:
    at: Vector
    paint: Paint
    radius: float
    strength: float = 1


@dataclass(frozen=True)
class Model:
    shape: Shape = Shape()
    parts: Sequence[Part] = ()
    clips: Mapping[str, Clip] = field(default_factory=dict)
    lamps: Sequence[Lamp] = ()


def wave(t: float, times: int = 1, late: float = 0) -> float:
    return sin(2 * pi * (t * times - late))


def swell(t: float, peak: float = 0.3) -> float:
    """From 0 up to 1 at `peak`, and back."""
    return sin(pi / 2 * (t / peak if t < peak else (1 - t) / (1 - peak)))


def eased(t: float) -> float:
    return t * t * (3 - 2 * t)


def _linear(colour: Array) -> Array:
    return np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)


def _quaternion(move: Move) -> Array:
    """In the order of shapes.rotation."""
    vector, real = np.zeros(3), 1.0
    for axis, degrees in ((2, move.z), (0, move.x), (1, move.y)):
        turn, keep = np.eye(3)[axis] * sin(radians(degrees) / 2), cos(radians(degrees) / 2)
        vector, real = (
            keep * vector + real * turn + np.cross(turn, vector),
            keep * real - float(turn @ vector),
        )
    return np.append(vector, real)


class _File:
    def __init__(self) -> None:
        self.tree: Json = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}]}
        self.buffer = b""
        self.nodes: dict[str, int] = {}

    def add(self, key: str, item: Json) -> int:
        items: list[Json] = self.tree.setdefault(key, [])
        if item not in items:
            items.append(item)
        return items.index(item)

    def accessor(self, values: Array, **more: Any) -> int:
        if values.dtype.kind == "f":
            values = (values.round(5) + 0.0).astype("<f4")
        data = values.tobytes()
        view = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)}
        self.buffer += data + bytes(-len(data) % 4)
        rows = values.reshape(len(values), -1)
        accessor = {
            "bufferView": self.add("bufferViews", view),
            "componentType": 5126 if values.dtype.kind == "f" else 5123,
            "count": len(rows),
            "type": "SCALAR" if values.ndim == 1 else f"VEC{rows.shape[1]}",
        }
        if more.pop("bounded", False):
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", accessor | more)

    def material(self, paint: Paint) -> int:
        surface: Json = {"metallicFactor": 0}
        material: Json = {"pbrMetallicRoughness": surface}
        if paint.texture:
            image = self.add("images", {"uri": f"../art/{paint.texture}.png"})
            surface["baseColorTexture"] = {"index": self.add("textures", {"source": image})}
        if paint.glows:
            material["emissiveFactor"] = _linear(np.array(paint.colour)).round(4).tolist()
        return self.add("materials", material)

    def primitive(self, material: int, faces: Sequence[Face]) -> Json:
        normals, colours, indices = [], [], []
        first = 0
        for face in faces:
            count = len(face.corners)
            normal = np.cross(face.corners, np.roll(face.corners, -1, 0)).sum(axis=0)
            normals += [normal / np.linalg.norm(normal)] * count
            colours += [(*(np.array(face.paint.colour) * light), 1) for light in face.light]
            indices += [first + k for i in range(1, count - 1) for k in (0, i, i + 1)]
            first += count
        shades = (_linear(np.array(colours)) * 65535).round().astype("<u2")
        attributes = {
            "POSITION": self.accessor(np.vstack([face.corners for face in faces]), bounded=True),
            "NORMAL": self.accessor(np.array(normals)),
            "COLOR_0": self.accessor(shades, normalized=True),
        }
        if faces[0].paint.texture:
            uvs = [uv for face in faces for uv in face.uv]
            attributes["TEXCOORD_0"] = self.accessor(np.array(uvs, float))
        order = self.accessor(np.array(indices, "<u2"))
        return {"attributes": attributes, "indices": order, "material": material}

    def part(self, part: Part) -> int:
        node: Json = {"name": part.name, "translation": np.round(part.at, 5).tolist()}
        index = self.nodes[part.name] = self.add("nodes", node)
        groups: dict[int, list[Face]] = {}
        for face in part.shape.faces:
            groups.setdefault(self.material(face.paint), []).append(face)
        if groups:
            primitives = [self.primitive(*group) for group in groups.items()]
            node["mesh"] = self.add("meshes", {"primitives": primitives})
        if part.parts:
            node["children"] = [self.part(child) for child in part.parts]
        return index

    def lamp(self, lamp: Lamp) -> None:
        name = "KHR_lights_punctual"
        self.tree["extensionsUsed"] = [name]
        lights = self.tree.setdefault("extensions", {name: {"lights": []}})[name]["lights"]
        node = {"translation": lamp.at, "extensions": {name: {"light": len(lights)}}}
        colour = _linear(np.array(lamp.paint.colour)).round(4).tolist()
        lights.append(
            {"type": "point", "color": colour, "range": lamp.radius, "intensity": lamp.strength}
        )
        self.tree["nodes"][0].setdefault("children", []).append(self.add("nodes", node))

    def clip(self, name: str, clip: Clip) -> None:
        seconds, moves_at = clip
        shares = np.linspace(0, 1, KEYS_A_CLIP)
        times = self.accessor(shares * seconds, bounded=True)
        poses = [moves_at(float(share)) for share in shares]
        channels: list[Json] = []
        samplers: list[Json] = []
        for part in poses[0]:
            node, moves = self.nodes[part], [pose[part] for pose in poses]
            rest = np.array(self.tree["nodes"][node]["translation"], float)
            for path, still, values in (
                ("translation", rest, [rest + move.shift for move in moves]),
                ("rotation", np.eye(4)[3], [_quaternion(move) for move in moves]),
                ("scale", np.ones(3), [np.array(move.size, float) for move in moves]),
            ):
                if not np.allclose(values, still):
                    channels.append(
                        {"sampler": len(samplers), "target": {"node": node, "path": path}}
                    )
                    samplers.append({"input": times, "output": self.accessor(np.array(values))})
        self.add("animations", {"name": name, "channels": channels, "samplers": samplers})


def glb(model: Model) -> bytes:
    file = _File()
    file.part(Part("all", model.shape, parts=model.parts))
    for lamp in model.lamps:
        file.lamp(lamp)
    for name, clip in model.clips.items():
        file.clip(name, clip)
    file.add("buffers", {"byteLength": len(file.buffer)})
    text = json.dumps(file.tree, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(file.buffer), b"BIN") + file.buffer
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
