// What is wrong with the page: too wide, a control with no name, or text of too little contrast (WCAG AA).
() => {
  const faults = [];
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the screen");

  const channels = (color) => color.match(/[\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const ground = (node) => {
    const color = channels(getComputedStyle(node).backgroundColor);
    return color[3] === 0 ? ground(node.parentElement) : color;
  };
  for (const node of document.querySelectorAll("body *")) {
    if (!node.checkVisibility() || node.matches("option, .unseen:not(input)")) continue;
    const says = node.outerHTML.slice(0, 90);
    const name = node.ariaLabel || (node.labels?.[0] ?? (node.matches("a, button") ? node : null))?.textContent.trim();
    if (node.matches("a, button, input, select, textarea") && !name) faults.push(`no name: ${says}`);
    if (node.matches("img:not([alt])")) faults.push(`no alt: ${says}`);
    if (node.matches("label.check") && node.scrollWidth > node.clientWidth + 1) faults.push(`spills: ${says}`);
    if ([...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())) {
      const ratio = light(channels(getComputedStyle(node).color)) / light(ground(node));
      if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`faint: ${says}`);
    }
  }
  return faults;
}
