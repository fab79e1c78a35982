import assert from "node:assert/strict";
import { test } from "node:test";
import { looksLikeCodenames, shapeOf } from "../../../web/clue_web/static/js/cards/shape.js";

const SEA = { columns: 6, rows: 6 };
const reading = (count, columns = null) => ({ cards: Array(count).fill(null), columns });

test("a list takes the grid of the rules", () => {
  assert.deepEqual(shapeOf(reading(35), SEA), { columns: 6, size: 36, partial: true });
  assert.deepEqual(shapeOf(reading(36), SEA), { columns: 6, size: 36, partial: false });
});

test("a pasted grid keeps its shape", () => {
  assert.deepEqual(shapeOf(reading(25, 5), SEA), { columns: 5, size: 25, partial: false });
  assert.deepEqual(shapeOf(reading(20, 5), SEA), { columns: 5, size: 20, partial: false });
});

test("two short lines are not a whole board", () => {
  assert.equal(shapeOf(reading(4, 2), SEA).partial, true);
});

test("Codenames is offered for 25 cards, unless they lie in rows of six or the rules fit", () => {
  assert.ok(looksLikeCodenames(reading(25), SEA));
  assert.ok(!looksLikeCodenames(reading(25, 6), SEA));
  assert.ok(!looksLikeCodenames(reading(25, 5), { columns: 5, rows: 5 }));
});
