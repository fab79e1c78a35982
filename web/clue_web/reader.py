"""Where the photo reader's third-party files lie once they have been built."""

import os
from pathlib import Path

import platformdirs

# A test keeps this in step with `clue_app/pins/reader`, which is not shipped.
VERSION = "tesseract-7.0.0-models-4.1.0"


def reader_folder() -> Path:
    """The folder may not exist. The reader is built when `reader.json` is in it."""
    chosen = os.environ.get("CLUE_REFEREE_READER")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_cache_path("clue-referee", appauthor=False) / f"reader-{VERSION}"
