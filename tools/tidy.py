"""Runs clang-tidy on all cores, and remembers which inputs have passed."""

import hashlib
import json
import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "curio" / "tidy"


def fingerprint(root: Path, entry: dict[str, str], checks: bytes) -> str:
    """Covers the checks, the flags, and the text of the file and of every header it reads."""
    command = shlex.split(entry["command"])
    output = command.index("-o")
    del command[output : output + 2]
    rule = subprocess.run(
        [*command, "-M"], cwd=entry["directory"], capture_output=True, text=True, check=False
    ).stdout
    digest = hashlib.sha256(checks + " ".join(command).replace(str(root), "").encode())
    for name in [entry["file"], *shlex.split(rule.replace("\\\n", " "))[1:]]:
        digest.update((Path(entry["directory"]) / name).read_bytes())
    return digest.hexdigest()


def faults(root: Path, files: list[str]) -> list[str]:
    build = root / "build"
    entries = {
        Path(entry["file"]).resolve(): entry
        for entry in json.loads((build / "compile_commands.json").read_text())
    }
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    checks = version.partition(b"Host CPU")[0] + (root / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)

    def check(file: str) -> str:
        if root / file not in entries:
            return f"{file}: no CMake target builds this file"
        record = PASSED / fingerprint(root, entries[root / file], checks)
        if record.exists():
            return ""
        result = subprocess.run(
            ["clang-tidy", "--quiet", "-p", str(build), file]
            + ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wno-error"],
            cwd=root,
            capture_output=True,
            text=True,
            check=False,
        )
        if result.returncode != 0:
            return result.stdout or result.stderr or f"{file}: clang-tidy failed"
        record.touch()
        return ""

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [fault for fault in pool.map(check, files) if fault]
