// Drawing one value. A scene collects the places that are drawn, and the references between them.

// placeKey names an object, or a part of one.
const placeKey = (place) => [place.object, ...(place.path ?? [])].join("/");

const isReference = (value) => value.to?.object > 0;

const itemsOf = (value) => value?.items ?? [];

// summary is a value in a few words.
function summary(value, objects, room = 2) {
  const list = (items, write) => {
    const shown = room > 0 ? items.slice(0, 8).map(write) : [];
    return `{${[...shown, ...(shown.length < (value.len ?? items.length) ? ["…"] : [])].join(", ")}}`;
  };
  const inner = (part) => summary(part, objects, room - 1);
  const target = isReference(value) && valueAt(value.to, objects);
  switch (value.kind) {
    case "nil":
      return "nil";
    case "interface":
      return summary(value.items[0].value, objects, room);
    case "struct":
    case "array":
      return list(itemsOf(value), (item) => inner(item.value));
    case "slice": {
      const from = value.offset ?? 0;
      return list(itemsOf(target).filter(({ index }) => index >= from && index < from + (value.len ?? 0)), (item) => inner(item.value));
    }
    case "map":
      return target ? summary(target, objects, room) : value.type;
    case "entries":
      return list(itemsOf(value), (item) => `${inner(item.key)}: ${inner(item.value)}`);
    case "pointer":
      return (target?.kind === "struct" ? "&" : "pointer to ") + (target && room > 0 ? inner(target) : "…");
  }
  return value.text || value.type;
}

function valueAt(place, objects) {
  return (place.path ?? []).reduce((value, index) => itemsOf(value).find((item) => item.index === index)?.value, objects.get(place.object));
}

// itemKey tells an item from the others of its value, at any step.
const itemKey = (item) => (item.key ? JSON.stringify(item.key) : item.index);

// drawValue draws the value at a place. Before is what was there at the step before: undefined if
// nothing was, and the value itself if there is no such step.
function drawValue(scene, value, before, place) {
  const drawn = (drawers[value.kind] ?? drawLeaf)(scene, value, before, place);
  if (place && !scene.places.has(place)) scene.places.set(place, drawn);
  return drawn;
}

const drawObject = (scene, id) => drawValue(scene, scene.objects.get(id), scene.earlier.get(id), String(id));

// drawItems calls wrap with each item of a value, and its drawing.
function drawItems(scene, value, before, place, wrap) {
  const earlier = new Map(itemsOf(before).map((item) => [itemKey(item), item.value]));
  return itemsOf(value).map((item) => wrap(item, drawValue(scene, item.value, earlier.get(itemKey(item)), place && `${place}/${item.index}`)));
}

function drawLeaf(scene, value, before) {
  const text = value.kind === "nil" ? "nil" : (value.text ?? "");
  const isLink = isReference(value) || value.kind === "slice";
  const drawn = isLink ? drawReference(scene, value) : element("span", text.length > 20 ? "plain long" : "plain", text);
  drawn.title = value.type;
  drawn.classList.toggle("changed", JSON.stringify(value) !== JSON.stringify(before));
  return scene.rows.has(value.to?.object) ? element("div", "row", drawObject(scene, value.to.object), drawn) : drawn;
}

function drawReference(scene, value) {
  const { len = 0, cap = 0 } = value;
  const sizes = [element("span", "", len > 0 ? `len ${len}` : "empty"), ...(cap > len ? [" ", element("span", "", `cap ${cap}`)] : [])];
  const drawn = element("span", "reference", value.kind === "slice" && element("span", "note", sizes), value.text);
  if (!isReference(value) || scene.rows.has(value.to.object)) return drawn;
  if (!scene.objects.has(value.to.object)) {
    drawn.append(element("span", "note", "(not shown)"));
    return drawn;
  }
  const dot = element("span", "dot");
  drawn.append(dot, unseen(` ${value.type} ${summary(value, scene.objects)}, in object ${value.to.object}`));
  scene.references.push({ dot, value });
  return drawn;
}

const row = (name, drawn, classes) => element("tr", classes, Object.assign(element("th", "name", name), { scope: "row" }), element("td", "", drawn));

function drawFields(scene, value, before, place) {
  const rows = drawItems(scene, value, before, place, (item, drawn) => row(item.name, drawn));
  return rows.length > 0 ? element("table", "fields", rows) : element("span", "plain", "{}");
}

// drawStruct puts a struct of plain values on one line, where it is one of many.
function drawStruct(scene, value, before, place) {
  if (!scene.inList || itemsOf(value).length === 0 || !itemsOf(value).every(isSmall)) return drawFields(scene, value, before, place);
  return element("span", "record", drawItems(scene, value, before, place, (item, drawn) => element("span", "", element("span", "index", item.name + " "), drawn)));
}

const isSmall = ({ value }) => value.kind === "nil" || value.kind === "plain" || (value.kind === "interface" && isSmall(value.items[0]));

function drawInterface(scene, value, before, place) {
  const held = value.items[0].value;
  const [drawn] = drawItems(scene, value, before, place, (_, inner) => inner);
  return element("div", "", element("div", "caption", held.type), drawn);
}

function drawEntries(scene, value, before, place) {
  const known = new Set(itemsOf(before).map(itemKey));
  const drawKey = (item) => drawValue(scene, item.key, known.has(itemKey(item)) ? item.key : undefined);
  const rows = drawItems({ ...scene, inList: true }, value, before, place, (item, drawn) => row(drawKey(item), drawn));
  const more = (value.len ?? 0) - rows.length;
  return element("div", "", rows.length > 0 ? element("table", "fields", rows) : empty(before), more > 0 && note(`… ${number(more)} more`));
}

const empty = (before) => element("div", itemsOf(before).length > 0 ? "cell spare changed" : "cell spare", "empty");

// drawArray draws the elements, and beside them a bar for each slice: solid for its len, and dotted for the rest of its cap.
function drawArray(scene, value, before, place) {
  const views = scene.views.get(place) ?? [];
  const isWhole = views.length === 1 && views[0].offset === 0 && views[0].len === value.len;
  const bars = isWhole ? [] : views;
  const slots = [];
  let next = 0;
  const skipTo = (index) => index > next && slots.push(element("div", "slot", element("div", "cell spare", `… ${number(index - next)} more`)));
  drawItems({ ...scene, inList: true }, value, before, place, ({ index }, drawn) => {
    const reach = (view) => (index < view.offset ? "" : index < view.offset + view.len ? "len" : index < view.offset + view.cap ? "cap" : "");
    const isSpare = views.length > 0 && !scene.variables.has(parseInt(place)) && !views.some((view) => reach(view) === "len");
    const cell = element("div", isSpare ? "cell spare" : "cell", element("span", "index", String(index)), drawn);
    skipTo(index);
    next = index + 1;
    if (place && scene.places.get(`${place}/${index}`) === drawn) scene.places.set(`${place}/${index}`, cell);
    slots.push(element("div", "slot", cell, bars.map((view) => element("div", `bar ${reach(view)} ${view.colour}`))));
  });
  skipTo(value.len ?? 0);
  const legend = (scene.rows.has(parseInt(place)) ? [] : bars).map((view) =>
    element("div", `view ${view.colour}`, `${view.names.join(", ")} [${view.offset}:${view.offset + view.len}], cap ${view.cap}`),
  );
  return element("div", "", element("div", itemsOf(value).every(isSmall) ? "cells" : "cells tall", slots.length > 0 ? slots : empty(before)), legend);
}

function drawBuffer(scene, value, before, place) {
  const cells = drawItems({ ...scene, inList: true }, value, before, place, (_, drawn) => element("div", "cell", drawn));
  const state = `${value.cap ? `len ${value.len ?? 0}, cap ${value.cap}` : "unbuffered"}${value.closed ? ", closed" : ""}`;
  const isNew = !before || value.len !== before.len || value.closed !== before.closed;
  const more = (value.len ?? 0) - cells.length;
  return element(
    "div",
    "fields channel",
    element("div", "cells", cells.length > 0 ? cells : empty(before), more > 0 && element("div", "cell spare", `… ${number(more)} more`)),
    element("span", isNew ? "note changed" : "note", state),
  );
}

const drawers = { struct: drawStruct, closure: drawFields, interface: drawInterface, entries: drawEntries, array: drawArray, buffer: drawBuffer };

