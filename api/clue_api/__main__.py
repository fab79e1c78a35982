import sys

from clue_api.cli import main

if __name__ == "__main__":
    sys.exit(main())
