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

// towards returns the point at a distance from one point on the way to another, but no further than halfway.
function towards(from, to, distance) {
  const share = Math.min(distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1), 0.5);
  return `${from.x + (to.x - from.x) * share},${from.y + (to.y - from.y) * share}`;
}

function drawArrow(points, classes) {
  const radius = 7;
  const [start, last, tip] = [points[0], points.at(-2), points.at(-1)];
  const bends = points.slice(1, -1).map((p, i) => `L${towards(p, points[i], radius)} Q${p.x},${p.y} ${towards(p, points[i + 2], radius)}`);
  const angle = (Math.atan2(tip.y - last.y, tip.x - last.x) * 180) / Math.PI;
  const arrow = svgElement("g", { class: classes });
  arrow.append(
    svgElement("path", { class: "line", d: `M${start.x},${start.y} ${bends.join(" ")} L${towards(tip, last, 4)}` }),
    svgElement("path", { class: "head", d: "M0,0 L-8,4 L-8,-4 Z", transform: `translate(${tip.x} ${tip.y}) rotate(${angle})` }),
  );
  return arrow;
}

function showArrows(scene) {
  const drawing = byId("drawing");
  const references = scene.references.map((reference) => ({ ...reference, target: targetOf(scene, reference.value) })).filter(({ target }) => target);
  // An arrow to an element after the first needs room above the row.
  for (const { target } of references) target.closest(".slot + .slot")?.parentElement.classList.add("aimed");
  const origin = drawing.getBoundingClientRect();
  const boxOf = (drawn) => {
    const { left, top, right, bottom } = drawn.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, right: right - origin.left, bottom: bottom - origin.top };
  };
  const grid = new Grid(origin.width, origin.height);
  for (const frame of drawing.querySelectorAll(".frame")) grid.charge(boxOf(frame), costs.frame);
  for (const text of drawing.querySelectorAll("h3, h4, th, del, .plain, .reference, .caption, .note, .view, .fields, .slot, .cell")) grid.charge(boxOf(text), costs.text);
  // All is measured before anything changes, and the short arrows choose their ways first.
  const measured = references.map((reference) => ({ ...reference, start: boxOf(reference.dot), box: boxOf(reference.target) }));
  const length = ({ start, box }) => Math.hypot(box.left - start.left, box.top - start.top);
  for (const reference of measured.toSorted((a, b) => length(a) - length(b))) {
    const { dot, value, start, box } = reference;
    const colour = (value.kind === "slice" && viewOf(scene.views, value)?.colour) || "pointer";
    const way = grid.route({ x: (start.left + start.right) / 2, y: (start.top + start.bottom) / 2 }, box, `${box.left} ${box.top} ${colour}`);
    const arrow = drawArrow(way, dot.closest(".changed") ? `${colour} fresh` : colour);
    dot.classList.add(colour);
    dot.parentElement.onpointerenter = () => arrow.classList.add("pointed");
    dot.parentElement.onpointerleave = () => arrow.classList.remove("pointed");
    reference.arrow = arrow;
  }
  byId("arrows").replaceChildren(...measured.map(({ arrow }) => arrow));
}

