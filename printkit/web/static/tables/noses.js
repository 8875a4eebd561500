// Noses: each nose with its fingers and boogers around it, as on the table.

import { element } from "../dom.js";
import { counted } from "../words.js";
import { button, capital, choice, dicePad, group, offer, percent, playing, span, total } from "./parts.js";
import { piece } from "./pictures.js";
import { openTable } from "./table.js";

const cardName = (card) => (card === "bonus" ? "+1" : card.replace(/(\D)(\d)/, "$1 $2"));
const finger = (card) => piece(`fingers.${card}`, cardName(card));
const value = (card) => card.match(/\d+$/)?.[0];
// What is printed on a card is too small to read on a phone.
const badge = (text) => span("badge", text);
const shortName = (card) => capital(value(card) ? card[0] + value(card) : cardName(card));
const noseCard = (item, side, alt) => piece(`noses.${item}`, alt, side === "B" ? { side: "back" } : {});
const choices = (table, action, look, draw) =>
  group(`choices ${look}`, table.moves({ action }).map((move) => draw(move, playing(table, move))));

// Each step gives its part of the screen. `wanted` is the move that a tap on a nose makes, and `verb` its name.
const STEPS = {
  nose: (table) => ({
    prompt: `${table.state.due} Tap what you lay.`,
    controls: choices(table, "nose", "spare", ({ side }, tap) => {
      const item = table.state.table.spare_noses[side.slice(0, -1)];
      return choice({ label: `Nose ${side}`, tap }, [noseCard(item, side.at(-1), ""), badge(side)]);
    }),
  }),
  booger: (table) => ({
    prompt: `Which booger does nose ${table.state.table.waiting[0]} get?`,
    at: table.state.table.waiting[0],
    controls: choices(table, "booger", "large", ({ booger }, tap) =>
      choice({ label: `${capital(booger)} booger`, tap }, piece(`boogers.${booger}`, booger)),
    ),
  }),
  replaced(table) {
    const { replaced } = table.state.table;
    const drop = offer(table, table.move({ action: "drop" }), "Out of the game");
    const where = table.move({ action: "move" }) ? "Tap its new nose." : "It fits nowhere else.";
    return {
      prompt: `${table.state.next}, the ${shortName(replaced)} is pushed out. ${where}`,
      wanted: { action: "move" },
      verb: "Move it to",
      controls: group("actions pushed", finger(replaced), drop),
    };
  },
  roll: (table) => ({
    hints: table.state.hints.filter((hint) => hint.startsWith(`Nose ${table.state.table.at}:`)),
    controls: dicePad(table),
  }),
  discard(table) {
    const { fingers } = table.state.table.noses.find(({ nose }) => nose === table.state.table.at);
    return {
      prompt: `${table.state.next}, which finger do you discard?`,
      controls: choices(table, "discard", "large", ({ slot }, tap) =>
        choice({ label: `Discard ${cardName(fingers[slot])}`, tap }, finger(fingers[slot])),
      ),
    };
  },
  examine: turn,
  play: turn,
  pick: turn,
};

function turn(table) {
  const { state, draft } = table;
  const can = (action) => table.move({ action });
  const cards = Object.keys(state.table.unseen).map((card) => {
    const choose = () => table.sketch({ card: draft.card === card ? null : card, flipping: false });
    const tap = table.move({ action: "play", card }) && choose;
    return choice({ pressed: draft.card === card, tap }, [piece(`fingers.${card}`), badge(shortName(card))]);
  });
  const flip = () => table.sketch({ flipping: !draft.flipping, card: null });
  const controls = [
    can("play") && group("choices cards", cards),
    group(
      "actions",
      can("flip") && button({ pressed: Boolean(draft.flipping), tap: flip }, "Turn a nose over"),
      offer(table, can("pass"), "No card fits"),
      offer(table, can("end"), "End the turn", can("pick") ? "button" : "button primary"),
    ),
  ];
  if (draft.flipping) {
    return { controls, prompt: "Tap the nose to turn over.", wanted: { action: "flip" }, verb: "Turn over" };
  }
  if (draft.card) {
    const prompt = `Tap the nose that gets the ${shortName(draft.card)}.`;
    return { controls, prompt, wanted: { action: "play", card: draft.card }, verb: "Play at" };
  }
  let task = can("play") ? "play more or end the turn" : "your turn is done";
  if (can("pick")) task = can("play") ? "play more or tap a nose to pick" : "tap a nose to pick";
  if (!can("end")) task = "tap the card you play";
  return { controls, prompt: `${state.next}, ${task}.`, wanted: { action: "pick" }, verb: "Pick" };
}

function drawNose(table, step, nose) {
  const { nose: name, fingers, boogers, bonus, target, chance } = nose;
  const move = step.wanted && table.move({ ...step.wanted, nose: name });
  const slots = Object.entries(nose.limits);
  const content = [
    span("tag", name),
    span("card middle", noseCard(nose.item, nose.side, name)),
    slots.map(([slot, limit]) => {
      const card = fingers[slot];
      return span(`card ${slot}`, card ? [finger(card), badge(`${value(card) ?? ""}/${limit}`)] : `≤${limit}`);
    }),
    span("card boogers", boogers.map((booger) => piece(`boogers.${booger}`, booger))),
    boogers.length > 0 && span("aim", element("strong", {}, target), percent(chance)),
    bonus > 0 && span("extra", `+${bonus}`),
    move?.action === "pick" ? span("call", "Pick!") : boogers.length > 1 && span("stacked", `× ${boogers.length}`),
  ];
  const facts = [
    ...slots.map(([slot, limit]) => `${fingers[slot] ? cardName(fingers[slot]) : `no ${slot}`} of ${limit}`),
    boogers.length ? `${counted(boogers.length, "booger")} (${boogers.join(", ")})` : "no booger",
    boogers.length > 0 && `target ${target}, ${percent(chance)}`,
    bonus > 0 && `bonus +${bonus}`,
  ].filter(Boolean);
  const label = `nose ${name}: ${facts.join(", ")}`;
  const tap = playing(table, move);
  const look = tap ? "nose target in-view" : name === (step.at ?? table.state.table.at) ? "nose at in-view" : "nose";
  if (tap) return button({ class: look, key: `nose ${name}`, label: `${step.verb} ${label}`, tap }, content);
  return element("div", { class: look, role: "img", "aria-label": capital(label) }, content);
}

function piles({ booger_pile: boogers, finger_pile: fingers }) {
  return group("piles hint", `In the piles: ${counted(total(boogers), "booger")}, ${counted(fingers, "finger card")}`);
}

openTable((table) => {
  const { state } = table;
  const step = STEPS[state.phase]?.(table) ?? {};
  return {
    board: [group("noses", state.table.noses.map((nose) => drawNose(table, step, nose))), piles(state.table)],
    score: (player) => counted(player.score, "point"),
    // Each nose shows its own target, so its sum waits for the roll.
    hints: state.hints.filter((hint) => !hint.startsWith("Nose ")),
    ...step,
  };
});
