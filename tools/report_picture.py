"""Takes the README's picture: the HTML report of a real run of `subnet-deletion`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.chromium import chromium

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "subnet-deletion.png"

if __name__ == "__main__":
    with TemporaryDirectory() as folder, chromium() as browser:
        report = Path(folder) / "report.html"
        command = ["run", "subnet-deletion:base", "--html", str(report)]
        subprocess.run([sys.executable, "-m", "azure_harness", *command], check=True)
        page = browser.new_page(viewport={"width": 1440, "height": 780})
        page.goto(report.as_uri())
        page.screenshot(path=PICTURE)
