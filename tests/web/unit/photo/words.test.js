import assert from "node:assert/strict";
import { test } from "node:test";
import { DEGREE, distance, within } from "../../../../web/clue_web/static/js/photo/vision/boxes.js";
import { dilate, sample, wipe } from "../../../../web/clue_web/static/js/photo/vision/raster.js";
import { closeUp, survey } from "../../../../web/clue_web/static/js/photo/vision/survey.js";

const [WIDTH, HEIGHT] = [1000, 750];

function paper() {
  return { width: WIDTH, height: HEIGHT, data: new Uint8Array(WIDTH * HEIGHT).fill(220) };
}

/** Draws a row of letters H, each as dark as its tone says. */
function write(image, box, tones) {
  for (let y = box.y - 70; y < box.y + 70; y++) {
    for (let x = box.x - 70; x < box.x + 70; x++) {
      const at = within(box, { x, y });
      const along = at.x + tones.length * 7;
      const [letter, inside] = [Math.floor(along / 14), along % 14];
      const stem = (inside > 1.5 && inside < 4.5) || (inside > 9.5 && inside < 12.5);
      const bar = inside > 1.5 && inside < 12.5 && Math.abs(at.y) < 1.5;
      if (letter in tones && Math.abs(at.y) < 7 && (stem || bar)) image.data[y * WIDTH + x] = tones[letter];
    }
  }
}

const dark = (count) => Array(count).fill(30);

test("dilating gives the greatest value in reach, up to the edges", () => {
  const data = Uint8Array.from({ length: 63 }, (_, at) => (at * 97) % 251);
  const near = (a, b) =>
    Math.abs((a % 9) - (b % 9)) <= 2 && Math.abs(Math.floor(a / 9) - Math.floor(b / 9)) <= 2;
  const expected = data.map((_, at) => Math.max(...data.filter((__, other) => near(at, other))));
  assert.deepEqual(dilate({ width: 9, height: 7, data }, 2).data, expected);
});

test("wiping removes a stroke and keeps a shadow", () => {
  const data = Uint8Array.from([9, 9, 1, 9, 9, 4, 4, 4, 4, 9]);
  assert.deepEqual([...wipe({ width: 10, height: 1, data }, 1).data], [9, 9, 9, 9, 9, 4, 4, 4, 4, 9]);
});

test("a sample lies between its pixels", () => {
  assert.equal(sample({ width: 2, height: 2, data: Uint8Array.from([0, 40, 80, 120]) }, 0.5, 0.25), 40);
});

for (const degrees of [0, 7, -35, 60, 88]) {
  test(`words at ${degrees}° are found with their size and direction`, () => {
    const image = paper();
    const boxes = [200, 500, 800].map((x) => ({ x, y: 300, angle: degrees * DEGREE }));
    for (const box of boxes) write(image, box, dark(6));
    const { prints, angle } = survey(image);
    assert.ok(Math.abs(Math.sin(angle - degrees * DEGREE)) < 0.04);
    assert.equal(prints.length, 3);
    for (const print of prints) {
      assert.ok(boxes.some((box) => distance(box, print) < 2));
      assert.ok(Math.abs(print.length - 81) < 5 && Math.abs(print.height - 14) < 3);
    }
  });
}

test("a fainter word over a darker one is its twin", () => {
  const image = paper();
  write(image, { x: 500, y: 300, angle: 0 }, Array(6).fill(150));
  write(image, { x: 505, y: 340, angle: 0 }, dark(6));
  const { prints } = survey(image);
  assert.deepEqual(
    prints.map(({ y, twin }) => [Math.round(y), Math.round(twin.y)]),
    [[340, 300]],
  );
});

test("a word that fades into glare is found whole", () => {
  const image = paper();
  write(image, { x: 500, y: 300, angle: 0 }, [30, 60, 110, 150, 175, 195, 203]);
  assert.deepEqual(
    survey(image).prints.map(({ length }) => Math.abs(length - 95) < 5),
    [true],
  );
});

test("blank paper has no words", () => {
  assert.deepEqual(survey(paper()).prints, []);
});

test("small cards in a corner get a closer look, and large ones do not", () => {
  const prints = [300, 500].flatMap((x) => [300, 500].map((y) => ({ x, y, strength: 50 })));
  const image = { width: 2000, height: 1500 };
  assert.deepEqual(closeUp({ prints, strength: 50, height: 8 }, image), {
    left: 100,
    top: 100,
    width: 600,
    height: 600,
  });
  assert.equal(closeUp({ prints, strength: 50, height: 30 }, image), null);
});
