// @ts-check
import { PhotoProblem } from "./problem.js";
import { startTesseract } from "./tesseract.js";

/**
 * @typedef {{shared: Record<string, number>, languages: Record<string, Record<string, number>>}} Listing
 *   `reader.json`
 */

const ENGINE = "tesseract.wasm";

/** @type {WebAssembly.Module | undefined} */
let compiled;

/**
 * Fetches and starts the recogniser of a language.
 * @param {string} folder The address of the reader's files.
 * @param {string} language @param {(share: number) => void} onProgress
 */
export async function loadRecogniser(folder, language, onProgress) {
  /** @type {Listing} */
  const listing = await reach(new URL("reader.json", folder))
    .then((reply) => reply.json())
    .catch(unreachable);
  const [[model, modelSize]] = Object.entries(listing.languages[language]);
  const total = modelSize + (compiled ? 0 : listing.shared[ENGINE]);
  let loaded = 0;
  /** @param {string} name @param {number} size */
  const get = (name, size) =>
    fetchBytes(new URL(name, folder), size, (more) => onProgress((loaded += more) / total));
  const [core, engine, weights] = await Promise.all([
    import(new URL("tesseract.js", folder).href),
    compiled ?? get(ENGINE, listing.shared[ENGINE]).then(compile),
    get(model, modelSize),
  ]).catch(unreachable);
  compiled = engine;
  return startTesseract(core.default, engine, weights);
}

/** @param {unknown} error @returns {never} */
function unreachable(error) {
  throw error instanceof PhotoProblem ? error : new PhotoProblem("unreachable");
}

/** @param {Uint8Array<ArrayBuffer>} code */
function compile(code) {
  return WebAssembly.compile(code).catch(() => Promise.reject(new PhotoProblem("old-browser")));
}

/** @param {URL} url */
async function reach(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new PhotoProblem(reply.status === 404 ? "not-built" : "unreachable");
  return reply;
}

/** @param {URL} url @param {number} size @param {(bytes: number) => void} onBytes */
async function fetchBytes(url, size, onBytes) {
  const stream = /** @type {ReadableStream<Uint8Array>} */ ((await reach(url)).body).getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let part = await stream.read(); !part.done; part = await stream.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    onBytes(part.value.length);
  }
  if (filled !== size) throw new PhotoProblem("unreachable");
  return bytes;
}
