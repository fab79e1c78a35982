// @ts-check
import { Failure } from "./failure.js";

/**
 * @typedef {import("./parts.js").Bytes} Bytes
 * @typedef {{path: string, bytes: Bytes}[]} Files
 */

/**
 * Starts Python from files that are already here.
 * @param {URL} folder Where Pyodide's scripts are.
 * @param {Promise<Files>} runtime
 * @param {{lock: object, environment: Record<string, string>}} settings
 */
export async function startPython(folder, runtime, { lock, environment }) {
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
    import(new URL(name, folder).href).catch((error) => Promise.reject(new Failure("network", error))),
  );
  const [files, { loadPyodide }] = await Promise.all([runtime, ...scripts]);
  // Pyodide takes these files only by address, and hangs in silence if its WebAssembly is refused.
  const { fetch } = globalThis;
  globalThis.fetch = async (address, options) => {
    const file = files.find(({ path }) => String(address) === folder + path);
    if (!file) return fetch(address, options);
    return new Response(file.bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  const { instantiateStreaming } = WebAssembly;
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiateStreaming(...given);
      made.catch((error) => reject(new Failure("browser", error)));
      return made;
    };
  });
  const local = { indexURL: folder.href, packageBaseUrl: folder.href, lockFileContents: lock };
  const pyodide = await Promise.race([loadPyodide({ ...local, env: environment }), refused]);
  globalThis.fetch = fetch;
  const unxz = pyodide.runPython("import lzma; lambda packed: lzma.decompress(packed.to_bytes())");
  /** @type {(request: string, body: Bytes) => string} */
  let answer;

  return {
    /** @param {Bytes} packed @returns {Bytes} */
    unxz(packed) {
      const unpacked = unxz(packed);
      const bytes = unpacked.toJs();
      unpacked.destroy();
      return bytes;
    },

    /** @param {Files} added */
    add(added) {
      for (const { path, bytes } of added) {
        pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        pyodide.FS.writeFile(path, bytes, { canOwn: true });
      }
    },

    /** Importing makes many objects and no garbage, so collecting before `settle` only slows the start. */
    importFront() {
      answer = pyodide.runPython(`
        import gc, sys
        gc.disable()
        sys.path_importer_cache.pop("/app", None)
        from clue_app.phone.front import answer_json
        lambda request, body: answer_json(request, body.to_bytes())`);
    },

    settle: () => void pyodide.runPython("gc.freeze(); gc.enable()"),
    /** @param {object} request @param {Bytes} body */
    answer: (request, body) => JSON.parse(answer(JSON.stringify(request), body)),
    heapBytes: () => /** @type {number} */ (pyodide._module.HEAP8.length),
  };
}
