"""`python3 run.py app FOLDER`."""

import argparse
import sys
from pathlib import Path

from clue_app.packages import CannotBuild
from clue_app.site import build


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="run.py app", description="Builds the app for phones, as static files."
    )
    parser.add_argument("folder", type=Path, help="where to put it; an earlier build there is replaced")
    folder = parser.parse_args().folder.absolute()
    try:
        version = build(folder)
    except (CannotBuild, OSError) as error:
        print(f"The app was not built: {error}", file=sys.stderr)
        return 2
    print(f"Built version {version} in {folder}. Put that folder on any HTTPS host.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
