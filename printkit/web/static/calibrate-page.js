import { ask, Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { download } from "./download.js";
import { fieldOf, notice, showBeside } from "./problems.js";

const form = byId("readings");
let frameRequests = 0;

const sheetSettings = () =>
  new URLSearchParams({ printer: "none", paper: form.elements.paper.value, margin: form.elements.margin.value });

async function telling(work) {
  try {
    showBeside(form, []);
    fill(byId("outcome"));
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(byId("outcome"), showBeside(form, error.problems).map((problem) => notice(problem)));
    fieldOf(form, error.problems[0])?.querySelector("input, select").focus();
    if (error.problems[0].code !== "beyond-scale") return;
    const anyway = element("button", { type: "button", class: "button", onclick: () => save() }, "Save it as it is");
    fill(byId("outcome"), element("p", {}, "Nothing is saved yet: check the steps above."), element("p", {}, anyway));
  }
}

async function showFrame() {
  const request = ++frameRequests;
  const { across, down } = await ask(`/api/calibration/frame?${sheetSettings()}`);
  if (request === frameRequests) byId("frame").textContent = `It should be ${across} mm across and ${down} mm down.`;
}

function showPrinters({ default: used, printers }) {
  const action = (label, route, name, spoken) => {
    const onclick = () =>
      telling(async () => {
        if (route === "forget" && !confirm(`Forget the readings of “${name}”?`)) return;
        showPrinters(await ask(`/api/printers/${route}`, { body: new URLSearchParams({ name }) }));
        byId("saved-title").focus();
      });
    const look = route === "forget" ? "button quiet" : "button";
    return element("button", { class: look, "aria-label": `${label}: ${spoken}`, onclick }, label);
  };
  const hint = (text) => element("p", { class: "hint" }, text);
  const row = ([name, about]) =>
    element(
      "div",
      { class: "printer" },
      element("div", {}, element("strong", {}, name), name === used && " (in use)", hint(about)),
      name === used ? action("Stop using", "default", "", name) : action("Use", "default", name, name),
      action("Forget", "forget", name, name),
    );
  byId("saved").hidden = !printers.length;
  fill(byId("printers"), printers.map(row));
}

function save(more = {}) {
  return telling(async () => {
    const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...more });
    const saved = await ask("/api/printers/save", { body });
    showPrinters(saved);
    const [, about] = saved.printers.find(([name]) => name === saved.default);
    const done = `Saved: ${about}. What you download now is corrected for “${saved.default}”.`;
    fill(byId("outcome"), element("p", { class: "notice good" }, done));
  });
}

byId("sheet").addEventListener("click", ({ target }) =>
  telling(() => download(target, `/api/calibration/sheet?${sheetSettings()}`)),
);
for (const name of ["paper", "margin"]) form.elements[name].addEventListener("change", () => telling(showFrame));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save({ query: "1" });
});
// What was saved or queried is no longer what the form shows.
form.addEventListener("input", () => fill(byId("outcome")));
telling(async () => {
  await showFrame();
  showPrinters(await ask("/api/printers"));
});
