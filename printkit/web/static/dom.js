// Builds elements. Texts go in as text, never as markup.

/** element("button", {class: "button", onclick: go}, "Go"). False, null and undefined are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (isThere(value)) made.setAttribute(name, value === true ? "" : value);
  }
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(isThere));
  return parent;
}

export const byId = (id) => document.getElementById(id);

const isThere = (value) => value !== false && value !== null && value !== undefined;
