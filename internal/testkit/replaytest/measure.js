// Shows a frame of a replay, and returns what makes it hard to read.
(frame) => {
  const SMALLEST = 12, faults = new Set(), drawn = [];
  const context = CanvasRenderingContext2D.prototype, fillText = context.fillText;
  context.fillText = function (words, x, y, widest) {
    const m = this.getTransform(), size = this.measureText(words);
    const from = m.transformPoint({ x: x - size.actualBoundingBoxLeft, y: y - size.actualBoundingBoxAscent });
    const to = m.transformPoint({ x: x + size.actualBoundingBoxRight, y: y + size.actualBoundingBoxDescent });
    const squeeze = Math.min(1, (widest ?? Infinity) / size.width);
    if (`${words}`) drawn.push({ words, from, to, canvas: this.canvas, pixels: this.font.match(/([\d.]+)px/)[1] * m.a * squeeze });
    fillText.apply(this, arguments);
  };
  scrubber.value = frame;
  scrubber.dispatchEvent(new Event("input"));
  context.fillText = fillText;

  if (!drawn.some(({ canvas }) => canvas === board)) faults.add("no text is drawn on the board");
  drawn.forEach(({ words, from, to, canvas, pixels }, i) => {
    const shown = canvas.getBoundingClientRect();
    const size = pixels * Math.min(shown.width / canvas.width, shown.height / canvas.height);
    if (size < SMALLEST - 0.01) faults.add(`text is drawn at ${size.toFixed(1)} px`);
    if (from.x < -1 || from.y < -1 || to.x > canvas.width + 1 || to.y > canvas.height + 1) faults.add(`"${words}" is cut off`);
    const under = drawn.slice(0, i).find((other) => other.canvas === canvas &&
      other.from.x + 1 < to.x && from.x + 1 < other.to.x && other.from.y + 1 < to.y && from.y + 1 < other.to.y);
    if (under) faults.add(`"${words}" covers "${under.words}"`);
  });
  for (const element of document.querySelectorAll("body *")) {
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < SMALLEST) faults.add(`a ${element.tagName} has text of ${size} px`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  return [...faults];
}
