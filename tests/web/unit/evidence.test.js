import assert from "node:assert/strict";
import { test } from "node:test";
import { evidenceSpan, lightOf } from "../../../web/clue_web/static/js/ui/evidence.js";

const root = {
  level: "illegal",
  indexes: [2],
  evidence: { clue_cut: "под-[вод]-н-ый", card_cut: "[вод]-а" },
};

test("a shared root is found in the clue and in the card", () => {
  assert.deepEqual(evidenceSpan("подводный", root, "clue"), [3, 6]);
  assert.deepEqual(evidenceSpan("ВОДА", root, "card"), [0, 3]);
});

test("a root that occurs twice is marked where the cut puts it", () => {
  assert.deepEqual(evidenceSpan("колокол", { evidence: { clue_cut: "коло-[кол]" } }, "clue"), [4, 7]);
});

test("a letter trick marks the first or the last letter", () => {
  assert.deepEqual(evidenceSpan("ПАУК", { evidence: { letter: "к", end: "last" } }, "card"), [3, 4]);
  assert.deepEqual(evidenceSpan("ПАУК", { evidence: { letter: "п", end: "first" } }, "card"), [0, 1]);
});

test("only a card that a finding names is lit", () => {
  assert.deepEqual(lightOf([root], 2, "ВОДА"), { level: "illegal", span: [0, 3] });
  assert.equal(lightOf([root, { rule: "meaning", level: "doubtful" }], 1, "ЛУНА"), undefined);
});
