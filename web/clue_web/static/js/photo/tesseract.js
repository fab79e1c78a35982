// @ts-check

/** @import {Gray} from "./vision/raster.js" */
/** @typedef {{text: string, confidence: number}} Reading The confidence runs from 0 to 100. */

const LSTM_ONLY = 1;
const RAW_LINE = 13;

/**
 * Starts Tesseract, and gives a function that reads a line of text.
 * @param {(options: object) => Promise<any>} core @param {WebAssembly.Module} compiled
 * @param {Uint8Array} model
 * @returns {Promise<(line: Gray) => Reading>}
 */
export async function startTesseract(core, compiled, model) {
  const engine = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} ready */
    const instantiateWasm = (imports, ready) => {
      WebAssembly.instantiate(compiled, imports).then((instance) => ready(instance, compiled), reject);
    };
    core({ instantiateWasm, print() {}, printErr() {} }).then(resolve, reject);
  });
  engine.FS.writeFile("/cards.traineddata", model);
  const api = new engine.TessBaseAPI();
  if (api.Init("/", "cards", LSTM_ONLY)) throw new Error("Tesseract could not load its model");
  api.SetVariable("tessedit_do_invert", "0");
  api.SetVariable("user_defined_dpi", "300");
  api.SetPageSegMode(RAW_LINE);
  return (line) => {
    engine.FS.writeFile("/input", toPgm(line));
    api.SetImageFile(1, 0);
    return { text: api.GetUTF8Text().trim(), confidence: api.MeanTextConf() };
  };
}

/** @param {Gray} image */
function toPgm({ width, height, data }) {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + Math.max(data.length, 512));
  file.set(header);
  file.set(data, header.length);
  return file;
}
