import assert from "node:assert/strict";
import { test } from "node:test";
import { fallsThrough } from "../../../web/clue_web/static/js/core/taps.js";

const first = { at: 0, x: 100, y: 100, control: "fire" };
const second = { at: 200, x: 110, y: 105, control: "stop" };
const finger = { count: 1, touch: true };

test("a quick second tap in the same place does not press what has appeared there", () => {
  assert.ok(fallsThrough(first, second, finger));
  assert.ok(fallsThrough(first, second, { count: 2, touch: false }));
});

test("a later tap, a tap elsewhere and a tap on the same button all count", () => {
  for (const change of [{ at: 600 }, { x: 200 }, { control: "fire" }]) {
    assert.ok(!fallsThrough(first, { ...second, ...change }, finger));
  }
});
