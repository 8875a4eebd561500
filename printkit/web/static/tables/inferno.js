// Inferno: one player's mat at a time.

import { element } from "../dom.js";
import { counted } from "../words.js";
import { button, capital, choice, dicePad, group, playing, span, times } from "./parts.js";
import { art, artAddress, die } from "./pictures.js";
import { openTable } from "./table.js";

const DIRECTIONS = ["left", "up", "down", "right"];
const FRIENDS = 7;
const MOST_ARROWS = 4;

const DOCKS = {
  meeples: (table) => ({
    prompt: `Roll the ten-sided die for column ${nextColumn(table.state)}.`,
    controls: dicePad(table, { item: "d10", dice: 1 }),
  }),
  roll: (table, player) => ((table.draft.lifeline ?? player.needs_lifeline) ? lifelines : roll)(table, player),
  take: (table) => ({
    prompt: `${table.state.next}, take a die for next round.`,
    controls: group("choices", table.state.table.pool.map((value, index) => takeDie(table, value, index))),
  }),
  move: moveDie,
};

const arrow = (direction) => span(`arrow ${direction}`);
const nextColumn = (state) => state.players[0].meeples.length + 2;

function takeDie(table, value, index) {
  const tap = playing(table, table.move({ action: "take", value }));
  return choice({ key: `take ${index}`, label: `Take ${value}`, tap }, die(value));
}

function roll(table, player) {
  const { turn, table: { current }, players } = table.state;
  const open = () => table.sketch({ lifeline: true });
  const more = players.some((each) => each.lifeline_moves.length) && button({ tap: open }, "Lifeline");
  const trapped = players.filter((each) => each.needs_lifeline).map((each) => each.name);
  return {
    prompt: `Round ${turn}: ${current} rolls ${players.length > 1 ? `${players.length} dice` : "a die"}.`,
    hints: [trapped.length && `Stuck for good without a lifeline: ${trapped.join(", ")}.`],
    controls: dicePad(table, { more }),
  };
}

function lifelines(table, { name, lifelines: left, lifeline_moves: offers, needs_lifeline: isTrapped }) {
  const buttons = offers.map(({ line, die: value, can_move: canMove, saves }) => {
    const { action } = table.move({ line });
    const note = saves ? "saves!" : canMove ? "" : "no move";
    const words = `${capital(action)} to ${value}`;
    const tap = () => table.play(line);
    return choice({ label: `${words} ${note}`.trim(), tap }, die(value), [words, " ", span("note", note)]);
  });
  const others = table.state.players.length > 1 && "Tap a name for another player's lifelines.";
  const close = () => table.sketch({ lifeline: false });
  let prompt = offers.length ? `${name}, cross off a lifeline?` : `${name} can use no lifeline now.`;
  if (isTrapped) prompt = `${name} has no move. Use a lifeline!`;
  return {
    prompt,
    hints: [`Boxes left: ${left.flip} to flip, ${left.set} to set.`, !isTrapped && others],
    controls: [group("choices lifelines", buttons), group("actions", button({ tap: close }, "No lifeline"))],
  };
}

function moveDie(table) {
  const { name, distance, visited } = table.player(table.state.next);
  const arrows = DIRECTIONS.map((direction) => {
    const move = table.move({ action: "move", player: name, direction });
    return button({ label: `Move ${direction}`, tap: playing(table, move) }, arrow(direction));
  });
  return {
    prompt: `${name}, ${visited.length > 1 ? "go on" : "move"} ${distance}. Tap a lit window.`,
    controls: group("actions", arrows),
  };
}

function cell(table, player, column, row) {
  const { state } = table;
  const here = (spot) => spot.column === column && spot.row === row;
  const [written, end, hasDie] = [player.written.find(here), player.ends.find(here), here(player.die)];
  const hasMeeple = player.meeples.some(here);
  const isLink = end?.way.length > MOST_ARROWS;
  const content = [
    (column === 1 || row === 1) && span("number", column === 1 ? row : column),
    hasMeeple && art(`friend-${((column - 2) % FRIENDS) + 1}`),
    // Until it has moved, the die would hide the number that says how far it goes.
    hasDie && !written && die(player.die.value),
    written && span("written", written.value),
    end && !hasMeeple && span("way", isLink ? "link" : end.way.map(arrow)),
  ];
  const look = ["cell", end && "end", end?.saves && "saves", hasDie && "here in-view"].filter(Boolean).join(" ");
  const where = `column ${column} row ${row}`;
  if (end?.line) {
    const way = `${isLink ? "link " : ""}${end.way.join(", ")}`;
    const label = `${end.saves ? "Save the meeple in" : "Move to"} ${where}: ${way}`;
    return button({ class: `${look} lit`, label, tap: playing(table, end) }, content);
  }
  if (state.phase === "meeples" && column === nextColumn(state) && state.roll.faces.includes(row)) {
    const tap = () => table.play(`roll ${row}`);
    return button({ class: `${look} lit`, label: `Meeple in ${where}`, tap }, content, span("way", row));
  }
  const facts = [hasDie && `die ${player.die.value}`, hasMeeple && "meeple", written && `written ${written.value}`];
  const label = [...facts, end && "within reach"].filter(Boolean).join(", ");
  const spoken = label ? { role: "img", "aria-label": `${capital(where)}: ${label}` } : { "aria-hidden": "true" };
  return element("div", { class: look, ...spoken }, content);
}

function mat(table, player) {
  const { columns, rows } = table.state.table;
  const cells = times(rows, (row) => times(columns, (column) => cell(table, player, column + 1, row + 1)));
  const made = element("div", { class: "mat", role: "group", "aria-label": `${player.name}'s mat` }, cells);
  made.style.setProperty("--columns", columns);
  made.style.setProperty("--rows", rows);
  made.style.setProperty("--window", `url("${artAddress("window-1")}")`);
  return made;
}

function rescues(player) {
  const count = player.ends.filter((end) => end.saves).length;
  return count && `${player.name} can save ${count > 1 ? `one of ${counted(count, "meeple")}` : "a meeple"}!`;
}

/** Whose mat matters most now. A player who is stuck may still be the one to roll. */
function mostConcerned({ state: { players, next, winners } }) {
  const tests = [
    (player) => player.needs_lifeline,
    (player) => winners.includes(player.name),
    (player) => player.name === next && !player.stuck,
    (player) => !player.stuck,
  ];
  return tests.map((test) => players.find(test)).find(Boolean) ?? players[0];
}

openTable((table) => {
  const { state } = table;
  const player = table.player(table.draft.shown) ?? mostConcerned(table);
  const dock = DOCKS[state.phase]?.(table, player);
  const isAway = ["take", "move"].includes(state.phase) && player.name !== state.next;
  const tap = () => table.sketch({ shown: state.next });
  const back = button({ class: "button primary", tap }, `Back to ${state.next}`);
  return {
    board: mat(table, player),
    score: (each) => `${each.score}/${state.table.goal}${each.stuck ? " stuck" : ""}`,
    chosen: player.name,
    choose: (name) => table.sketch({ shown: name }),
    hints: [rescues(player)],
    ...(isAway ? { prompt: `This is ${player.name}'s mat.`, controls: group("actions", back) } : dock),
  };
});
