// Takes files from the picker or from a drop, and opens the page of what they make.

import { ask, Refusal } from "./api.js";
import { byId } from "./dom.js";
import { showBeside } from "./problems.js";

/** `onto` is the upload that the files are added to, if one. */
export function takeFiles(onto) {
  const zone = byId("drop");
  byId("files").addEventListener("change", async ({ target }) => {
    await upload([...target.files].map((file) => [file.name, file]), "files", onto);
    target.value = "";
  });
  // The whole page takes a drop: a near miss would make the browser open the file instead.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", async (event) => {
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return;
    event.preventDefault();
    zone.classList.remove("over");
    await upload((await Promise.all(items.map(filesOf))).flat(), "files", onto);
  });
}

/** `files` are pairs of a path and a Blob. Problems show beside the field called `setting`. */
export async function upload(files, setting, onto) {
  if (!files.length) return;
  const progress = byId("progress");
  const idle = progress.textContent;
  progress.textContent = "Reading…";
  try {
    checkSize(files);
    const body = new FormData();
    for (const [path, file] of files) body.append("files", file, path);
    const { page, settings } = await ask(`/api/uploads${onto ? `?onto=${onto}` : ""}`, { body });
    const query = location.search.slice(1) || settings;
    location.assign(query && page.startsWith("/cards") ? `${page}?${query}` : page);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showBeside(byId("main"), error.problems.map((problem) => ({ ...problem, setting })));
    document.querySelector(`[data-field="${setting}"] > .problem`).role = "alert";
  } finally {
    progress.textContent = idle;
  }
}

function checkSize(files) {
  const most = Number(byId("drop").dataset.mostBytes);
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (size <= most) return;
  const cause = `These files have ${Math.ceil(size / 1e6)} MB, which is over the limit of ${most / 1e6} MB.`;
  throw new Refusal([{ cause, fix: "Use smaller pictures, or add some of them afterwards." }]);
}

function filesOf(item) {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
}

async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...outcomes) => entry.file(...outcomes))]];
  const reader = entry.createReader();
  const found = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const entries = await new Promise((...outcomes) => reader.readEntries(...outcomes));
    if (!entries.length) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}
