"""Runs pinned sentence encoders from Hugging Face, and keeps their slow results between builds."""

import hashlib
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from lexicon.meaning.transformer import Transformer
from lexicon.meaning.vectors import Matrix
from lexicon.sources import CACHE

BATCH_TOKENS = 512
LONGEST_TEXT = 40  # tokens


class Model(NamedTuple):
    name: str
    revision: str
    weights: str  # SHA-256
    tokenizer: str


MINILM = Model(
    "all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
)
MPNET = Model(
    "all-mpnet-base-v2",
    "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
    "b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842",
)


def encode(model: Model, texts: Sequence[str]) -> Matrix:
    """The mean of each text's token states."""
    path = CACHE / "encoded" / f"{model.weights}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as kept:
            known = dict(zip(kept["texts"].tobytes().decode().split("\n"), kept["vectors"], strict=True))
    if new := sorted(set(texts) - known.keys()):
        known |= _run(model, new)
        path.parent.mkdir(exist_ok=True)
        partial = path.with_suffix(".part.npz")
        names = np.frombuffer("\n".join(known).encode(), np.uint8)
        np.savez(partial, texts=names, vectors=np.array(list(known.values())))
        partial.replace(path)
    return np.array([known[text] for text in texts])


def _run(model: Model, texts: list[str]) -> dict[str, Matrix]:
    tokenizer = Tokenizer.from_file(str(_fetch(model, "tokenizer.json", model.tokenizer)))
    tokenizer.padding = None
    compiled = tokenizer.compile()
    transformer = Transformer(_fetch(model, "model.safetensors", model.weights))
    tokens = {text: _shortened(compiled.encode(text).ids) for text in texts}
    found: dict[str, Matrix] = {}
    by_length = sorted(texts, key=lambda text: len(tokens[text]))
    for length, group in groupby(by_length, lambda text: len(tokens[text])):
        alike, size = list(group), BATCH_TOKENS // length
        for start in range(0, len(alike), size):
            batch = alike[start : start + size]
            found.update(zip(batch, transformer.run([tokens[text] for text in batch]), strict=True))
    return found


def _shortened(tokens: list[int]) -> list[int]:
    return [*tokens[:-1][: LONGEST_TEXT - 1], tokens[-1]]


def _fetch(model: Model, name: str, digest: str) -> Path:
    repository = f"sentence-transformers/{model.name}"
    path = Path(hf_hub_download(repository, name, revision=model.revision, cache_dir=CACHE / "models"))
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != digest:
            raise SystemExit(f"{path} does not match its pinned hash: delete it and build again")
    return path
