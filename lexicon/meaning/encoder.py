"""Runs a pinned BERT sentence encoder from Hugging Face, in numpy."""

import hashlib
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from lexicon.meaning.vectors import Matrix
from lexicon.sources import CACHE

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
SHA256 = {
    "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
}
HEADS = 12
BATCH_TOKENS = 512


def encode(texts: Sequence[str]) -> Matrix:
    """The mean of each text's token states."""
    tokenizer = Tokenizer.from_file(str(_fetch("tokenizer.json")))
    tokenizer.padding = None
    compiled = tokenizer.compile()
    bert = _Bert(_fetch("model.safetensors"))
    tokens = [compiled.encode(text).ids for text in texts]
    found = np.zeros((len(texts), bert.width), np.float32)
    # Texts of one length go together, so nothing needs padding or a mask.
    by_length = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
    for length, group in groupby(by_length, lambda row: len(tokens[row])):
        rows, size = list(group), BATCH_TOKENS // length
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            found[batch] = bert.run([tokens[row] for row in batch])
    return found


def _fetch(name: str) -> Path:
    path = Path(hf_hub_download(REPOSITORY, name, revision=REVISION, cache_dir=CACHE / "models"))
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != SHA256[name]:
            raise SystemExit(f"{path} does not match its pinned hash: delete it and build again")
    return path


class _Bert:
    def __init__(self, path: Path) -> None:
        content = path.read_bytes()
        start = 8 + int.from_bytes(content[:8], "little")
        self._weights: dict[str, Matrix] = {}
        for name, tensor in json.loads(content[8:start]).items():
            if tensor.get("dtype") == "F32":
                first, last = tensor["data_offsets"]
                values = np.frombuffer(content[start + first : start + last], "<f4")
                self._weights[name] = values.reshape(tensor["shape"])
        self._layers = sum(name.endswith("query.bias") for name in self._weights)
        self.width = len(self._weights["embeddings.LayerNorm.bias"])

    def run(self, tokens: list[list[int]]) -> Matrix:
        count, length = len(tokens), len(tokens[0])
        state = (
            self._weights["embeddings.word_embeddings.weight"][np.array(tokens)]
            + self._weights["embeddings.position_embeddings.weight"][:length]
            + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        state = self._normalise("embeddings", state.reshape(-1, self.width))
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            attended = self._attend(f"{layer}.attention", state, length)
            state = self._normalise(f"{layer}.attention.output", state + attended)
            inner = _gelu(self._linear(f"{layer}.intermediate.dense", state))
            state = self._normalise(f"{layer}.output", state + self._linear(f"{layer}.output.dense", inner))
        return np.asarray(state.reshape(count, length, -1).mean(axis=1))

    def _attend(self, name: str, state: Matrix, length: int) -> Matrix:
        size = self.width // HEADS
        query, key, value = (
            self._linear(f"{name}.self.{part}", state).reshape(-1, length, HEADS, size).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / size**0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares / shares.sum(axis=-1, keepdims=True) @ value
        return self._linear(f"{name}.output.dense", mixed.swapaxes(1, 2).reshape(state.shape))

    def _linear(self, name: str, state: Matrix) -> Matrix:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalise(self, name: str, state: Matrix) -> Matrix:
        state = state - state.mean(axis=1, keepdims=True)
        state /= np.sqrt((state * state).mean(axis=1, keepdims=True) + 1e-12)
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return np.asarray(state * scale + shift)


def _gelu(state: Matrix) -> Matrix:
    return np.asarray(0.5 * state * (1 + np.tanh(state * (0.7978846 + 0.0356774 * state * state))))
