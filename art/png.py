"""Quantises canvases onto their ramps and writes them as indexed PNG files."""

from pathlib import Path

import numpy as np
from PIL import Image

from .canvas import Canvas
from .palette import COLOURS, RAMPS


def save(canvas: Canvas, path: Path) -> set[str]:
    """Writes the picture and returns the colours it uses."""
    colours = np.full(canvas.shape, -1)
    tones = np.floor(canvas.tone + 0.5).astype(int)
    for number, ramp in enumerate(RAMPS):
        mask = canvas.ramp == number
        colours[mask] = np.take(ramp, tones[mask], mode="clip")
    used, indices = np.unique(colours, return_inverse=True)
    image = Image.frombytes("P", (canvas.width, canvas.height), indices.astype(np.uint8).tobytes())
    image.putpalette(bytes.fromhex("".join(COLOURS[max(colour, 0)] for colour in used)))
    if used[0] < 0:
        image.info["transparency"] = 0
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(".tmp")
    image.save(temporary, "PNG", optimize=True)
    temporary.replace(path)
    return {COLOURS[colour] for colour in used if colour >= 0}
