import assert from "node:assert/strict";
import { test } from "node:test";
import { separatorOf, writeCards } from "../../../web/clue_web/static/js/cards/draft.js";

test("cards are written back with the typist's separator", () => {
  const words = ["море", "баба яга"];
  assert.equal(writeCards(words, separatorOf("море, баба")), "море, баба яга, ");
  assert.equal(writeCards(words, separatorOf("море баба")), "море баба_яга ");
  assert.equal(writeCards(words, separatorOf("море\nбаба")), "море\nбаба_яга\n");
});

test("a grid is written back as a grid", () => {
  assert.equal(writeCards(["a", "b c", "---", "d"], " ", 2), "a, b c\n---, d\n");
});
