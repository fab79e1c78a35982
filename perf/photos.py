"""Has the real page read photos in Chromium.

With photos, prints what it read. With none, scores the labelled folders, upright and turned.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from clue_app.packages import CannotBuild
from clue_app.reader import build_reader
from harness.browser import HOST, NO_CHROMIUM, launch_chromium
from harness.photo_dialog import PhotoDialog, Rows, Shown
from harness.servers import Server
from perf.support import report, scratch_database

SHARED = Path(__file__).parents[2] / "shared"
FOLDERS = ("public/photos", "cases/photos")
SHAKEN = ("table07.jpg", "table10.jpg")
LEAST_RIGHT = {"real": 93, "real, not shaken": 99, "mild renders": 99, "hard renders": 90}
MOST_MISSED, MOST_MARKED, MOST_LOST_BY_TURNING = 0.5, 12, 2

Read = Callable[[Path, str], Shown]


@contextmanager
def page_reader() -> Iterator[Read]:
    try:
        build_reader()
    except CannotBuild as error:
        sys.exit(str(error))
    with scratch_database() as database, Server(database) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright) or sys.exit(NO_CHROMIUM)
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(f"http://{HOST}:{server.port}/#/cards/check")

        def read(photo: Path, language: str) -> Shown:
            dialog = PhotoDialog(page, language)
            shown = dialog.read(photo)
            dialog.close()
            return shown

        yield read


def spelling(word: str | None) -> str | None:
    return word and "".join(filter(str.isalnum, word.upper().replace("Ё", "Е")))


def cells(rows: Rows) -> dict[tuple[int, int], str | None]:
    return {(y, x): spelling(word) for y, row in enumerate(rows) for x, word in enumerate(row)}


def score(shown: Shown, truth: Rows) -> Counter[str]:
    """A photo that gets advice instead of a board has no card right, and none wrong and unmarked."""
    read, wanted = cells(shown.rows), cells(truth)
    wrong = {cell for cell, word in wanted.items() if read.get(cell, "") != word}
    missed = wrong - {(y, x) for y, x in shown.unsure} if shown.rows else set()
    return Counter(
        cards=len(wanted), right=len(wanted) - len(wrong), missed=len(missed), marked=len(shown.unsure)
    )


def groups_of(photo: Path) -> list[str]:
    for kind in ("mild", "hard"):
        if photo.stem.endswith(kind):
            return ["all", f"{kind} renders"]
    return ["all", "real"] if photo.name in SHAKEN else ["all", "real", "real, not shaken"]


def turned(photo: Path, degrees: int, folder: Path) -> Path:
    if not degrees:
        return photo
    with Image.open(photo) as image:
        ImageOps.exif_transpose(image).rotate(degrees, expand=True).save(folder / photo.name, quality=95)
    return folder / photo.name


def measure(read: Read, labels: dict[Path, dict], degrees: int) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    print(f"\nTurned by {degrees}°")
    with tempfile.TemporaryDirectory() as folder:
        for photo, label in labels.items():
            path = turned(photo, degrees, Path(folder))
            start = time.perf_counter()
            shown = read(path, label["language"])
            seconds.append(time.perf_counter() - start)
            counts = score(shown, label["rows"])
            line = "{right} of {cards} right, {marked} marked, {missed} wrong and unmarked".format_map(counts)
            print(f"      {photo.name}: {shown.problem or line}, {seconds[-1]:.1f} s", flush=True)
            for group in groups_of(photo):
                totals[group].update(counts)
    print(report("seconds a photo, median, with the reader's start", statistics.median(seconds)))
    return totals


def benchmark(folders: list[Path], turns: list[int]) -> int:
    labels = {}
    for folder in folders:
        if not (folder / "truth.json").is_file():
            sys.exit(f"{folder} has no truth.json: name a labelled folder with --folder")
        truth = json.loads((folder / "truth.json").read_text(encoding="utf-8-sig"))
        labels |= {folder / name: label for name, label in truth.items()}
    short = False
    upright: dict[str, float] = {}
    with page_reader() as read:
        for degrees in turns:
            totals = measure(read, labels, degrees)
            share = {
                group: {name: 100 * counts[name] / counts["cards"] for name in counts}
                for group, counts in totals.items()
            }
            lines = [report("wrong and unmarked, %", share["all"]["missed"], most=MOST_MISSED)]
            if "real" in share:
                lines.append(report("real, marked, %", share["real"]["marked"], most=MOST_MARKED))
            for group in filter(share.__contains__, LEAST_RIGHT):
                least = upright.get(group, LEAST_RIGHT[group]) - (MOST_LOST_BY_TURNING if degrees else 0)
                lines.append(report(f"{group}, right, %", share[group]["right"], least=round(least, 2)))
                if not degrees:
                    upright[group] = share[group]["right"]
            print(*lines, sep="\n")
            short |= any(line.startswith("SHORT") for line in lines)
    return int(short)


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py perf photos", description=__doc__)
    parser.add_argument("photos", nargs="*", type=Path, metavar="PHOTO")
    parser.add_argument("--json", action="store_true", help="print the photos' grids as one JSON object")
    parser.add_argument("--language", choices=("ru", "en"), default="ru", help="of the photos' cards")
    parser.add_argument("--folder", type=Path, action="append", help="score this folder; it has a truth.json")
    parser.add_argument("--turns", type=int, nargs="+", default=[0, 90, 180], metavar="DEGREES")
    options = parser.parse_args()
    if not options.photos:
        if options.json:
            parser.error("--json needs photos")
        return benchmark(options.folder or [SHARED / folder for folder in FOLDERS], options.turns)
    for photo in options.photos:
        if not photo.is_file():
            parser.error(f"{photo} is not a file")
    if len({photo.name for photo in options.photos}) < len(set(options.photos)):
        parser.error("the results go by file name, and two photos have the same one")
    with page_reader() as read:
        results = {photo.name: read(photo, options.language) for photo in options.photos}
    for name, shown in results.items():
        if shown.problem:
            print(f"{name}: {shown.problem}", file=sys.stderr)
        elif not options.json:
            print(name)
            for y, row in enumerate(shown.rows):
                print(
                    *((word or "---") + "?" * ([y, x] in shown.unsure) for x, word in enumerate(row)),
                    sep=", ",
                )
    if options.json:
        print(
            json.dumps(
                {name: {"rows": shown.rows, "unsure": shown.unsure} for name, shown in results.items()}
            )
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
