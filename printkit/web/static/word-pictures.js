// Suggested pictures, which the teacher keeps or swaps. Each choice is a setting: picture.dog=🐕.

import { ask, Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { isAboutList, only } from "./word-list.js";
import { plural, say } from "./words.js";

const isChoice = (name) => name.startsWith("picture.");

export class WordPictures {
  #isOpen;
  #words = [];
  // The words whose sure match was taken once, so that one which the teacher removed stays away.
  #seen = new Set();

  constructor(settings) {
    this.settings = settings;
    this.#isOpen = [...settings.values.keys()].some(isChoice);
    byId("suggest").addEventListener("click", async () => {
      this.#isOpen = true;
      await this.load(true);
      byId("suggestions").querySelector(":checked")?.focus();
    });
    byId("no-pictures").addEventListener("click", () => {
      this.close();
      settings.changed("picture");
      byId("suggest").focus();
    });
    this.#show();
  }

  close() {
    this.#isOpen = false;
    this.#words = [];
    this.#seen.clear();
    this.settings.remove(isChoice);
    this.#show();
  }

  /** Call it when the list has changed. With `takesSure`, a sure match is chosen for each new word. */
  async load(takesSure) {
    if (!this.#isOpen) return;
    const { settings } = this;
    const list = settings.values.get("list");
    byId("pictures-hint").textContent = say("Looking for pictures…");
    try {
      const { words, left } = await ask(`/api/words/pictures?${only(settings.values, isAboutList)}`);
      if (!this.#isOpen || list !== settings.values.get("list")) return;
      const before = String(settings.values);
      settings.remove((name) => isChoice(name) && !words.some(({ word }) => name === `picture.${word}`));
      for (const { word, sure } of words) {
        if (takesSure && !this.#seen.has(word) && !this.#chosen(word)) settings.set(`picture.${word}`, sure);
        this.#seen.add(word);
      }
      this.#words = words;
      this.#show(left);
      if (before !== String(settings.values)) settings.changed("picture");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      byId("pictures-hint").textContent = error.message;
    }
  }

  #chosen(word) {
    return this.settings.values.get(`picture.${word}`) ?? "";
  }

  #show(left = 0) {
    const hint = this.#words.length
      ? say("Only sure matches are chosen. Check each one, and tap another to swap it.")
      : say("Every word has a picture already.");
    const more = left ? plural(left, "One more word is not shown.", "{number} more words are not shown.") : "";
    byId("pictures-hint").textContent = this.#isOpen
      ? `${hint} ${more}`
      : say("printkit can find a picture for words in English, German, French and Spanish.");
    byId("suggest").hidden = this.#isOpen;
    byId("no-pictures").hidden = !this.#words.length;
    fill(byId("suggestions"), this.#words.map((each) => this.#row(each)));
  }

  #row({ word, choices }) {
    const choose = (picture) => {
      this.settings.set(`picture.${word}`, picture);
      this.settings.changed("picture");
    };
    const choice = (picture) => {
      const [checked, onchange] = [picture === this.#chosen(word), () => choose(picture)];
      const spoken = picture || say("No picture");
      const input = element("input", { type: "radio", name: `picture ${word}`, value: picture, checked, onchange, "aria-label": spoken });
      return element("label", { title: picture ? null : spoken }, input, picture || "✕");
    };
    const onchange = ({ target }) => {
      if (!target.value.trim()) return;
      choose(target.value.trim());
      row.replaceWith(this.#row({ word, choices }));
    };
    const other = element("input", { type: "text", placeholder: say("Emoji"), "aria-label": say("Another emoji for {word}", { word }), onchange });
    const offered = new Set(["", ...choices.slice(0, 4), this.#chosen(word)]);
    const row = element(
      "fieldset",
      { class: "field" },
      element("legend", { dir: "auto" }, word),
      element("div", { class: "choices" }, [...offered].map(choice), other),
    );
    return row;
  }
}
