"""Runs each page's `console` blocks in one shell, and looks for the output that they quote.

`make test` stops at a page's mark, after which its commands are slow. `make manual` goes on to the end.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.manual import EXAMPLES, PAGES, blocks_in, transcript_of

SLOW = "<!-- `make manual` runs the commands from here on. -->"
END = "\x1e"


def transcript(text):
    part = text if os.environ.get("WHOLE_MANUAL") else text.partition(SLOW)[0]
    return [entry for block in blocks_in(part, "console") for entry in transcript_of(block)]


def play(commands, folder):
    """The output and the exit status of each command. `$?` carries over from one to the next."""
    script = "".join(f'(exit $last); {command}\nlast=$?; printf "{END}$last{END}"\n' for command in commands)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-c", f"exec 2>&1; last=0\n{script}"],
        cwd=folder,
        env={**os.environ, "PATH": path, "COLUMNS": "120"},
        input="",
        stdout=subprocess.PIPE,
        encoding="utf-8",
        timeout=3600,
    )
    parts = re.sub(r"\x1b\[[\d;]*m", "", done.stdout).split(END)  # without colours
    return zip(parts[:-1:2], map(int, parts[1::2]), strict=True)


def first_missing(quoted, output):
    """Lines may be left out, but not changed or reordered. `...` is any text, and times may differ."""
    lines = iter(map(timeless, output.splitlines()))
    for line in quoted:
        pattern = ".*".join(map(re.escape, timeless(line).split("...")))
        if line.strip(" .") and not any(re.fullmatch(pattern, each) for each in lines):
            return line
    return None


def timeless(line):
    return re.sub(r"(\d+ min )?[\d.]+ ?s\b( \([\d:]+\))?", "TIME", line.rstrip())


@pytest.mark.e2e
@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if transcript(text)])
def test_the_commands_print_what_the_page_says(page, tmp_path):
    checkout = shutil.copytree(EXAMPLES, tmp_path / "checkout" / "examples").parent
    entries = transcript(PAGES[page])

    results = play([command for command, _ in entries], checkout)

    for (command, quoted), (output, status) in zip(entries, results, strict=True):
        assert first_missing(quoted, output) is None, f"$ {command}\n{output}"
        assert quoted or status == 0, f"$ {command}\n{output}"


def test_a_changed_or_misplaced_line_would_be_noticed():
    output = "one (1.5 s)\ntwo and more\nthree\n"
    assert first_missing(["one (2 min 3 s)", "...", "two ..."], output) is None
    assert first_missing(["two"], output) == "two"
    assert first_missing(["three", "two ..."], output) == "two ..."
