// Tells the second half of a double tap from a tap that is meant.

const DOUBLE_MS = 400;
const FINGER_PX = 32;

let now = null;
let counted = null;

addEventListener(
  "click",
  ({ detail, clientX: x, clientY: y }) => (now = detail ? { x, y, time: performance.now() } : null),
  { capture: true },
);
// A key that is held down would press a button again and again.
addEventListener("keydown", (event) => {
  now = null;
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** Whether the tap being handled counts. Quick taps on one spot all count only while none of them is a move. */
export function tapCounts(isMove) {
  const isSecond =
    now && counted && now.time - counted.time < DOUBLE_MS && Math.hypot(now.x - counted.x, now.y - counted.y) < FINGER_PX;
  if (isSecond && (isMove || counted.isMove)) return false;
  counted = now && { ...now, isMove };
  return true;
}
