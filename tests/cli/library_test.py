"""games/library and the overhead template, as the program sees them."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

GAME = Path(__file__).resolve().parents[2] / "games/library"

# It plays by magic, to reach every rule of the game's own script.
SWEEP = """
function sweep(player)
  local monster = curio.nearest{kind = "monster"}
  curio.heal(player, 99)
  if monster then
    curio.hurt(monster, 25, player)
  else
    assert(#curio.find{name = "freed-book"} == 1, "no one reward for the level")
    curio.teleport(player, curio.nearest{kind = "exit"})
  end
end
"""


class LibraryTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def curio(self, *words, status=0):
        result = subprocess.run([os.environ["CURIO"], *words], capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def test_clearing_every_level_wins(self):
        shutil.copytree(GAME, self.folder, dirs_exist_ok=True)
        with open(self.folder / "library.lua", "a") as script:
            script.write(SWEEP)
        command = "commands.sweep.script=sweep"
        run = self.curio("run", self.folder, "--set", command, "--do", "dash sweep*200", "--json")
        self.assertEqual(run.stderr, "")
        self.assertEqual(json.loads(run.stdout)["outcome"], "won")

    def test_the_game_and_the_template_are_sound(self):
        self.curio("new", self.folder, "--template", "overhead")
        for game in (GAME, self.folder):
            report = json.loads(self.curio("check", game, "--seeds", "1..20", "--json").stdout)
            self.assertEqual(report["findings"], [])

    def test_each_creature_has_every_clip_and_few_triangles(self):
        for name in ("librarian", "tome", "blot", "wick", "warden", "index"):
            model = json.loads(self.curio("inspect", GAME / f"models/{name}.glb", "--json").stdout)
            clips = [clip["name"] for clip in model["animations"]]
            self.assertEqual(clips, ["idle", "walk", "attack", "hit", "die"])
            self.assertLess(model["triangles"], 700)

    def test_a_texture_may_be_a_jpeg_unless_it_is_damaged(self):
        shutil.copytree(GAME, self.folder, dirs_exist_ok=True)
        model, texture = self.folder / "models/carpet.glb", self.folder / "art/carpet.png"
        for progressive in (False, True):
            Image.new("L", (40, 24), 90).save(texture, "JPEG", progressive=progressive)
            self.curio("inspect", model, "--json")
        texture.write_bytes(texture.read_bytes()[:120])
        self.assertIn("JPEG is damaged", self.curio("inspect", model, "--json", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
