import { ask, Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { download } from "./download.js";
import { fieldOf, notice, showBeside } from "./problems.js";
import { say } from "./words.js";

const form = byId("readings");
let frameRequests = 0;

const sheetSettings = () =>
  new URLSearchParams({ printer: "none", paper: form.elements.paper.value, margin: form.elements.margin.value });
const button = (label, onclick, more = {}) => element("button", { type: "button", class: "button", onclick, ...more }, label);

/** The result is the code of the first problem, if the work was refused. */
async function telling(work) {
  try {
    showBeside(form, []);
    fill(byId("outcome"));
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(byId("outcome"), showBeside(form, error.problems).map((problem) => notice(problem)));
    fieldOf(form, error.problems[0])?.querySelector("input, select").focus();
    return error.problems[0].code;
  }
}

async function showFrame() {
  const request = ++frameRequests;
  const sides = await ask(`/api/calibration/frame?${sheetSettings()}`);
  if (request === frameRequests) byId("frame").textContent = say("It should be {across} mm across and {down} mm down.", sides);
}

function showPrinters({ default: used, printers }) {
  const post = (route, name) =>
    telling(async () => {
      if (route === "forget" && !confirm(say("Forget the readings of “{name}”?", { name }))) return;
      showPrinters(await ask(`/api/printers/${route}`, { body: new URLSearchParams({ name }) }));
      byId("saved-title").focus();
    });
  const row = ([name, about, readings]) => {
    const action = (label, onclick, look = "button") => button(label, onclick, { class: look, "aria-label": `${label}: ${name}` });
    const title = element("strong", {}, name === used ? say("{name} (in use)", { name }) : name);
    return element(
      "div",
      { class: "printer" },
      element("div", {}, title, element("p", { class: "hint" }, about)),
      name === used ? action(say("Stop using"), () => post("default", "")) : action(say("Use"), () => post("default", name)),
      action(say("Edit"), () => edit(readings)),
      action(say("Forget"), () => post("forget", name), "button quiet"),
    );
  };
  byId("save-printers").hidden = !printers.length;
  fill(byId("printers"), printers.map(row));
}

/** Fills the form with a saved printer's readings, or empties it for a new one. */
function edit(readings = {}) {
  const { paper } = form.elements;
  if (readings.paper && ![...paper.options].some(({ value }) => value === readings.paper)) paper.append(new Option(readings.paper));
  for (const [name, value] of Object.entries({ across: "", down: "", x: "", y: "", save: "", ...readings })) {
    form.elements[name].value = value;
  }
  showEditing(readings.save ?? "");
  telling(showFrame);
  (readings.save ? byId("editing") : paper).focus();
}

function showEditing(name) {
  form.elements.was.value = name;
  byId("editing").hidden = !name;
  byId("editing").firstElementChild.textContent = say("You are changing the readings of “{name}”.", { name });
}

/** `query` asks about a reading beyond the scale, and `careful` about a name that is in use. */
async function save(checks) {
  const code = await telling(async () => {
    const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...checks });
    const saved = await ask("/api/printers/save", { body });
    showPrinters(saved);
    showEditing("");
    const [name, about] = saved.printers.find(([each]) => each === saved.default);
    const done = say("Saved: {about}. What you download now is corrected for “{name}”.", { about, name });
    fill(byId("outcome"), element("p", { class: "notice good" }, done));
  });
  const line = (content) => element("p", {}, content);
  if (code === "beyond-scale") {
    const anyway = button(say("Save it as it is"), () => save({ ...checks, query: "" }));
    fill(byId("outcome"), line(say("Nothing is saved yet: check the steps above.")), line(anyway));
  } else if (code === "profile-exists") {
    const anyway = button(say("Replace the old readings"), () => save({ ...checks, careful: "" }));
    fill(byId("outcome"), line(say("For a second printer, type another name.")), line(anyway));
  }
}

async function load(file, careful) {
  const body = new FormData();
  body.append("file", file);
  body.append("careful", careful);
  try {
    showPrinters(await ask("/api/printers/load", { body }));
    fill(byId("loaded"), element("p", { class: "notice good" }, say("The printers are loaded.")));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const anyway = element("p", {}, button(say("Replace the old readings"), () => load(file, "")));
    fill(byId("loaded"), error.problems.map((problem) => notice(problem)), error.problems[0].code === "profile-exists" && anyway);
  }
}

byId("sheet").addEventListener("click", ({ target }) =>
  telling(() => download(target, `/api/calibration/sheet?${sheetSettings()}`)),
);
byId("save-printers").addEventListener("click", ({ target }) => telling(() => download(target, "/api/printers/file")));
byId("load-printers").addEventListener("change", async ({ target }) => {
  if (target.files.length) await load(target.files[0], "1");
  target.value = "";
});
byId("editing").querySelector("button").addEventListener("click", () => edit());
for (const name of ["paper", "margin"]) form.elements[name].addEventListener("change", () => telling(showFrame));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save({ query: "1", careful: "1" });
});
// What was saved or queried is no longer what the form shows.
form.addEventListener("input", () => fill(byId("outcome")));
telling(async () => {
  await showFrame();
  showPrinters(await ask("/api/printers"));
});
