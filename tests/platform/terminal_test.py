"""Runs probes/terminal.cpp under tmux, which is the emulator, and on a bare pseudo-terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import termios
import unittest
from pathlib import Path

from support.screens import ENVIRONMENT, Patient, UnderTmux

PROBE = str(Path(os.environ["CURIO"]).parent / "terminal_probe")


class Terminal(UnderTmux):
    def start(self, variables=""):
        self.keys(f"clear; sh -c 'echo $$ > pid; {variables} exec {PROBE}'", "Enter")
        return self.expect(r"room 100x25(.*\n){24} {99}\$").splitlines()

    def leave(self):
        self.keys("q")
        self.expect("left in good order")

    def signal(self, number):
        os.kill(int((self.folder / "pid").read_text()), number)

    def expect_restored(self):
        self.expect(r">\s*$")
        modes = "#{alternate_on}#{mouse_any_flag}#{mouse_sgr_flag}#{keypad_flag}#{cursor_flag}"
        self.assertEqual(self.tmux("display", "-p", modes).strip(), "00001")
        self.keys("stty -g | cmp - before; echo compared $?", "Enter")
        self.expect("compared 0")

    def style_of(self, word):
        """The SGR parameters in force at the word, as the emulator understood them."""
        row = str(("seen", "remembered", "selected").index(word) + 2)
        line = self.tmux("capture-pane", "-p", "-e", "-S", row, "-E", row)
        return set(re.findall(r"[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+", line.split(word)[0]))

    def test_colours_from_true_colour_down_to_none(self):
        table = {
            "COLORTERM=truecolor": ("38;2;208;128;48", "38;2;40;24;8", "48;2;16;32;48"),
            "TERM=xterm-256color": ("38;5;173", "38;5;234", "48;5;234"),
            "TERM=never-heard-of": ("38;5;173", "38;5;234", "48;5;234"),
            "TERM=screen": ("33", "2", "7"),
            "NO_COLOR=1 COLORTERM=truecolor": (None, "2", "7"),
            "TERM=vt220": (None, None, "7"),
        }
        for variables, wanted in table.items():
            with self.subTest(variables):
                self.start(variables)
                styles = [self.style_of(word) for word in ("seen", "remembered", "selected")]
                self.leave()
                for style, parameter in zip(styles, wanted):
                    self.assertIn(parameter, style or {None})
                if wanted[0] is None:
                    self.assertLessEqual(set().union(*styles), {"2", "7"})

    def test_every_character_takes_one_column_in_any_locale(self):
        whole, plain = "╔═╗│░█←▲ Zoë Ångström", "+=+|.#<^ Zoe Angstrom"
        for locale, wanted in (("C.UTF-8", whole), ("xx_XX.UTF-8", whole), ("C", plain)):
            with self.subTest(locale):
                lines = self.start(f"LC_ALL={locale}")
                self.leave()
                self.assertEqual(lines[5:8], [wanted, "[?[2J????e??]", "collation C"])

    def test_keys_and_resizing(self):
        self.start()
        self.keys(
            "Up", "BTab", "M-f", "F1", "F10", "KP7", "PPage", "S-Left", "?", "BSpace", "Enter"
        )
        self.keys("C-s", "Escape")
        self.expect(
            "keys Up Shift-Tab Alt-F F1 F10 Keypad-7 Page-up Shift-Left Shift-Slash Backspace "
            "Enter Escape\n"
        )
        self.assertEqual(self.tmux("display", "-p", "#{mouse_sgr_flag}").strip(), "1")
        for width, height in ((40, 25), (120, 40), (12, 2)):
            self.tmux("resize-window", "-x", str(width), "-y", str(height))
            self.expect(rf"^room {width}x{height}(.*\n){{{height - 1}}}.{{{width - 1}}}\$")

    def test_it_is_restored_however_it_ends(self):
        endings = {
            "Ctrl-C": (lambda: self.keys("C-c"), "left in good order"),
            "SIGTERM": (lambda: self.signal(signal.SIGTERM), "left in good order"),
            "a warning": (lambda: self.keys("w", "q"), "a warning\nleft in good order"),
            "an error": (lambda: self.keys("t"), "an error"),
            "abort": (lambda: self.keys("w", "c"), r"a warning\n(.*\n)*Aborted"),
            "a crash": (lambda: self.signal(signal.SIGSEGV), "Segmentation fault|SEGV"),
        }
        for name, (end, last_words) in endings.items():
            with self.subTest(name):
                self.start()
                end()
                self.expect(last_words)
                self.expect_restored()

    def test_with_no_second_screen_the_shell_gets_a_clean_one(self):
        self.start("TERM=vt220")
        self.leave()
        self.assertNotIn("room", self.tmux("capture-pane", "-p"))

    def test_ctrl_z_gives_it_back_and_fg_draws_it_again(self):
        self.start("COLORTERM=truecolor")
        self.keys("C-z")
        self.expect("Stopped")
        self.expect_restored()
        self.tmux("resize-window", "-x", "60", "-y", "20")
        self.keys("fg", "Enter")
        self.expect(r"^room 60x20\nkeys\nseen")
        self.keys("KP1", "C-z")
        self.expect("Stopped")
        self.keys("kill %1", "Enter")
        self.expect("left in good order")
        self.keys("Enter")
        self.expect_restored()


class OnAPseudoTerminal(Patient):
    def start(self, **variables):
        self.master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (25, 300))
        options = {"stdin": slave, "stdout": slave, "stderr": slave}
        self.probe = subprocess.Popen(
            ["setsid", "--ctty", PROBE], env={**ENVIRONMENT, **variables}, **options
        )
        self.addCleanup(self.probe.wait)
        self.addCleanup(self.probe.kill)
        self.addCleanup(os.close, slave)

    def read_until(self, pattern):
        seen = bytearray()

        def look():
            while select.select([self.master], [], [], 0.1)[0]:
                seen.extend(os.read(self.master, 65536))
            return seen.decode(errors="replace")

        return self.wait_for(pattern, look)

    def test_only_changes_are_sent_and_waiting_uses_no_processor(self):
        self.start()
        self.read_until(r"collation(?s:.*)\$")
        os.write(self.master, b"z")
        self.assertLess(len(self.read_until("Z")), 80)
        os.write(self.master, b"\x1b[<0;280;9M\x1b[<0;280;9m\x1b[<65;2;3M")
        self.read_until("Mouse-left@279,8.*Wheel-down@1,2")
        usage = Path(f"/proc/{self.probe.pid}/schedstat")
        before = usage.read_text()
        self.assertEqual(select.select([self.master], [], [], 0.5)[0], [])
        self.assertEqual(usage.read_text(), before)

    def test_a_hang_up_ends_it_in_good_order(self):
        self.start()
        self.read_until("collation")
        os.close(self.master)
        self.assertEqual(self.probe.wait(60), 0)

    def test_it_says_why_there_is_nowhere_to_play(self):
        piped = subprocess.run(PROBE, input="", env=ENVIRONMENT, capture_output=True, text=True)
        self.assertEqual((piped.returncode, piped.stdout), (2, ""))
        self.assertIn("there is no terminal", piped.stderr)
        self.start(TERM="dumb")
        self.read_until('TERM is "dumb"')
        self.assertEqual(self.probe.wait(60), 2)


if __name__ == "__main__":
    unittest.main()
