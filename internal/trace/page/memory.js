// The calls with their variables, and beside them the objects that those lead to.

// referencesIn lists the references in a value, each with the Go that names it.
function referencesIn(value, name) {
  if (isReference(value)) return [{ value, name }];
  const nameOf = (item) => {
    if (value.kind === "interface") return name;
    if (value.kind === "closure") return item.name;
    return item.name ? `${name}.${item.name}` : `${name}[${item.key ? summary(item.key, new Map()) : item.index}]`;
  };
  return itemsOf(value).flatMap((item) => [...(item.key ? referencesIn(item.key, name) : []), ...referencesIn(item.value, nameOf(item))]);
}

const variablesOf = (step) => [
  ...(step.globals ?? []),
  ...(step.goroutines ?? []).flatMap((g) => (g.frames ?? []).flatMap((frame) => frame.variables ?? [])),
];

// rowsIn finds the arrays that are drawn inside their slices, with no arrow: the rows of a grid
// and the values of a large map, where nothing else refers to them.
function rowsIn(step, objects) {
  const mostArrows = 6; // from one map
  const values = [...objects.values()];
  const targets = [...values, ...(step.values ?? [])].flatMap((value) => referencesIn(value, "")).map(({ value }) => value.to.object);
  const isRow = ({ kind, to }) =>
    kind === "slice" && to && !to.path && targets.indexOf(to.object) === targets.lastIndexOf(to.object) && objects.get(to.object)?.items?.every(isSmall);
  const lists = values.filter((value) => value.kind === "array" || (value.kind === "entries" && itemsOf(value).length > mostArrows));
  return new Set(lists.flatMap(itemsOf).map((item) => item.value).filter(isRow).map((slice) => slice.to.object));
}

// viewOf returns the view that a slice has of its array, if that is among those of the scene.
const viewOf = (views, { to, offset = 0, len = 0, cap = 0 }) => views.get(placeKey(to))?.find((v) => v.offset === offset && v.len === len && v.cap === cap);

// survey finds the objects that are not variables, as trees in the order in which they are reached,
// and the different slices of each array.
function survey(step, objects) {
  const variables = new Set(variablesOf(step).map((variable) => variable.object));
  const rows = new Set([...rowsIn(step, objects)].filter((id) => !variables.has(id)));
  const placed = new Set([...variables, ...rows]);
  const views = new Map();
  const noteView = (slice, name) => {
    const { to, offset = 0, len = 0, cap = 0 } = slice;
    const known = views.get(placeKey(to)) ?? [];
    views.set(placeKey(to), known);
    let view = viewOf(views, slice);
    if (!view) known.push((view = { offset, len, cap, names: [], colour: `view${known.length % 4}` }));
    if (!view.names.includes(name) && view.names.length < 3) view.names.push(name.length > 24 ? "…" + name.slice(-23) : name);
  };
  // A value takes all its new objects before any of those takes its own, so that the rows of a grid stay together.
  const treesFrom = (value, name) =>
    referencesIn(value, name)
      .filter((reference) => {
        const id = reference.value.to.object;
        if (reference.value.kind === "slice") noteView(reference.value, reference.name);
        return objects.has(id) && !placed.has(id) && placed.add(id);
      })
      .map(({ value: { to }, name }) => ({ id: to.object, branches: treesFrom(objects.get(to.object), name) }));
  const roots = variablesOf(step).filter((variable) => objects.has(variable.object));
  const trees = [
    ...roots.flatMap((variable) => treesFrom(objects.get(variable.object), variable.name)),
    ...(step.values ?? []).flatMap((value) => treesFrom(value, "the result")),
  ];
  return { variables, rows, views, trees };
}

function drawVariable(scene, variable) {
  const [value, before] = [scene.objects, scene.earlier].map((objects) => objects.get(variable.object));
  const name = [variable.role === "captured" && element("small", "", "captured "), variable.shadowed && element("small", "", "shadowed "), variable.name];
  if (!value) return row(name, note("(not shown)"));
  const drawn = drawObject(scene, variable.object);
  if (["pointer", "map", "chan"].includes(value.kind)) drawn.prepend(element("span", "note", value.type.length <= 10 ? value.type : value.kind));
  const isChanged = drawn.matches(".changed") || drawn.querySelector(".changed");
  if (isChanged) scene.changes.add(`${variable.name} is ${summary(value, scene.objects)}.`);
  const wasShort = before?.kind === "plain" && before.text.length <= 12;
  return row(name, [drawn, isChanged && wasShort && element("del", "", unseen("was "), before.text)]);
}

function drawFrame(scene, step, frame) {
  const isRunning = frame === runningFrame(step);
  const rows = (frame.variables ?? []).map((variable) => drawVariable(scene, variable));
  const label = { return: "returns", panic: "panics" }[step.event];
  if (isRunning && label) rows.push(...(step.values ?? []).map((value, i) => row(i === 0 && label, drawValue(scene, value), "returned")));
  const title = element("h4", "", frame.loopBody ? `a loop in ${frame.func} ` : `${frame.func} `, element("span", "note", `line\u00a0${frame.line}`));
  return element("div", isRunning ? "frame running" : "frame", title, element("table", "", rows));
}

function drawGoroutine(scene, step, goroutine) {
  const state = goroutine.waits ? waitOf(goroutine) : goroutine.id === step.goroutine ? (step.event === "end" ? "has ended" : "runs") : "is ready";
  const frames = (goroutine.frames ?? []).flatMap((frame, i, all) => {
    const between = frame.depth - (i > 0 ? all[i - 1].depth + 1 : 0);
    return [between > 0 && note(`… ${count(between, "more call")} …`), drawFrame(scene, step, frame)];
  });
  return element("div", "goroutine", hasGoroutines && element("h3", "", `Goroutine ${goroutine.id} `, element("span", "note", state)), frames);
}

// drawTree puts a chain of single references in a row, and the branches at its end in a column.
function drawTree(scene, tree) {
  const chain = element("div", "chain");
  for (; ; tree = tree.branches[0]) {
    const value = scene.objects.get(tree.id);
    const caption = element("div", "caption", unseen(`object ${tree.id}: `), value.kind === "closure" ? `closure ${value.text}` : value.type);
    const drawn = drawObject(scene, tree.id);
    chain.append(element("div", "object", caption, drawn.matches("span") ? element("div", "cell", drawn) : drawn));
    if (tree.branches.length !== 1) break;
  }
  if (tree.branches.length > 0) chain.append(element("div", "branches", tree.branches.map((branch) => drawTree(scene, branch))));
  return chain;
}

// showMemory draws a step, with what has changed since the one before, if there is one. It returns the scene.
function showMemory(step, before) {
  const objects = objectsOf(step);
  const scene = { objects, earlier: before ? objectsOf(before) : objects, ...survey(step, objects), places: new Map(), references: [], changes: new Set() };
  const globals = (step.globals ?? []).map((variable) => drawVariable(scene, variable));
  const stacks = [
    globals.length > 0 && element("div", "frame", element("h4", "", "package variables"), element("table", "", globals)),
    ...(step.goroutines ?? []).map((goroutine) => drawGoroutine(scene, step, goroutine)),
    step.moreGoroutines > 0 && note(`… ${count(step.moreGoroutines, "more goroutine")}`),
  ];
  byId("stacks").replaceChildren(...stacks.filter(Boolean));
  byId("heap").replaceChildren(...scene.trees.map((tree) => drawTree(scene, tree)));
  return scene;
}

// revealRunningCall scrolls a tall drawing, but not the page.
function revealRunningCall() {
  const [memory, frame] = [byId("memory"), document.querySelector(".frame.running")];
  if (!frame) return;
  const [view, box] = [memory.getBoundingClientRect(), frame.getBoundingClientRect()];
  if (box.top > view.bottom - 60 || box.bottom < view.top + 30) memory.scrollTop += box.top - view.top - view.height / 3;
}

