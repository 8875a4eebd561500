// Blaze: every player's board, each with its three sections.

import { element } from "../dom.js";
import { counted } from "../words.js";
import { button, capital, choice, dicePad, group, offer, playing, span, times, total } from "./parts.js";
import { art } from "./pictures.js";
import { openTable } from "./table.js";

const SECTIONS = { store: "Store", danger: "Danger Zone", pipe: "Basement" };
const REWARDS = {
  door: () => ["Shut the door", "Clear all flames"],
  calm: () => ["Stay calm", "Repair one step"],
  fuel: () => ["Take fuel away", "No new flames"],
  exit: (params) => ["Keep exits clear", `Danger down ${params.danger_relief}`],
};

const spot = ({ board, section }) => `${board}'s ${SECTIONS[section]}`;

// Each step gives its part of the screen, and `tap(place)`: what a tap on a section of a board does.

function plan(table) {
  const { state, draft } = table;
  const player = draft.placer ?? state.next;
  const inHand = Object.entries(table.player(player).hand).flatMap(([token, count]) => times(count, () => token));
  // With no token chosen, the first that may go there is used. The engine lists Self and Friend before Any.
  const wanted = { action: "plan", player, ...(draft.token && { token: draft.token }) };
  const held = inHand.map((token, index) => {
    const pressed = index === inHand.indexOf(draft.token);
    const tap = () => table.sketch({ token: draft.token === token ? null : token });
    return choice({ key: `hand ${index}`, pressed, tap }, art(token), capital(token));
  });
  const lifts = table.moves({ action: "lift", player });
  if (draft.lifting || !inHand.length) {
    const buttons = lifts.map((move) => offer(table, move, `${capital(move.token)} on ${spot(move)}`));
    const back = button({ class: "button primary", tap: () => table.sketch({ lifting: false, placer: null }) }, "Back");
    const controls = group("actions lifts", buttons, back);
    return { prompt: `${player}, which token do you take back?`, chosen: player, controls };
  }
  const lift = lifts.length > 0 && button({ tap: () => table.sketch({ lifting: true }) }, "Take back");
  return {
    prompt: `${player}, tap where ${inHand.length > 1 ? `your ${inHand.length} tokens go` : "your last token goes"}.`,
    chosen: player,
    tap: (place) => playing(table, table.move({ ...wanted, ...place })),
    controls: group("actions hand", held, lift),
  };
}

function execute(table) {
  const { tokens, rolls } = table.state.table;
  const token = table.draft.choice ?? tokens[0];
  const aim = token.board === token.player ? `your ${SECTIONS[token.section]}` : spot(token);
  const replan = () => table.sketch({ placer: token.player });
  const change = table.state.phase === "plan" && button({ tap: replan }, "Change the plan");
  return {
    prompt: `${token.player}, roll ${rolls[token.section]} or more for ${aim}.`,
    chosen: token.player,
    current: token,
    tap(place) {
      // Where several players have tokens, each tap goes on to the next one's.
      const choices = table.moves({ action: place.section, board: place.board });
      const now = choices.findIndex((move) => spot(move) === spot(token) && move.player === token.player);
      const next = choices[(now + 1) % choices.length];
      return next && (() => table.sketch({ choice: next }));
    },
    controls: dicePad(table, { first: table.draft.choice, more: change }),
  };
}

function reward(table) {
  const { next } = table.state;
  const chosen = table.draft.reward;
  if (chosen) {
    const boards = table.moves({ reward: chosen }).map((move) => offer(table, move, move.board));
    const back = button({ class: "button quiet", tap: () => table.sketch({ reward: null }) }, "Back");
    return { prompt: `${REWARDS[chosen](table.params)[1]}: on whose board?`, controls: group("actions", boards, back) };
  }
  const buttons = Object.entries(REWARDS).map(([name, words]) => {
    const moves = table.moves({ reward: name });
    const [title, effect] = words(table.params);
    const tap = moves.length > 1 ? () => table.sketch({ reward: name }) : playing(table, moves[0]);
    return choice({ tap }, art(`reward-${name}`), [title, " ", span("effect", effect)]);
  });
  return { prompt: `${next}, choose a reward!`, controls: group("rewards", buttons) };
}

/** A row of steps, so many of them reached, and up to `soon` about to be. */
function track(length, reached, soon = reached) {
  const made = span("track");
  for (const [name, value] of Object.entries({ length, reached, soon })) made.style.setProperty(`--${name}`, value);
  return made;
}

function gauges({ danger_limit: limit, pipe, most_flames: most }, player) {
  const { flames, danger, danger_after_burn: after, score } = player;
  const threat = `danger ${danger} of ${limit}, ${after} after the burn`;
  return {
    store: ["flame", flames, most, `${flames} of ${most} flames`, track(most, flames)],
    danger: ["danger", danger, limit, threat, track(limit, danger, after)],
    pipe: ["repair", score, pipe.length, `${score} of ${pipe.length} repairs`, track(pipe.length, score)],
  };
}

const pile = (tokens) =>
  tokens.length > 0 && span("pile", art(tokens.at(-1).token), element("b", {}, tokens.length));

function section(table, step, player, name) {
  const place = { board: player.name, section: name };
  const { tokens, rolls } = table.state.table;
  const [picture, count, most, words, steps] = gauges(table.state.table, player)[name];
  const lying = tokens.filter((token) => spot(token) === spot(place));
  const content = [
    span("title", name === "danger" ? "Danger" : SECTIONS[name], span("needs", `${rolls[name]}+`)),
    span("gauge", art(picture), span("count", count, element("small", {}, `/${most}`)), pile(lying)),
    steps,
  ];
  const label = `${spot(place)}: roll ${rolls[name]}+, ${words}, ${counted(lying.length, "token")}`;
  const tap = step.tap?.(place);
  const isCurrent = step.current && spot(step.current) === spot(place);
  const look = `section ${name} ${isCurrent ? "target in-view" : ""}`;
  if (!tap) return element("div", { class: look, role: "img", "aria-label": label }, content);
  return button({ class: look, key: spot(place), label, pressed: step.current && Boolean(isCurrent), tap }, content);
}

function board(table, step, player) {
  const { bonus_steps: steps, danger_limit: limit } = table.state.table;
  const burn = player.danger_after_burn;
  const facts = [
    player.shielded && art("reward-fuel", "No new flames next round"),
    span("", `Bonus ${player.bonus}/${steps}`),
    !table.state.over && span(burn >= limit ? "doom" : "", `Danger after burn ${burn}`),
  ];
  const isActing = player.name === (step.chosen ?? table.state.next);
  return element(
    "section",
    { class: `mall ${isActing ? "acting" : ""} ${isActing && !step.current ? "in-view" : ""}` },
    element("header", {}, element("h2", {}, player.name), !player.clear && facts),
    player.clear
      ? group("clear", art("octopus"), "The sprinklers work! This board is clear.")
      : Object.keys(SECTIONS).map((name) => section(table, step, player, name)),
  );
}

/** A sentence for each kind of trouble. The engine's hints have one for each player, too many for a phone. */
function warnings({ players, over, table: { danger_limit: limit } }) {
  const open = players.filter((each) => !over && !each.clear);
  const names = (test) => open.filter(test).map((each) => each.name).join(", ");
  const [doomed, ahead] = [names((each) => each.danger_after_burn >= limit), names((each) => !each.can_repair)];
  return [doomed && `About to burn down: ${doomed}.`, ahead && `Too far ahead to repair: ${ahead}.`];
}

/** The tokens that the player has yet to place, or to roll for. */
function standing({ over, table: { pipe, tokens } }, player, isPlanning) {
  if (over) return `${player.score}/${pipe.length}`;
  const lying = tokens.filter((token) => token.player === player.name);
  return counted(isPlanning ? total(player.hand) : lying.length, "token");
}

function stepOf(table) {
  const { over, phase, roll } = table.state;
  if (over) return {};
  if (phase === "reward") return reward(table);
  return roll && !table.draft.placer ? execute(table) : plan(table);
}

openTable((table) => {
  const step = stepOf(table);
  const isPlanning = table.state.phase === "plan" && !step.current;
  return {
    ...step,
    board: table.state.players.map((player) => board(table, step, player)),
    hints: warnings(table.state),
    score: (player) => standing(table.state, player, isPlanning),
    choose: isPlanning && ((name) => table.sketch({ placer: name, token: null })),
  };
});
