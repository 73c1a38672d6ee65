// The arrows from each reference to what it refers to. They follow the layout, so they are drawn last.

function svgElement(tag, attributes) {
  const made = document.createElementNS(byId("arrows").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// targetOf is the first element of a slice, or else what a reference points at, or the nearest thing around it that is drawn.
function targetOf(scene, value) {
  const path = [...(value.to.path ?? []), ...(value.kind === "slice" ? [value.offset ?? 0] : [])];
  for (; ; path.pop()) {
    const found = scene.places.get(placeKey({ object: value.to.object, path }));
    if (found || path.length === 0) return found?.parentElement.matches(".object > .cell") ? found.parentElement : found;
  }
}

// landing picks where an arrow from a point meets a box, and the direction in which it arrives.
function landing(from, box, target) {
  const level = box.top + Math.min(box.height / 2, 11);
  const isBehindOthers = target.parentElement.matches(".cells:not(.tall) > .slot + .slot");
  if (target.closest("#stacks") && !isBehindOthers) return { x: box.right + 1, y: level, dx: -1, dy: 0 };
  if (box.left > from.x + 12 && !isBehindOthers) return { x: box.left - 1, y: level, dx: 1, dy: 0 };
  if (isBehindOthers) return { x: box.left + box.width / 2, y: box.top - 1, dx: 0, dy: 1 };
  if (box.top > from.y) return { x: Math.max(box.left + 8, Math.min(from.x, box.right - 8)), y: box.top - 1, dx: 0, dy: 1 };
  if (box.right < from.x - 12 && box.bottom > from.y) return { x: box.right + 1, y: box.bottom - 6, dx: -1, dy: 0 };
  return { x: box.right + 1, y: level, dx: -1, dy: 0 };
}

function drawArrow(from, to, classes) {
  const head = 8;
  const end = { x: to.x - head * to.dx, y: to.y - head * to.dy };
  const bend = Math.min(Math.max(Math.hypot(end.x - from.x, end.y - from.y) / 3, 6), to.dy ? 30 : 44);
  const leaves = to.dx < 0 && end.x < from.x - 60 ? -bend : bend;
  const arrow = svgElement("g", { class: classes });
  const side = { x: 4 * to.dy, y: 4 * to.dx };
  arrow.append(
    svgElement("path", { class: "line", d: `M${from.x},${from.y} C${from.x + leaves},${from.y} ${end.x - bend * to.dx},${end.y - bend * to.dy} ${end.x},${end.y}` }),
    svgElement("path", { class: "head", d: `M${to.x},${to.y} L${end.x + side.x},${end.y + side.y} L${end.x - side.x},${end.y - side.y} Z` }),
  );
  return arrow;
}

function showArrows(scene) {
  const origin = byId("drawing").getBoundingClientRect();
  const boxOf = (drawn) => {
    const { left, top, width, height } = drawn.getBoundingClientRect();
    return new DOMRect(left - origin.left, top - origin.top, width, height);
  };
  const measured = scene.references
    .map((reference) => ({ ...reference, target: targetOf(scene, reference.value) }))
    .filter(({ target }) => target)
    .map((reference) => ({ ...reference, start: boxOf(reference.dot), box: boxOf(reference.target) }));
  const arrows = measured.map(({ dot, value, target, start, box }) => {
    const { offset = 0, len = 0, cap = 0 } = value;
    const view = value.kind === "slice" && scene.views.get(placeKey(value.to)).find((v) => v.offset === offset && v.len === len && v.cap === cap);
    const from = { x: start.left + start.width / 2, y: start.top + start.height / 2 };
    const arrow = drawArrow(from, landing(from, box, target), `${view ? view.colour : ""} ${dot.closest(".changed") ? "fresh" : ""}`);
    if (view) dot.classList.add(view.colour);
    dot.parentElement.onpointerenter = () => arrow.classList.add("pointed");
    dot.parentElement.onpointerleave = () => arrow.classList.remove("pointed");
    return arrow;
  });
  byId("arrows").replaceChildren(...arrows);
}

