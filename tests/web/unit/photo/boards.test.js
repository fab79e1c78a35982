import assert from "node:assert/strict";
import { test } from "node:test";
import {
  merged,
  resized,
  turned,
  withRepeatsMarked,
} from "../../../../web/clue_web/static/js/photo/boards.js";

/** Rows are parted by "/". "-" is a covered card, "#" covers a word, and "?" marks. */
function board(text) {
  const rows = text.split("/").map((row) => row.trim().split(" "));
  const cards = rows.flat().map((card) => {
    const word = card.replace(/[-#?]/g, "") || null;
    return {
      word,
      covered: !word || card.includes("#"),
      unsure: card.includes("?"),
      options: word ? [word] : [],
    };
  });
  return { cards, columns: rows[0].length };
}

function shown({ cards, columns }) {
  const texts = cards.map(
    ({ word, covered, unsure }) => (word && covered ? "#" : "") + (word ?? "-") + (unsure ? "?" : ""),
  );
  return texts.map((text, at) => (at && at % columns === 0 ? `/ ${text}` : text)).join(" ");
}

const KNOWN = board("A B C / D E F / G H I");

test("a turn is clockwise, and four bring the grid back", () => {
  const draft = board("A B C / D E F");
  assert.equal(shown(turned(draft)), "D A / E B / F C");
  assert.deepEqual(turned(turned(turned(turned(draft)))), draft);
});

test("a line is added or removed on any side", () => {
  assert.equal(shown(resized(board("A B / C D"), "top", 1)), "- - / A B / C D");
  assert.equal(shown(resized(board("A B / C D"), "right", 1)), "A B - / C D -");
  assert.equal(shown(resized(KNOWN, "left", -1)), "B C / E F / H I");
  assert.equal(shown(resized(KNOWN, "bottom", -1)), "A B C / D E F");
});

test("a repeated word is marked in both places", () => {
  assert.equal(shown(withRepeatsMarked(board("ЁЖ - / - ЕЖ"))), "ЁЖ? - / - ЕЖ?");
});

test("a second photo from any side tells what is covered", () => {
  let photo = board("A - C / D E F / - H I");
  for (let side = 0; side < 4; side++, photo = turned(photo)) {
    assert.equal(shown(merged(KNOWN, photo)), "A #B C / D E F / #G H I");
    assert.equal(shown(merged({ ...KNOWN, columns: null }, photo)), "A #B C / D E F / #G H I");
  }
});

test("a corrected word is kept, and marked if the photo still disagrees", () => {
  const result = merged(KNOWN, board("A B C / D X F / G H I"));
  assert.equal(shown(result), "A B C / D E? F / G H I");
  assert.deepEqual(result.cards[4].options, ["E", "X"]);
});

test("a card that was covered shows its word when it is open again", () => {
  assert.equal(shown(merged(board("- #B C / D E -"), board("A B C / D E -"))), "A B C / D E -");
});

test("cards out of the frame or in glare are kept and marked", () => {
  assert.equal(
    shown(merged(board("A #B C / D E F / G H I"), board("D E F / G -? I"))),
    "A? #B C? / D E F / G H? I",
  );
});

test("a photo that shows more widens the board", () => {
  assert.equal(shown(merged(board("E F / H I"), KNOWN)), shown(KNOWN));
});

test("another board, a reshuffled one or none is not merged", () => {
  assert.equal(merged(KNOWN, board("A B C / J K L / M N O")), null);
  assert.equal(merged(KNOWN, board("B A I / H D C / F E G")), null);
  assert.equal(merged({ cards: [], columns: null }, KNOWN), null);
});
