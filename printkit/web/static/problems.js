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
    `${problem.cause} ${problem.fix ?? ""}`.trim(),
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
  // The names give a class its size.
  if (name === "students") names.push("roster");
  const fields = [...form.querySelectorAll("[data-field]")].filter((field) => !field.closest("[hidden]"));
  for (const each of names) {
    const found = fields.find((field) => field.dataset.field.toLowerCase() === each.toLowerCase());
    if (found) return found;
  }
  return null;
}

/** Tells screen readers of each control's hint and problems. */
function describe(form) {
  for (const control of form.querySelectorAll("[data-field] :is(input, select, textarea)")) {
    const field = control.closest("[data-field]");
    // Two fields may share a hint and a problem, as X and Y do.
    const shared = field.parentElement.closest("[data-field]")?.querySelectorAll(":scope > :is(.hint, .problem)[id]");
    const ids = [...field.querySelectorAll(".hint[id], .problem[id]"), ...(shared ?? [])].map((each) => each.id);
    control.setAttribute("aria-describedby", ids.join(" "));
    control.setAttribute("aria-invalid", Boolean(field.querySelector(":scope > .error")));
  }
}
