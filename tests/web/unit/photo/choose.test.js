import assert from "node:assert/strict";
import { test } from "node:test";
import { choose } from "../../../../web/clue_web/static/js/photo/choose.js";
import { tidy } from "../../../../web/clue_web/static/js/photo/vision/readings.js";

const words = ["SNOW", "MONS", "BELTING", "СЕРДЦЕ", "КОВБОЙ", "КОВБОИ"];
const lexicon = new Map(words.map((word) => [word, { known: true }]));
lexicon.set("BEIJING", { known: false, suggestion: "BELTING" });

function chosen(...readings) {
  const { word, unsure } = choose(
    readings.map(([text, confidence]) => ({ text, confidence })),
    lexicon,
  );
  return `${word}${unsure ? "?" : ""}`;
}

test("a real word that is read alike twice is sure", () => {
  assert.equal(chosen(["SNOW", 95], ["SNOW", 90], ["SNQW", 30]), "SNOW");
});

test("one reading, a weak one, or a real rival is not", () => {
  assert.equal(chosen(["SNOW", 96]), "SNOW?");
  assert.equal(chosen(["SNOW", 60], ["SNOW", 55]), "SNOW?");
  assert.equal(chosen(["MONS", 95], ["MONS", 93], ["MONS", 93], ["SNOW", 80]), "MONS?");
});

test("a real word wins over a misreading, and is marked", () => {
  assert.equal(chosen(["СЕРАЦЕ", 88], ["СЕРАЦЕ", 85], ["СЕРДЦЕ", 70]), "СЕРДЦЕ?");
});

test("a clear word that the lexicon lacks is kept, and every snap is marked", () => {
  assert.equal(chosen(["BEIJING", 95], ["BEIJING", 94]), "BEIJING?");
  assert.equal(chosen(["BEIJING", 60], ["BEIJING", 50]), "BELTING?");
});

test("И that may be Й is never sure", () => {
  assert.equal(chosen(["КОВБОИ", 95], ["КОВБОИ", 95]), "КОВБОЙ?");
  assert.equal(chosen(["КОВБОЙ", 95], ["КОВБОЙ", 95]), "КОВБОЙ");
});

test("nothing read is marked", () => {
  assert.equal(chosen(), "null?");
});

test("the recogniser's text becomes a card's word", () => {
  assert.equal(tidy("«волна.", "ru"), "ВОЛНА");
  assert.equal(tidy("3АМ0К", "ru"), "ЗАМОК");
  assert.equal(tidy("НЬЮ — ЙОРК", "ru"), "НЬЮ-ЙОРК");
  assert.equal(tidy("_ICE  CREAM,", "en"), "ICE CREAM");
  assert.equal(tidy("PlT", "en"), "PIT");
  assert.equal(tidy("bell", "en"), "BELL");
});
