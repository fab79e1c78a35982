// @ts-check

/** @typedef {{width: number, height: number, data: Uint8Array}} Gray */

/**
 * @param {{width: number, height: number, data: ArrayLike<number>}} picture RGBA
 * @returns {Gray}
 */
export function toGray({ width, height, data: rgba }) {
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++) {
    data[at] = (77 * rgba[4 * at] + 150 * rgba[4 * at + 1] + 29 * rgba[4 * at + 2]) >> 8;
  }
  return { width, height, data };
}

/** A 3×3 blur, which calms a sensor's noise. @param {Gray} image @returns {Gray} */
export function soften({ width, height, data }) {
  const soft = data.slice();
  for (let y = 1; y < height - 1; y++) {
    /** @param {number} at */
    const column = (at) => data[at - width] + 2 * data[at] + data[at + width];
    let [left, middle] = [column(y * width), column(y * width + 1)];
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const right = column(at + 1);
      soft[at] = (left + 2 * middle + right + 8) >> 4;
      left = middle;
      middle = right;
    }
  }
  return { width, height, data: soft };
}

/** The greatest value within a square around each pixel. @param {Gray} image @param {number} radius */
export function dilate(image, radius) {
  return dilateRowsAndTranspose(dilateRowsAndTranspose(image, radius), radius);
}

/**
 * The image with every dark mark thinner than twice the radius wiped off.
 * @param {Gray} image @param {number} radius
 */
export function wipe(image, radius) {
  return invert(dilate(invert(dilate(image, radius)), radius));
}

/** @param {Gray} image Changed in place. */
function invert(image) {
  const { data } = image;
  for (let at = 0; at < data.length; at++) data[at] ^= 255;
  return image;
}

/**
 * Van Herk's method, whose cost does not grow with the radius.
 * @param {Gray} image @param {number} radius @returns {Gray}
 */
function dilateRowsAndTranspose({ width, height, data }, radius) {
  const span = 2 * radius + 1;
  const length = Math.ceil((width + span) / span) * span;
  const [row, rising, falling] = [new Uint8Array(length), new Uint8Array(length), new Uint8Array(length)];
  const result = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    row.set(data.subarray(y * width, (y + 1) * width), radius);
    for (let start = 0; start < length; start += span) {
      for (let up = start, down = start + span - 1, a = 0, b = 0; down >= start; up++, down--) {
        rising[up] = a = greater(a, row[up]);
        falling[down] = b = greater(b, row[down]);
      }
    }
    for (let x = 0; x < width; x++) result[x * height + y] = greater(falling[x], rising[x + span - 1]);
  }
  return { width: height, height: width, data: result };
}

/** Has no branch, which noise would make the processor mispredict. @param {number} a @param {number} b */
const greater = (a, b) => a - ((a - b) & ((a - b) >> 31));

/**
 * The value between pixels; beyond the edge, that of the edge.
 * @param {Gray} image @param {number} x @param {number} y
 */
export function sample({ width, height, data }, x, y) {
  const u = Math.min(Math.max(x, 0), width - 1.001);
  const v = Math.min(Math.max(y, 0), height - 1.001);
  const at = (v | 0) * width + (u | 0);
  const right = u - (u | 0);
  const upper = data[at] + (data[at + 1] - data[at]) * right;
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * right;
  return upper + (lower - upper) * (v - (v | 0));
}
