/** A PNG that fits into the size. As an image, an SVG runs no script and loads nothing. */
export async function svgToPng(svg, { width, height }) {
  const picture = new Image();
  // Safari lets a canvas be read only if the SVG came from a data address.
  picture.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await picture.decode();
  const own = [picture.naturalWidth || width, picture.naturalHeight || height];
  const scale = Math.min(width / own[0], height / own[1]);
  const size = own.map((side) => Math.max(Math.round(side * scale), 1));
  const context = new OffscreenCanvas(...size).getContext("2d");
  context.drawImage(picture, 0, 0, ...size);
  return context.canvas.convertToBlob();
}
