// Runs precompile.py in Pyodide, under Node. Its one argument is the folder to work in.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: folder, env });
python.mountNodeFS("/build", folder);
python.runPython(readFileSync(join(folder, "precompile.py"), "utf8"));
