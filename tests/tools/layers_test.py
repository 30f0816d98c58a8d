"""The layering check, on small trees of sources."""

import tempfile
import unittest
from pathlib import Path

import layers


def faults_in(name: str, text: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        src = Path(folder)
        (src / "layers.txt").write_text("# rows\nbase\nart dungeon\nviews/text\nplatform\n")
        (src / name).parent.mkdir(parents=True)
        (src / name).write_text(text)
        return layers.faults(src)


class Layers(unittest.TestCase):
    def test_a_folder_may_include_itself_and_the_rows_above(self) -> None:
        text = '#include "views/text/a.hpp"\n#include "art/b.hpp"\n#include <vector>\n'
        self.assertEqual(faults_in("views/text/a.cpp", text), [])

    def test_not_its_own_row_or_one_below(self) -> None:
        self.assertEqual(
            faults_in("art/a.hpp", '#include "dungeon/b.hpp"\n\n # include <platform/c.hpp>\n'),
            [
                "src/art/a.hpp:1: art may not include from dungeon, which is not above it",
                "src/art/a.hpp:3: art may not include from platform, which is not above it",
            ],
        )

    def test_a_relative_path_is_no_way_round(self) -> None:
        self.assertIn("'..'", faults_in("base/a.cpp", '#include "../art/b.hpp"')[0])

    def test_only_the_platform_knows_sdl(self) -> None:
        self.assertEqual(faults_in("platform/a.cpp", "#include <SDL.h>"), [])
        self.assertIn("only platform may", faults_in("art/a.cpp", "#include <SDL.h>")[0])

    def test_a_new_folder_must_be_given_a_row(self) -> None:
        self.assertIn("not in src/layers.txt", faults_in("sound/a.cpp", "")[0])


if __name__ == "__main__":
    unittest.main()
