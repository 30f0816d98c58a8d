"""The overhead view and its debug menu, in the real window. $CURIO is the program.

Given a file's name, it saves the manual's picture of the menu there instead.
"""

import os
import shutil
import sys
import time
import unittest
from pathlib import Path

from PIL import ImageChops, ImageGrab
from support.screens import UnderXvfb

ROOT = Path(__file__).resolve().parents[3]

GAME = """# A test.
levels.a.map = "map.txt"

[overhead]
silhouette = true # on
silhouettes.player = "#ff00ff"
"""
MAGENTA = (255, 0, 255)
# The middles of the menu's rows, in a window of 960x600, while all above them are folded.
LEFT, SAVE, FIRST_HEADING, ROW = 665, 108, 131, 23


class Menu(UnderXvfb):
    def open(self, *words):
        return self.play(*words, "--set", "window.scale=3")

    def find_next_window(self, game):
        def has_focus():
            found = self.call("xdotool", "search", "--onlyvisible", "--pid", str(game.pid))
            return found not in ("", self.window) and found == self.call(
                "xdotool", "getwindowfocus"
            )

        self.wait_for("a window with GL", has_focus)
        self.window = self.call("xdotool", "getwindowfocus")

    def grab(self):
        self.call("xdotool", "mousemove", "--window", self.window, "0", "0")
        x, y = (int(word[2:]) for word in self.call("xdotool", "getmouselocation").split()[:2])
        return ImageGrab.grab((x, y, x + 960, y + 600), xdisplay=self.environment["DISPLAY"])

    def has_silhouette(self):
        return MAGENTA in dict(map(reversed, self.grab().crop((0, 0, 600, 600)).getcolors(1 << 20)))

    def change(self, *command):
        """Waits until the menu shows something new."""
        corner = (LEFT - 20, SAVE - 10, 940, 520)
        before = self.grab().crop(corner)
        self.call("xdotool", *command)

        def differs():
            changed = ImageChops.difference(self.grab().crop(corner), before).convert("L")
            return sum(changed.histogram()[40:]) > 30

        self.wait_for(f"the menu to answer {command}", differs)

    def click(self, y):
        self.change(
            *("mousemove", "--window", self.window, str(LEFT), str(y)),
            *("sleep", "1", "click", "1", "sleep", "1"),
        )

    def small_game(self):
        (self.folder / "game").mkdir()
        (self.folder / "game" / "map.txt").write_text("###\n#@#\n###\n")
        (self.folder / "game" / "game.toml").write_text(GAME)
        return self.folder / "game"

    def check_switching_views_tuning_and_saving(self):
        folder = self.small_game()
        game = self.open("game", "--view", "text", "--at", "1,1")
        self.call("xdotool", "key", "v")
        self.find_next_window(game)
        self.wait_for("the silhouette", self.has_silhouette)
        self.change("key", "F1")
        self.click(FIRST_HEADING + 3 * ROW)
        self.click(FIRST_HEADING + 4 * ROW)
        self.wait_for("no silhouette", lambda: not self.has_silhouette())
        self.click(SAVE)
        saved = GAME.replace("true", "false")
        self.wait_for("the save", lambda: (folder / "game.toml").read_text() == saved)
        self.call("xdotool", "key", "F2")
        self.wait_for("the sheet", (folder / "sheet-1.png").exists)
        self.change("key", "v")
        self.call("xdotool", "key", "alt+F4")
        self.assertEqual(game.wait(60), 0)

    def check_the_other_views_need_no_gl(self):
        self.small_game()
        self.environment |= {"MESA_GLES_VERSION_OVERRIDE": "2.0", "MESA_GL_VERSION_OVERRIDE": "2.1"}
        self.assertEqual(
            self.start(os.environ["CURIO"], "play", "game", "--view", "overhead").wait(60), 2
        )
        game = self.open("game", "--view", "text", "--at", "1,1")
        self.change("key", "v")
        self.assertFalse(self.has_silhouette())
        self.assertIsNone(game.poll())

    def take_picture(self):
        shutil.copytree(ROOT / "games" / "library", self.folder / "game")
        self.open("game", "--at", "15,22", "--set", "graphics.render_scale=1")
        time.sleep(8)
        self.change("key", "F1")
        self.click(FIRST_HEADING)
        self.grab().save(sys.argv[1])


if __name__ == "__main__":
    prefix = "take" if sys.argv[1:] else "check"
    tests = unittest.TestSuite(Menu(name) for name in dir(Menu) if name.startswith(prefix))
    sys.exit(not unittest.TextTestRunner().run(tests).wasSuccessful())
