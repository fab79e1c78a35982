import assert from "node:assert/strict";
import { test } from "node:test";
import { bounds, growGrid, placeOf } from "../../../../web/clue_web/static/js/photo/vision/grid.js";
import { layOut } from "../../../../web/clue_web/static/js/photo/vision/layout.js";
import { project } from "../../../../web/clue_web/static/js/photo/vision/perspective.js";

function chance(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function camera(angle, tilt) {
  return (column, row) => {
    const [x, y] = [(column - 2.5) * 290, (row - 2.5) * 200];
    const [u, v] = [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
    const depth = 1 - (tilt * v) / 1500;
    return { x: 1000 + u / depth, y: 750 + v / depth };
  };
}

function table(columns, rows, { angle = 0, tilt = 0, shake = () => 0.5 } = {}) {
  return Array.from({ length: columns * rows }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const point = camera(angle, tilt)(column + (shake() - 0.5) / 6, row + (shake() - 0.5) / 6);
    return { ...point, column, row, angle, length: 120, height: 20, strength: 60 };
  });
}

function assertPlaces(placed, cards, note) {
  const { left, top } = bounds(placed);
  const [column, row] = ["column", "row"].map((name) => Math.min(...cards.map((card) => card[name])));
  const found = placed.map(({ point, cell }) => [
    point.column,
    point.row,
    cell.x - left + column,
    cell.y - top + row,
  ]);
  assert.deepEqual(
    found.sort(),
    cards.map((card) => [card.column, card.row, card.column, card.row]).sort(),
    note,
  );
}

test("a perspective map tells where the next cell is", () => {
  const view = camera(0.4, 0.5);
  const pairs = table(4, 4).map(({ column, row }) => [{ x: column, y: row }, view(column, row), 1]);
  const [found, exact] = [project(pairs, { x: 4, y: 4 }), view(4, 4)];
  assert.ok(Math.hypot(found.x - exact.x, found.y - exact.y) < 20);
});

test("crooked cards get their cells from any side, with a third of them gone", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = chance(seed);
    const angle = random() * 2 * Math.PI;
    const cards = table(6, 6, { angle, tilt: random() * 0.6, shake: random }).filter(() => random() > 1 / 3);
    assertPlaces(growGrid(cards, angle), cards, `seed ${seed}`);
  }
});

test("a missing row keeps its place, and its cells are found in the photo", () => {
  const cards = table(5, 5).filter(({ row }) => row !== 2);
  const placed = growGrid(cards, 0);
  assertPlaces(placed, cards);
  const { left, top } = bounds(placed);
  const [found, exact] = [placeOf(placed, { x: left + 1, y: top + 2 }), camera(0, 0)(1, 2)];
  assert.ok(Math.hypot(found.x - exact.x, found.y - exact.y) < 1);
});

test("every other column missing does not close the grid up", () => {
  const cards = table(5, 5).filter(({ column }) => column % 2 === 0);
  assertPlaces(growGrid(cards, 0), cards);
});

test("points in one line make no grid", () => {
  assert.deepEqual(growGrid(table(6, 1), 0), []);
});

test("a word on the box beside a full table is not a card", () => {
  const cards = table(5, 5);
  const prints = [...cards, { ...cards[0], ...camera(0, 0)(5, 2), column: 5, row: 2 }];
  assertPlaces(
    layOut({ prints, angle: 0, strength: 60 }, () => true),
    cards,
  );
});

test("the last open card of an outer row is one", () => {
  const prints = table(5, 5).filter(({ column, row }) => row < 4 || column === 1);
  assertPlaces(
    layOut({ prints, angle: 0, strength: 60 }, () => true),
    prints,
  );
});

test("an outer row that is too faint to read stays in the grid", () => {
  const prints = table(5, 5).map((card) => (card.row ? card : { ...card, strength: 20 }));
  assertPlaces(
    layOut({ prints, angle: 0, strength: 60 }, (print) => print.row > 0),
    prints,
  );
});
