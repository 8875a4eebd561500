// The loops over pixels behind python/PIL. A band is one channel of a picture, as a Uint8Array.

const { floor, max, min } = Math;

export const filled = (length, value) => new Uint8Array(length).fill(value);

/** One band of interleaved bytes, whose rows are `stride` bytes apart. */
export function band(bytes, width, height, stride, step, first) {
  const result = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = y * stride + first; x < width; x++, from += step) result[to++] = bytes[from];
  }
  return result;
}

/** With `lead`, each row starts with so many zeros, as in a PNG. */
export function interleaved(bands, width, height, lead) {
  const step = bands.length, result = new Uint8Array((width * step + lead) * height);
  bands.forEach((each, first) => {
    for (let y = 0, from = 0; y < height; y++) {
      for (let x = 0, to = y * (width * step + lead) + lead + first; x < width; x++, to += step) result[to] = each[from++];
    }
  });
  return result;
}

function made(length, value) {
  const result = new Uint8Array(length);
  for (let at = 0; at < length; at++) result[at] = value(at);
  return result;
}

export const mapped = (a, table) => made(a.length, (at) => table[a[at]]);
export const grey = (r, g, b) => made(r.length, (at) => (r[at] * 19595 + g[at] * 38470 + b[at] * 7471 + 0x8000) >> 16);
export const lighter = (a, b) => made(a.length, (at) => max(a[at], b[at]));
export const darker = (a, b) => made(a.length, (at) => min(a[at], b[at]));
export const subtract = (a, b) => made(a.length, (at) => max(a[at] - b[at], 0));
export const difference = (a, b) => made(a.length, (at) => Math.abs(a[at] - b[at]));
export const multiply = (a, b) => made(a.length, (at) => (a[at] * b[at]) / 255);
export const divide = (a, b) => made(a.length, (at) => b[at] && min((a[at] * 255) / b[at], 255));
export const blend = (a, b, mask) => made(a.length, (at) => (a[at] * mask[at] + b[at] * (255 - mask[at])) / 255 + 0.5);

export function histogram(a, mask) {
  const counts = new Uint32Array(256);
  for (let at = 0; at < a.length; at++) if (!mask || mask[at]) counts[a[at]]++;
  return counts;
}

/** Left, top, right and bottom of what is not zero. */
export function bounds(a, width) {
  let left = width, top = Infinity, right = 0, bottom = 0;
  for (let at = 0; at < a.length; at++) {
    if (!a[at]) continue;
    const x = at % width, y = floor(at / width);
    left = min(left, x), top = min(top, y), right = max(right, x + 1), (bottom = y + 1);
  }
  return right ? [left, top, right, bottom] : [];
}

/** A copy of `target`, with `source` laid on it at (left, top). */
export function placed(target, width, source, sourceWidth, left, top) {
  const result = target.slice(), from = max(-left, 0), to = min(sourceWidth, width - left);
  const rows = min(source.length / sourceWidth, target.length / width - top);
  for (let y = max(-top, 0); y < rows && from < to; y++) {
    result.set(source.subarray(y * sourceWidth + from, y * sourceWidth + to), (y + top) * width + left + from);
  }
  return result;
}

/**
 * Each of `count` new pixels in a row is the mean of `span` old ones about its middle, and the row's ends go on
 * for ever. Rows come out as columns, so twice does both directions. It blurs, reduces and enlarges.
 */
export function averaged(a, width, count, step, span) {
  const height = a.length / width, result = new Uint8Array(count * height), sums = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    const row = a.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x] + row[x];
    const upTo = (x) => {
      const whole = min(max(floor(x), 0), width - 1);
      return sums[whole] + (x - whole) * row[whole];
    };
    for (let x = 0; x < count; x++) {
      const middle = (x + 0.5) * step;
      result[x * height + y] = span ? (upTo(middle + span / 2) - upTo(middle - span / 2)) / span + 0.5 : row[min(floor(middle), width - 1)];
    }
  }
  return result;
}
