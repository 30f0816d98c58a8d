"""The sheet's round trip through a real image library, as an artist would make it."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageEnhance, ImageFilter, ImageOps


class GradeTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "map.txt").write_text("#####\n#$.m#\n#...#\n##@##\n")
        self.curio("shot map.txt --bare -o shot.png")
        self.curio("grade shot.png --sheet -o sheet.png")

    def curio(self, line, status=0):
        command = [os.path.abspath(os.environ["CURIO"]), *line.split()]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def picture(self, name):
        with Image.open(self.folder / name) as image:
            return image.convert("RGB")

    def test_the_game_and_the_command_both_look_like_the_edit(self):
        for edit in (
            lambda image: ImageEnhance.Color(image).enhance(1.6),
            lambda image: ImageOps.colorize(image.convert("L"), "#200040", "#ffe0a0"),
            lambda image: image.point(lambda value: round(255 * (value / 255) ** 1.4)),
        ):
            edit(self.picture("sheet.png")).save(self.folder / "edit.png")
            self.curio("grade shot.png --lut edit.png -o graded.png")
            self.curio("shot map.txt --bare --set grade.lut=edit.png -o game.png")
            self.assertEqual(self.picture("game.png"), self.picture("graded.png"))
            gap = ImageChops.difference(self.picture("game.png"), edit(self.picture("shot.png")))
            self.assertLessEqual(max(most for _, most in gap.getextrema()), 2)

    def test_a_spoilt_sheet_is_refused_and_nothing_is_written(self):
        sheet = self.picture("sheet.png")
        for word, spoilt in (
            ("resized", sheet.resize((512, 512), Image.LANCZOS)),
            ("resized", sheet.resize((338, 220), Image.BICUBIC).resize(sheet.size, Image.BICUBIC)),
            ("cropped", sheet.crop((10, 10, 600, 430))),
            ("blurred", sheet.filter(ImageFilter.GaussianBlur(0.3))),
            ("blurred", sheet.filter(ImageFilter.GaussianBlur(8))),
            ("blurred", sheet.filter(ImageFilter.MedianFilter(3))),
            ("sharpened", sheet.filter(ImageFilter.UnsharpMask())),
        ):
            spoilt.save(self.folder / "edit.png")
            self.assertIn(word, self.curio("grade shot.png --lut edit.png -o out.png", 2))
        self.assertFalse((self.folder / "out.png").exists())

    def test_it_wants_one_of_a_lut_and_a_sheet(self):
        self.assertIn("--lut", self.curio("grade shot.png -o out.png", 2))
        self.assertIn("--lut", self.curio("grade shot.png --sheet --lut sheet.png -o out.png", 2))


if __name__ == "__main__":
    unittest.main()
