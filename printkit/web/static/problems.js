// Shows each problem beside the field that it is about.

import { element } from "./dom.js";

// Settings that the server knows by another name than the form does.
const RENAMED = { "param.players": "players", names: "roster", count_column: "use" };
let serial = 0;

export function notice(problem, kind = "error") {
  return element(
    "div",
    { class: `notice problem ${kind}` },
    problem.place ? element("strong", {}, `${problem.place}: `) : null,
    inPageWords(problem),
    problem.source ? element("pre", {}, problem.source) : null,
  );
}

/** Replaces those shown before. The result is the problems that belong to no field of the form. */
export function showBeside(form, problems, kind = "error") {
  for (const old of form.querySelectorAll("[data-field] > .problem")) old.remove();
  const homeless = [];
  for (const problem of problems) {
    const field = fieldOf(form, problem);
    if (!field) {
      homeless.push(problem);
      continue;
    }
    field.append(Object.assign(notice(problem, kind), { id: `problem-${++serial}` }));
    const folded = field.closest("details");
    if (folded) folded.open = true;
  }
  describe(form);
  return homeless;
}

export function fieldOf(form, { setting = "" }) {
  const name = RENAMED[setting] ?? (setting.includes(".") ? setting : setting.replaceAll("_", "-"));
  // An item's count, or else its component's, under either of its names.
  const names = name.startsWith("count.") ? [name, name.split(".", 2).join("."), `${name}.`] : [name];
  const fields = [...form.querySelectorAll("[data-field]")].filter((field) => !field.closest("[hidden]"));
  for (const each of names) {
    const found = fields.find((field) => field.dataset.field.toLowerCase() === each.toLowerCase());
    if (found) return found;
  }
  return null;
}

export const labelOf = (field) =>
  field.getAttribute("aria-label") ?? field.querySelector("legend, label[for], label")?.textContent.trim();

/** Tells screen readers of each control's hint and problems. */
function describe(form) {
  for (const control of form.querySelectorAll("[data-field] :is(input, select, textarea)")) {
    const field = control.closest("[data-field]");
    const ids = [...field.querySelectorAll(".hint[id], .problem[id]")].map((each) => each.id);
    control.setAttribute("aria-describedby", ids.join(" "));
    control.setAttribute("aria-invalid", Boolean(field.querySelector(":scope > .error")));
  }
}

/** Messages are written for the command line. Here an option goes by the label of its field. */
function inPageWords({ cause, fix = "", setting }) {
  if (setting === "use" && fix.includes("--use")) fix = "Choose a place for each column that should print.";
  const relabelled = fix.replace(/--([a-z-]+)/g, (flag, name) => {
    const field = document.querySelector(`[data-field="${name}"]`);
    return field ? `“${labelOf(field)}”` : flag;
  });
  return `${cause} ${relabelled}`.trim();
}
