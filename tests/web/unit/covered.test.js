import assert from "node:assert/strict";
import { test } from "node:test";
import { stillCovered } from "../../../web/clue_web/static/js/cards/covered.js";

const BOARD = ["МОРЕ", "ЛУНА", "КОД", "ЛЕС", "ДОМ", "ЁЖ"];

test("a new board starts open, though it shares a word with the old one", () => {
  assert.deepEqual(stillCovered(BOARD, ["МОРЕ"], ["МОРЕ", "ГОРА", "СТОЛ", "ШКАФ", "КОТ", "ЧАЙ"]), []);
  assert.deepEqual(stillCovered(["МОРЕ", "ЛУНА"], ["МОРЕ"], ["МОРЕ", "ГОРА"]), []);
  assert.deepEqual(stillCovered(BOARD, ["МОРЕ"], ["МОРЕ"]), []);
  assert.deepEqual(stillCovered(["МОРЕ"], ["МОРЕ"], BOARD), []);
});

test("a corrected card stays covered, and an open one open", () => {
  assert.deepEqual(stillCovered(BOARD, ["КОД"], BOARD.with(2, "КОТ").with(3, "ЛИС")), ["КОТ"]);
  assert.deepEqual(stillCovered(["МОРЭ", "ЛУНА"], ["МОРЭ"], ["МОРЕ", "ЛУНА"]), ["МОРЕ"]);
  assert.deepEqual(stillCovered(["МОРЕ", "ЛУАН"], ["МОРЕ"], ["МОРЕ", "ЛУНА"]), ["МОРЕ"]);
  assert.deepEqual(stillCovered(["КАРОВА"], ["КАРОВА"], ["КОРОВА"]), ["КОРОВА"]);
});

test("a card stays covered when another is inserted, or its case changes", () => {
  assert.deepEqual(stillCovered(["МОРЕ"], ["МОРЕ"], ["МОРЕ", "ЛУНА"]), ["МОРЕ"]);
  assert.deepEqual(stillCovered(BOARD, ["ЁЖ"], ["ГОРА", ...BOARD.with(5, "еж")]), ["еж"]);
});
