// Runs the Pyodide that the site ships, so that the bytecode is that interpreter's own.
// Usage: node pack.js FOLDER, where FOLDER/game and FOLDER/library hold the sources.
// Results land in FOLDER.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const read = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url), "utf8");

const pyodide = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0",
    PYTHONNODEBUGRANGES: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONPATH: "/build/library:/build/game",
  },
  async fsInit(files) {
    files.mkdir("/build");
    files.mount(files.filesystems.NODEFS, { root: folder }, "/build");
  },
});
pyodide.runPython(read("pack.py"));
