// Boom: the dice, then the tiles.

import { element } from "../dom.js";
import { counted, plural, say } from "../words.js";
import { button, capital, choice, dicePad, group, numbers, offer, percent, playing, span, times, total } from "./parts.js";
import { die, piece } from "./pictures.js";
import { openTable } from "./table.js";
import { term } from "./terms.js";

// More than this many alike are shown as one, with their number.
const MOST_DRAWN = 24;

const DOCKS = {
  roll: (table) => ({ prompt: `${table.state.due} ${say("Tap what you rolled.")}`, controls: dicePad(table) }),
  choose: chooseDice,
  tile: (table) => ({
    prompt: say("{name}, turn a tile. What is it?", { name: table.state.next }),
    hints: [table.state.table.turners.length > 1 && say("After that: {names:and}.", { names: table.state.table.turners.slice(1) })],
    controls: group(
      "choices tiles",
      // A kind that has run out keeps its place, so that no other slides under the finger.
      kindsOfTile(table.state.table).map((tile) =>
        choice({ tap: playing(table, table.move({ tile })) }, piece(`tiles.${tile}`), capital(term(tile))),
      ),
    ),
  }),
  name: (table) => ({
    prompt: say("{name}, who gets the gift and turns a tile?", { name: table.state.next }),
    controls: group("actions", table.moves({ action: "name" }).map((move) => offer(table, move, move.player))),
  }),
};

function lightTurn(table) {
  const name = table.state.next;
  const safe = (tiles) => plural(tiles, "{number} tile turned, no boom", "{number} tiles turned, no boom");
  const booms = table.moves({ action: "boom" }).map((move) =>
    button({ label: say("Boom for {name}", { name: move.player }), tap: playing(table, move) }, move.player),
  );
  const heart = playing(table, table.move({ action: "heart" }));
  return {
    prompt: say("{name}, roll and turn the tiles.", { name }),
    controls: [
      button({ key: "heart", class: "button wins-heart", tap: heart }, piece("hearts"), say("{name} wins a heart", { name })),
      span("caption", say("No boom? Tap how many tiles were turned.")),
      numbers(table.moves({ action: "safe" }).length - 1, safe, (tiles) => table.play(`safe ${tiles}`)),
      span("caption", say("Boom? Tap who turned it.")),
      group("actions", booms),
    ],
  };
}

const kindsOfTile = ({ face_down: down, face_up: up }) => Object.keys(down).filter((tile) => down[tile] + up[tile]);

function chooseDice(table) {
  const { dice, rerolls_left: left } = table.state.table;
  const picked = table.draft.picked ?? [];
  const ways = table.moves({ action: "reroll" });
  const reroll = ways.find((move) => move.dice.length === picked.length && placed(move.dice, dice, picked, picked));
  const pick = (index) => {
    const next = toggled(ways, dice, picked, index);
    return next && (() => table.sketch({ picked: next }));
  };
  const dieLabel = (face, index) => say("Die {place}: {face}", { place: index + 1, face: term(face) });
  const buttons = dice.map((face, index) =>
    choice({ label: dieLabel(face, index), pressed: picked.includes(index), tap: pick(index) }, die(face)),
  );
  const again = picked.length ? plural(picked.length, "Roll {number} again", "Roll {number} again") : say("Roll them again");
  const name = table.state.next;
  return {
    prompt: say(ways.length ? "{name}, tap dice to roll again, or keep them." : "{name}, these dice must stay.", { name }),
    hints: [
      plural(left, "{number} re-roll left.", "{number} re-rolls left."),
      dice.includes("bomb") && say("Each bomb needs a scissors to go with it."),
    ],
    controls: [
      group("choices held", buttons),
      group(
        "actions",
        offer(table, table.move({ action: "stop" }), say("Keep all"), reroll ? "button" : "button primary"),
        button({ key: "again", class: reroll ? "button primary" : "button", tap: playing(table, reroll) }, again),
      ),
    ],
  };
}

/** The nearest legal choice with this die picked up or put down: a bomb takes its scissors along. */
function toggled(ways, dice, picked, index) {
  const bySize = ways.map((move) => move.dice).sort((one, other) => one.length - other.length);
  const rest = picked.filter((each) => each !== index);
  const found = picked.includes(index)
    ? [...bySize.reverse().map((faces) => placed(faces, dice, [], rest)), []]
    : bySize.map((faces) => placed(faces, dice, [...picked, index], [...dice.keys()]));
  return found.find(Boolean);
}

/** The positions of dice that show just these faces: all of `needed`, and others from `allowed`. */
function placed(faces, dice, needed, allowed) {
  const wanted = [...faces];
  const taken = [...new Set([...needed, ...allowed])].filter((index) => {
    const at = wanted.indexOf(dice[index]);
    return at >= 0 && wanted.splice(at, 1);
  });
  return !wanted.length && needed.every((index) => taken.includes(index)) && taken;
}

const several = (count, draw) =>
  count > MOST_DRAWN ? span("many", draw(), `× ${count}`) : times(count, draw);

function board({ table: { face_down: down, face_up: up, boom_chance: chance, dice, roller }, ...state }, undone) {
  if (!undone && /^(tile boom$|boom )/.test(state.events.at(-1))) {
    return group("blast", piece("tiles.boom"), span("", state.effects.join(" ")));
  }
  const hidden = total(down);
  const turned = Object.entries(up).filter(([, count]) => count);
  const label = [
    plural(hidden, "{number} tile face down", "{number} tiles face down"),
    ...turned.map(([tile, count]) => say("face up: {tile} × {count}", { tile: term(tile), count })),
  ];
  const odds = say("{booms} in {tiles} ({chance})", { booms: down.boom, tiles: hidden, chance: percent(chance) });
  const isKept = dice.length > 0 && state.phase !== "choose";
  const meter = span("meter");
  meter.style.setProperty("--full", chance);
  return [
    group("odds", say("Boom next?"), " ", element("strong", {}, odds), meter),
    element(
      "div",
      { class: "spread", role: "img", "aria-label": label.join(", ") },
      turned.map(([tile, count]) => several(count, () => piece(`tiles.${tile}`))),
      several(hidden, () => piece("tiles.boom", "", { side: "back" })),
    ),
    isKept && group("kept", span("", say("{name}'s dice:", { name: roller })), dice.map((face) => die(face))),
  ];
}

function hearts({ score, out }) {
  if (out) return say("out");
  const drawn = score > 5 ? [piece("hearts"), score] : times(score, () => piece("hearts"));
  return element("span", { class: "score", role: "img", "aria-label": counted(score, "heart") }, drawn);
}

openTable((table) => ({
  board: board(table.state, table.undone),
  score: hearts,
  hints: [],
  ...(table.light && !table.state.over ? lightTurn(table) : DOCKS[table.state.phase]?.(table)),
}));
