// The list, given once in any of three ways, beside the games that it makes.

import { Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { notice } from "./problems.js";
import { readyName, showReady } from "./ready-lists.js";
import { Settings } from "./settings.js";
import { linkGames, showGames } from "./word-games.js";
import { carryNames, describe, isAboutReading, offerLink, openLink, restore, sendFiles, sendText, sizeOf, typedText } from "./word-list.js";
import { WordPictures } from "./word-pictures.js";
import { say } from "./words.js";

const [form, words] = [byId("list-form"), byId("words")];
const columnMenus = [...form.querySelectorAll("[data-part]")];
let request = new AbortController();
let sending = 0;
// The typed text that is on its way to the server.
let typing = null;
// The upload that more pictures are added to.
let ownFiles = null;

await openLink().catch(tell);
const settings = new Settings(form, (name) => refresh(name !== "picture"));
const pictures = new WordPictures(settings);
const list = () => settings.values.get("list") ?? "";

function tell(error) {
  if (!(error instanceof Refusal)) throw error;
  fill(byId("reading"), error.problems.map((problem) => notice(problem)));
}

async function refresh(isNewList, takesSure = true) {
  request.abort();
  const { signal } = (request = new AbortController());
  byId("games").ariaBusy = "true";
  linkGames(settings.values);
  byId("passing-on").hidden = !list();
  byId("misread").hidden = !list() || form.elements.way.value === "ready";
  if (!list()) {
    byId("pictures").hidden = true;
    fill(byId("reading"));
    return showGames(settings.values, signal);
  }
  try {
    const read = await describe(settings.values);
    if (signal.aborted) return;
    showReading(read);
    showGames(settings.values, signal, read.warnings);
    if (isNewList) pictures.load(takesSure);
  } catch (error) {
    if (signal.aborted || (await restore(settings, error))) return;
    tell(error);
    byId("passing-on").hidden = true;
    showGames(settings.values, signal, [], false);
  }
}

function showReading(read) {
  const { size, file, first, columns, used, warnings, notes } = read;
  const count = sizeOf(read);
  byId("pictures").hidden = !read.lacks_pictures;
  const title = form.elements.way.value === "file" ? say("{words} from {file}", { words: count, file }) : count;
  const line = (cells) => element("li", {}, cells.flatMap((cell, at) => [at > 0 && " → ", element("bdi", {}, cell)]));
  const swap = () => useColumns({ ...used, question: used.answer, answer: used.question });
  fill(
    byId("reading"),
    element("div", {}, element("strong", {}, title), element("ul", { class: "first-words" }, first.map(line), size > first.length && line(["…"]))),
    used.answer !== "none" && element("p", {}, element("button", { type: "button", class: "button", onclick: swap }, say("Swap questions and answers"))),
    warnings.map((warning) => notice(warning, "warning")),
    read.is_ready && !settings.values.has("use.question") && notes.map((note) => element("p", { class: "hint" }, note)),
  );
  fill(byId("decided"), notes.map((note) => element("p", {}, note)));
  for (const menu of columnMenus) {
    const options = columns.map(([name, cell]) => new Option(cell ? `${name} (${cell.slice(0, 30)})` : name, name));
    fill(menu, options, menu.dataset.part !== "question" && new Option(say("None"), "none"));
    menu.value = used[menu.dataset.part];
  }
}

function useColumns(used) {
  for (const [part, column] of Object.entries(used)) settings.set(`use.${part}`, column);
  settings.changed("use");
}

function showWay(way) {
  form.elements.way.value = way;
  for (const part of form.querySelectorAll("[data-way]")) part.hidden = part.dataset.way !== way;
}

/** `name` may be a promise. An edit of the typed list keeps how it is read, and its pictures. */
async function take(name, isEdit = false) {
  const turn = ++sending;
  byId("games").ariaBusy = "true";
  try {
    name = await name;
  } catch (error) {
    if (turn !== sending) return;
    tell(error);
    byId("games").ariaBusy = "false";
    return;
  }
  if (turn !== sending) return;
  if (!isEdit) {
    settings.remove(isAboutReading);
    pictures.close();
  }
  settings.set("list", name);
  settings.changed("list");
}

async function takeTyped() {
  const [text, before] = [words.value, typedText(list())];
  if (text === typing?.text) return typing.done;
  if (text === before) return;
  const lines = new Set(before?.split("\n").filter((line) => line.trim()));
  const done = take(text.trim() ? sendText(text) : "", text.split("\n").some((line) => lines.has(line)));
  typing = { text, done };
  await done;
  if (typing?.done === done) typing = null;
}

async function takeFiles(files) {
  if (!files.length) return;
  showWay("file");
  const most = Number(byId("drop").dataset.mostBytes);
  if (files.reduce((sum, file) => sum + file.size, 0) > most) {
    return tell(new Refusal([{ cause: say("These files are over the limit of {most} MB.", { most: most / 1e6 }) }]));
  }
  const onto = files.every((file) => file.type.startsWith("image/")) ? ownFiles : null;
  await take(sendFiles(files.map((file) => [file.name, file]), onto).then((id) => (ownFiles = id)), Boolean(onto));
}

form.addEventListener("submit", async () => {
  if (form.elements.way.value !== "typed") return;
  await takeTyped();
  if (!words.value.trim()) words.focus();
  else byId("games-title").focus();
});
form.addEventListener("change", ({ target }) => {
  if (target === words) takeTyped();
  if (target.name === "way") showWay(target.value);
  if (target.name === "way" && target.value === "typed") takeTyped();
  if (target.name === "way" && target.value === "file" && ownFiles) take(ownFiles);
  if (target.closest("#ready") || (target.name === "way" && target.value === "ready")) take(readyName());
  if (target.dataset.part) useColumns(Object.fromEntries(columnMenus.map((menu) => [menu.dataset.part, menu.value])));
  if (target.id === "files") takeFiles([...target.files]).then(() => (target.value = ""));
});
words.addEventListener("input", ({ inputType }) => {
  sessionStorage.setItem("typed list", words.value);
  if (inputType === "insertFromPaste") takeTyped();
});
// A game that is tapped straight after typing must have those words.
byId("games").addEventListener("click", async (event) => {
  const link = event.target.closest("a");
  if (!link || form.elements.way.value !== "typed" || words.value === (typedText(list()) ?? "")) return;
  event.preventDefault();
  await takeTyped();
  if (!words.value.trim() || words.value === typedText(list())) location.assign(link.href);
});
// The whole page takes a drop: a near miss would make the browser open the file instead.
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  takeFiles([...event.dataTransfer.files]);
});
offerLink(settings);
carryNames();

if (list() && typedText(list()) === null && !showReady(list())) ownFiles = list();
// A list that was edited in the table comes back as a file, and the text that it began as would undo the edits.
words.value = ownFiles ? "" : (typedText(list()) ?? sessionStorage.getItem("typed list") ?? "");
showWay(ownFiles ? "file" : list() && typedText(list()) === null ? "ready" : "typed");
form.inert = false;
if (!list() && words.value.trim()) takeTyped();
else refresh(true, false);
