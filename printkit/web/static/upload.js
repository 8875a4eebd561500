// Takes files from the picker or from a drop, and opens the page of what they make.

import { ask, Refusal, rooted } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { showBeside } from "./problems.js";
import { say } from "./words.js";

/** On a workbench the files are added to those that it has. */
export function takeFiles(bench) {
  const zone = byId("drop");
  byId("files").addEventListener("change", async ({ target }) => {
    await upload([...target.files].map((file) => [file.name, file]), "files", bench);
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
    await upload((await Promise.all(items.map(filesOf))).flat(), "files", bench);
  });
}

/** `files` are pairs of a path and a Blob. Problems show beside the field called `setting`. */
export async function upload(files, setting, bench) {
  if (!files.length) return;
  const progress = byId("progress");
  const idle = progress.textContent;
  progress.textContent = say("Reading…");
  try {
    checkSize(files);
    await bench?.ready();
    const onto = bench ? (bench.form.dataset.upload ?? bench.form.dataset.kit) : byId("paste")?.dataset.onto;
    const body = new FormData();
    for (const [path, file] of files) body.append("files", file, path);
    const { id, page, settings, told } = await ask(`/api/uploads${onto ? `?onto=${onto}` : ""}`, { body });
    const isAdded = Boolean(onto && id) && told.length > 0;
    const query = new URLSearchParams(location.search);
    // Other files altogether must not take the place of a kept deck.
    for (const name of isAdded ? ["reprint"] : ["reprint", "kept"]) query.delete(name);
    const isForDeck = page.startsWith("/cards") && !bench?.form.dataset.kit;
    const search = (isAdded || isForDeck ? String(query) : "") || settings;
    const before = isAdded ? location.pathname.replace(/\/words$/, "") : "";
    if (told.length && setting === "files") sessionStorage.setItem("added", JSON.stringify({ told, before }));
    if (isAdded) carryNames(rooted(page), before);
    location.assign(rooted(search ? `${page}?${search}` : page));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showBeside(byId("main"), error.problems.map((problem) => ({ ...problem, setting })));
    document.querySelector(`[data-field="${setting}"] > .problem`).role = "alert";
    byId(setting).closest("[data-field]").scrollIntoView({ block: "nearest" });
  } finally {
    progress.textContent = idle;
  }
}

/** Says what became of the files that were added on the page before, with a way back. */
export function tellOfAdded(bench) {
  const { told, before } = JSON.parse(sessionStorage.getItem("added")) ?? {};
  sessionStorage.removeItem("added");
  if (!told) return;
  const onclick = async () => {
    await bench.ready();
    location.assign(before + location.search);
  };
  const back = before ? element("button", { type: "button", class: "button quiet", onclick }, say("Take that back")) : null;
  fill(byId("added"), told.map((sentence) => element("p", {}, sentence)), back).hidden = false;
}

/** The pupils' names belong to a page's path, which changes with the deck's files. */
export function carryNames(to, from = location.pathname) {
  const names = sessionStorage.getItem(`names ${from}`);
  if (names) sessionStorage.setItem(`names ${to}`, names);
}

function checkSize(files) {
  const most = Number(byId("drop").dataset.mostBytes);
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (size <= most) return;
  const cause = say("These files have {size} MB, which is over the limit of {most} MB.", { size: Math.ceil(size / 1e6), most: most / 1e6 });
  throw new Refusal([{ cause, fix: say("Use smaller pictures, or add some of them afterwards.") }]);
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
