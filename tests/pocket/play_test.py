"""`curio play --target`, in a real terminal and a real window."""

import os
import unittest
from pathlib import Path

from support.screens import UnderTmux, UnderXvfb

CURIO = os.environ["CURIO"]
CELLAR = str(Path(__file__).resolve().parents[2] / "games" / "cellar")


class InATerminal(UnderTmux):
    def test_a_map_is_played_to_its_ending(self):
        (self.folder / "hall.txt").write_text("######\n#@k+>#\n######\n")
        self.keys(f"clear; '{CURIO}' play hall.txt --target pet; echo left with $?", "Enter")
        self.expect("PRESS ANY KEY")
        self.keys("Space")
        self.expect(r"HP 10/10 KEYS 0(?s:.*)#@K\+")
        self.keys("d", "Right", "D", "d")
        self.expect("YOU WIN")
        self.keys("Escape")
        self.expect("left with 0")


class InAWindow(UnderXvfb):
    def test_it_opens_under_the_name_of_its_machine_and_closes(self):
        game = self.play(CELLAR, "--target", "vic20")
        self.assertEqual(self.call("xdotool", "getwindowname", self.window), "The Cellar (VIC-20)")
        self.call("xdotool", "key", "d", "Escape")
        self.assertEqual(game.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
