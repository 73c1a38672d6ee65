// Paints one moment of a Creeper match; snapshot.go has the layout of the data.
// Each thing has a shape of its own, and the colours are sand, blue, amber,
// violet and white, so nothing depends on telling red from green.
const paint = (() => {
  "use strict";
  const { at, box, disc, line, arc, star, text } = sketch;
  const { ink: INK, white: WHITE, quiet: QUIET, amber: AMBER, violet: VIOLET, sky: SKY } = sketch.colours;
  const LAND = [[58, 54, 56], [196, 176, 140]];
  const FLUID = [[96, 190, 255], [14, 28, 140]];
  const DEEP = 90; // a depth arrives as its square root, which gives shallows their share of the colours
  const BUILT = 1, CONNECTED = 2, HOVERING = 4;
  const PACKET_GRAIN = 7;
  const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]];

  const bytes = (encoded) => Array.from(atob(encoded ?? ""), (c) => c.charCodeAt(0));
  const groups = (list, n) => Array.from({ length: list.length / n }, (_, i) => list.slice(i * n, i * n + n));
  const mix = ([from, to], t, alpha = 1) => `rgba(${from.map((c, i) => Math.round(c + (to[i] - c) * t))},${alpha})`;

  function decodeCells({ terrain, rules }, fluid) {
    const top = Math.max(1, ...terrain.flat().filter((height) => height < rules.WallHeight));
    const depth = (x, y) => (terrain[y]?.[x] === undefined ? 1 : fluid[y * terrain[0].length + x]);
    return terrain.flatMap((row, y) => row.map((height, x) => ({
      x, y,
      wall: height >= rules.WallHeight,
      height: height / top,
      northRise: (terrain[y - 1]?.[x] - height) / top,
      westRise: (row[x - 1] - height) / top,
      depth: depth(x, y),
      shores: SIDES.filter(([dx, dy]) => !depth(x + dx, y + dy)),
    })));
  }

  // decode returns lists of what is on the map, each thing with its x and y. A
  // building's link and a shot's target are relative to that place.
  function decode(scene, state) {
    const points = (list) => groups(list, 2).map(([x, y]) => ({ x, y }));
    const creepers = points(bytes(state.creepers)).map((p) => ({ ...p, turn: state.tick / 20 }));
    const shots = groups(bytes(state.shots), 4).map(([x, y, toX, toY]) => ({ x, y, to: [toX - x, toY - y], radius: scene.rules.ShotRadius }));
    const buildings = groups(bytes(state.buildings), 8).map(([letter, x, y, flags, gauge, health, feederX, feederY]) => ({
      kind: String.fromCharCode(letter), x, y,
      built: flags & BUILT, connected: flags & CONNECTED, hovering: flags & HOVERING,
      gauge: gauge / 100, health: health / 100,
      link: [feederX - x, feederY - y],
      aim: shots.find((shot) => shot.x === x && shot.y === y)?.to ?? (creepers.length ? [creepers[0].x - x, creepers[0].y - y] : [1, 0]),
      reach: scene.rules.NullifierRadius,
    }));
    const relayAt = (x, y) => buildings.some((b) => b.kind === "L" && b.x === x && b.y === y);
    const collectors = buildings.filter((b) => b.kind === "C" && b.built && b.connected);
    const cells = decodeCells(scene, bytes(state.fluid));
    return {
      cells, creepers, shots, buildings,
      harvested: cells.filter(({ x, y }) => collectors.some((c) =>
        Math.hypot(c.x - x, c.y - y) <= scene.rules.CollectorRadius && scene.terrain[c.y][c.x] === scene.terrain[y][x])),
      links: buildings.filter((b) => b.link.some(Boolean)).map((b) =>
        ({ ...b, boosted: b.kind === "L" || relayAt(b.x + b.link[0], b.y + b.link[1]) })),
      packets: points(bytes(state.packets).map((n) => n / PACKET_GRAIN)),
      deposits: groups(state.deposits ?? [], 3).map(([x, y, reserve]) => ({ x, y, reserve })),
    };
  }

  // From here on the unit is one cell, with 0, 0 in its middle.

  const cell = (colour) => box(-0.5, -0.5, 1, 1, colour);

  // ground is lighter when it is high, and shaded at the foot of a cliff.
  function ground({ height, northRise, westRise }) {
    const shadow = (rise) => Math.min(0.26, 0.04 + 0.5 * rise);
    cell(mix(LAND, height));
    if (northRise > 0) box(-0.5, -0.5, 1, shadow(northRise), "#0005");
    if (westRise > 0) box(-0.5, -0.5, shadow(westRise), 1, "#0005");
    if (northRise < 0) box(-0.5, -0.5, 1, 0.05, "#fff4");
    if (westRise < 0) box(-0.5, -0.5, 0.05, 1, "#fff4");
  }

  function wall() {
    cell("#262b36");
    line(-0.5, 0.5, 0.5, -0.5, "#596274", 0.08);
  }

  function fluid({ depth, shores = [] }) {
    cell(mix(FLUID, Math.min(depth / DEEP, 1), Math.min(0.55 + depth / 50, 0.93)));
    for (const [dx, dy] of shores) line(0.46 * dx - dy / 2, 0.46 * dy - dx / 2, 0.46 * dx + dy / 2, 0.46 * dy + dx / 2, "#e4f5ff", 0.08);
  }

  const link = (width) => (b) => {
    line(0, 0, ...b.link, "#0d121c99", width + 0.07);
    line(0, 0, ...b.link, WHITE, width);
  };

  function shot({ to, radius }) {
    disc(...to, radius * 0.45 + 0.2, "#ffffff38");
    line(0, 0, ...to, SKY, 0.07);
    at(...to, 1, () => star(12, [0.4, 0.16], WHITE));
  }

  function creeperBase({ turn = 0 }, pen) {
    pen.rotate(turn);
    star(16, [0.7, 0.42], VIOLET, INK, 0.06);
    disc(0, 0, 0.25, INK);
  }

  function tank({ aim: [dx, dy] = [1, 0] }) {
    const angle = Math.atan2(dy, dx);
    box(-0.36, -0.32, 0.72, 0.64, INK, WHITE, 0.07);
    line(0, 0, 0.58 * Math.cos(angle), 0.58 * Math.sin(angle), SKY, 0.15);
    disc(0, 0, 0.19, SKY);
  }

  // The buildings, by the letter of each kind.
  const BUILDINGS = {
    B: ["base", () => { star(6, [0.72], WHITE, INK, 0.08); star(6, [0.48], INK); star(6, [0.3], AMBER); }],
    C: ["collector", () => { disc(0, 0, 0.3, WHITE, INK, 0.06); disc(0, 0, 0.13, AMBER, INK, 0.04); }],
    L: ["relay", () => { star(3, [0.52], WHITE, INK, 0.06); star(3, [0.22], INK); }],
    R: ["reactor", () => { box(-0.38, -0.38, 0.76, 0.76, WHITE, INK, 0.06); star(8, [0.33, 0.13], INK); }],
    S: ["siphon", () => { star(4, [0.58], WHITE, INK, 0.06); star(4, [0.3], AMBER, INK, 0.04); }],
    T: ["tank", tank],
    N: ["nullifier", () => { star(10, [0.56, 0.26], WHITE, INK, 0.06); disc(0, 0, 0.12, INK); }],
  };

  function ring(radius, share, colour) {
    disc(0, 0, radius, null, INK, 0.15);
    arc(radius, share, colour, 0.09);
  }

  function site(b, pen) {
    pen.globalAlpha = b.connected ? 0.65 : 0.35;
    at(0, 0, 0.75, () => BUILDINGS[b.kind][1](b));
    pen.globalAlpha = 1;
    if (b.connected) ring(0.48, b.gauge, AMBER);
  }

  function hover({ kind }) {
    disc(0.1, 0.25, 0.42, "#0007");
    disc(0, 0, kind === "B" ? 0.9 : 0.62, "#9fdcff44", SKY, 0.05);
  }

  function reach(b, pen) {
    pen.setLineDash([0.3, 0.25]);
    disc(0, 0, b.reach, null, VIOLET, 0.07);
  }

  const bar = (y, part, colour) => (b) => {
    box(-0.4, y, 0.8, 0.12, INK, INK, 0.04);
    box(-0.4, y, 0.8 * b[part], 0.12, colour);
  };

  const built = (kind, also = () => true) => (now) => now.buildings.filter((b) => b.built && b.kind === kind && also(b));
  const charging = built("N", (b) => b.gauge < 1);
  const sites = (connected) => (now) => now.buildings.filter((b) => !b.built && Boolean(b.connected) === connected);
  const inARow = (things) => things.map((thing, i) => ({ ...thing, x: i - (things.length - 1) / 2 }));

  // LAYERS is everything on the map, from the bottom up. Each has a name, a way to find
  // its things in a moment, a way to draw one, and the examples that the legend draws.
  const LAYERS = [
    ["low to high ground", (now) => now.cells.filter((c) => !c.wall), ground, inARow([{ height: 0 }, { height: 0.5, westRise: -1 }, { height: 1, northRise: 1 }])],
    ["wall", (now) => now.cells.filter((c) => c.wall), wall],
    ["ground that yields energy", (now) => now.harvested, () => box(-0.42, -0.42, 0.84, 0.84, "#ffc04d48")],
    ["shallow to deep fluid", (now) => now.cells.filter((c) => c.depth), fluid, inARow([{ depth: 5, shores: [[-1, 0]] }, { depth: 45 }, { depth: DEEP }])],
    ["deposit", (now) => now.deposits.filter((d) => d.reserve > 0), () => star(4, [0.42], AMBER, INK, 0.06)],
    ["empty deposit", (now) => now.deposits.filter((d) => d.reserve <= 0), () => star(4, [0.3], null, AMBER, 0.06)],
    ["creeper base", (now) => now.creepers, creeperBase],
    ["link", (now) => now.links.filter((l) => !l.boosted), link(0.05), [{ x: -0.6, link: [1.2, 0] }]],
    ["relay's link", (now) => now.links.filter((l) => l.boosted), link(0.11), [{ x: -0.6, link: [1.2, 0] }]],
    ["packet", (now) => now.packets, () => disc(0, 0, 0.12, AMBER, INK, 0.035)],
    ["shot", (now) => now.shots, shot, [{ x: -0.7, to: [0.9, 0], radius: 0.6 }]],
    ["site being built", sites(true), site, [{ kind: "C", connected: true, gauge: 0.6 }]],
    ["site not connected", sites(false), site, [{ kind: "C" }]],
    ["hovering", (now) => now.buildings.filter((b) => b.hovering), hover],
    ...Object.entries(BUILDINGS).toReversed().map(([kind, [name, draw]]) => [name, built(kind), draw]),
    ["nullifier's charge", charging, (b) => ring(0.62, b.gauge, VIOLET), [{ gauge: 0.6 }]],
    ["nullifier's reach", charging, reach, [{ reach: 0.6 }]],
    ["tank's ammunition", built("T"), bar(0.42, "gauge", AMBER), [{ y: -0.48, gauge: 0.7 }]],
    ["tank's health", built("T", (b) => b.health < 1), bar(-0.54, "health", WHITE), [{ y: 0.48, health: 0.7 }]],
  ].map(([name, find, draw, examples = [{}]]) => ({ name, find, draw, examples }));

  function drawAll(things, draw) {
    for (const thing of things) at(thing.x ?? 0, thing.y ?? 0, 1, (pen) => draw(thing, pen));
  }

  function figures(scene, state, now) {
    const capacity = scene.rules.StoreCapacity;
    return [
      { name: "Energy", text: state.stored, share: state.stored / Math.max(capacity, 1) },
      { name: "Income", text: `${state.income} a tick` },
      { name: "Creeper bases", text: now.creepers.length },
      ...(now.deposits.length ? [{ name: "Reserve", text: now.deposits.reduce((sum, d) => sum + d.reserve, 0) }] : []),
      { name: "Your base", text: state.base },
      ...(scene.flies ? [{ name: "Flight left", text: state.awayLeft }] : []),
      { name: "Goal", text: scene.goal },
    ];
  }

  function paint(canvas, scene, states, index, room) {
    const AXIS = 22, columns = scene.terrain[0].length, rows = scene.terrain.length;
    const size = Math.floor(Math.min((room.width - AXIS) / columns, (room.height - AXIS) / rows, 56));
    const now = decode(scene, states[index]);
    sketch.begin(canvas, AXIS + columns * size, AXIS + rows * size);
    for (let x = 0; x < columns; x += 5) {
      text(x, Math.min(AXIS + (x + 0.5) * size, AXIS + columns * size - 9), AXIS / 2, QUIET);
    }
    for (let y = 0; y < rows; y += 5) {
      text(y, AXIS - 3, Math.min(AXIS + (y + 0.5) * size, AXIS + rows * size - 8), QUIET, "right");
    }
    at(AXIS + size / 2, AXIS + size / 2, size, (pen) => {
      box(-0.5, -0.5, columns, rows);
      pen.clip();
      for (const { find, draw } of LAYERS) drawAll(find(now), draw);
    });
    return { figures: figures(scene, states[index], now) };
  }

  paint.legend = () => LAYERS.map(({ name, draw, examples }) => {
    const SIZE = 16, width = 8 + SIZE * examples.length;
    return {
      name, width,
      draw() {
        sketch.rounded(-width / 2, -11, width, 22, 4, mix(LAND, 0.25));
        at(0, 0, SIZE, () => drawAll(examples, draw));
      },
    };
  });
  return paint;
})();
