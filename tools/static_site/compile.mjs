// node compile.mjs PYODIDE FOLDER: turns the folder's Python files into bytecode, with the Python that will run it.

import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", folder);
pyodide.runPython(`
import py_compile
from pathlib import Path

for path in sorted(Path("/build").rglob("*.py")):
    bundle, *name = path.relative_to("/build").parts
    # Other people's code does without its docstrings.
    level = 0 if bundle == "printkit" or "pyodide" in name[0] else 2
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"{path}c", "/".join(name), True, level, mode)
    path.unlink()
`);
