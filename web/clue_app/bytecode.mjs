// @ts-check
// Runs bytecode.py under Pyodide: node bytecode.mjs PYODIDE_FOLDER SOURCES OUT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, sources, out] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// A fixed seed keeps the bytecode, and so the app's version, the same from build to build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/app", sources);
pyodide.mountNodeFS("/out", out);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
