// Picture files to pixels and back, by the browser's own codecs. It is part of the service worker,
// where Python can wait for the answer.

/** RGBA bytes, at the size asked for. */
async function decode(blob, { width, height }) {
  let source = await createImageBitmap(blob);
  for (;;) {
    // Halving step by step, since some browsers skip pixels when they reduce by more.
    const size = [Math.max(width, Math.ceil(source.width / 2)), Math.max(height, Math.ceil(source.height / 2))];
    const context = new OffscreenCanvas(...size).getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, ...size);
    source.close?.();
    if (size[0] <= width && size[1] <= height) return context.getImageData(0, 0, ...size).data;
    source = context.canvas;
  }
}

async function toJpeg(rgba, { width, height, quality }) {
  const context = new OffscreenCanvas(Number(width), Number(height)).getContext("2d", { willReadFrequently: true });
  context.putImageData(new ImageData(new Uint8ClampedArray(await rgba.arrayBuffer()), Number(width)), 0, 0);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: quality / 100 });
}
