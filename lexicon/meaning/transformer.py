"""The forward pass of a BERT or MPNet sentence encoder, in numpy."""

import json
from pathlib import Path

import numpy as np

from lexicon.meaning.vectors import Matrix

HEADS = 12
# MPNet's names for the weights that BERT has too.
BERT_NAMES = {
    "attn.q": "self.query",
    "attn.k": "self.key",
    "attn.v": "self.value",
    "attn.o": "output.dense",
    "attention.LayerNorm": "attention.output.LayerNorm",
}
RELATIVE_BIAS = "encoder.relative_attention_bias.weight"


def _read_weights(path: Path) -> dict[str, Matrix]:
    """The floating-point tensors of a safetensors file."""
    content = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    weights = {}
    for name, tensor in json.loads(content[8:start].tobytes()).items():
        if tensor.get("dtype") == "F32":
            first, last = tensor["data_offsets"]
            values = np.frombuffer(content[start + first : start + last], "<f4")
            weights[name] = values.astype(np.float32).reshape(tensor["shape"])
    return weights


class Transformer:
    def __init__(self, path: Path) -> None:
        self._weights: dict[str, Matrix] = {}
        for name, values in _read_weights(path).items():
            for own, usual in BERT_NAMES.items():
                name = name.replace(own, usual)
            self._weights[name] = values
        self._layers = sum(name.endswith("query.bias") for name in self._weights)
        self._is_mpnet = RELATIVE_BIAS in self._weights

    def run(self, tokens: list[list[int]]) -> Matrix:
        """The mean token state of each text. The texts are of one length, so nothing needs a mask."""
        count, length = len(tokens), len(tokens[0])
        state = self._weights["embeddings.word_embeddings.weight"][np.array(tokens)]
        positions = self._weights["embeddings.position_embeddings.weight"]
        if self._is_mpnet:
            state += positions[2 : 2 + length]
        else:
            state += positions[:length] + self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._normalise("embeddings", state.reshape(count * length, -1))
        bias = self._bias(length)
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            attended = self._attend(f"{layer}.attention", state, bias)
            state = self._normalise(f"{layer}.attention.output", state + attended)
            inner = _gelu(self._linear(f"{layer}.intermediate.dense", state))
            state = self._normalise(f"{layer}.output", state + self._linear(f"{layer}.output.dense", inner))
        return np.asarray(state.reshape(count, length, -1).mean(axis=1))

    def _bias(self, length: int) -> Matrix:
        """What each head adds for the distance between two tokens. Far distances share a bucket."""
        if not self._is_mpnet:
            return np.zeros((HEADS, length, length), np.float32)
        ahead = np.arange(length) - np.arange(length)[:, None]
        far = (8 + 2 * np.log2(np.maximum(abs(ahead), 8) / 8)).astype(int).clip(max=15)
        buckets = 16 * (ahead > 0) + np.where(abs(ahead) < 8, abs(ahead), far)
        return np.asarray(self._weights[RELATIVE_BIAS][buckets].transpose(2, 0, 1))

    def _attend(self, name: str, state: Matrix, bias: Matrix) -> Matrix:
        length, size = bias.shape[1], state.shape[1] // HEADS
        query, key, value = (
            self._linear(f"{name}.self.{part}", state).reshape(-1, length, HEADS, size).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / size**0.5 + bias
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
