// The words of the notation as people say them.

import { say } from "../words.js";

const TERMS = {
  bomb: say("bomb"),
  gift: say("gift"),
  scissors: say("scissors"),
  heart: say("heart"),
  fuse: say("fuse"),
  boom: say("boom"),
  up: say("up"),
  down: say("down"),
  left: say("left"),
  right: say("right"),
  self: say("Self"),
  friend: say("Friend"),
  any: say("Any"),
  width: say("width"),
  length: say("length"),
  angle: say("angle"),
};
const BOOGERS = { small: say("Small booger"), medium: say("Medium booger"), large: say("Large booger") };

/** A number, or a word of a user's own kit, stays as it is. */
export const term = (word) => (Object.hasOwn(TERMS, word) ? TERMS[word] : String(word));

export const boogerName = (item) => (Object.hasOwn(BOOGERS, item) ? BOOGERS[item] : item);
