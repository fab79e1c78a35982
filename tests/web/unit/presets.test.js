import assert from "node:assert/strict";
import { test } from "node:test";
import { packed, unpacked } from "../../../web/clue_web/static/js/presets/link.js";
import { freeName, merged } from "../../../web/clue_web/static/js/presets/merge.js";

test("my changes go over theirs, and the rest of theirs stays", () => {
  const base = { game: { rows: 6, mines: 1 }, words: ["a", "b"] };
  const mine = { game: { rows: 5, mines: 1 }, words: ["b", "c"] };
  const theirs = { game: { rows: 6, mines: 2 }, words: ["a", "b", "d"], added: [1] };
  assert.deepEqual(merged(base, mine, theirs), {
    game: { rows: 5, mines: 2 },
    words: ["b", "d", "c"],
    added: [1],
  });
});

test("a taken name gets the next free number", () => {
  assert.equal(freeName("Дача", ["Дом"]), "Дача");
  assert.equal(freeName("Дача (2)", ["Дача", "Дача (2)"]), "Дача (3)");
});

test("a link carries its text, also with a full stop after it, and a cut one is refused", async () => {
  const text = 'name = "Дача ⚓"\n'.repeat(50);
  const piece = await packed(text);
  assert.match(piece, /^[\w-]+$/);
  for (const given of [piece, `${piece}.`]) assert.equal(await (await unpacked(given)).text(), text);
  for (const given of [piece.slice(0, -8), "%%", ""]) assert.equal(await unpacked(given), null);
});

test("a link that would unpack to more than a preset can be is refused", async () => {
  assert.equal(await unpacked(await packed("a".repeat(2_000_000))), null);
});
