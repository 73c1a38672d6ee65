// Paints one moment of a Creeper match; snapshot.go has the layout of the data.
// Each thing has a shape of its own, and the colours are sand, blue, amber,
// violet and white, so nothing depends on telling red from green.
const paint = (() => {
  "use strict";
  const WIDTH = 1860, BAR = 104, LEGEND = 76, AXIS = 34;
  const INK = "#0d121c", PANEL = "#171f2e", WHITE = "#f4f7fc", QUIET = "#97a4bb";
  const AMBER = "#ffc04d", VIOLET = "#d9a6ff", SKY = "#9fdcff";
  const LAND = [[58, 54, 56], [196, 176, 140]];
  const FLUID = [[96, 190, 255], [14, 28, 140]];
  const BUILT = 1, CONNECTED = 2, HOVERING = 4;
  const PACKET_GRAIN = 7, TAU = 2 * Math.PI;

  let pen; // while the map is drawn, its unit is one cell, with 0, 0 in the middle of the first

  const bytes = (text) => Array.from(atob(text ?? ""), (c) => c.charCodeAt(0));
  const groups = (list, n) => Array.from({ length: list.length / n }, (_, i) => list.slice(i * n, i * n + n));
  const mix = ([from, to], t, alpha = 1) => `rgba(${from.map((c, i) => Math.round(c + (to[i] - c) * t))},${alpha})`;

  function decode(state) {
    return {
      ...state,
      fluid: bytes(state.fluid),
      buildings: groups(bytes(state.buildings), 8).map(([letter, x, y, flags, gauge, health, ...feeder]) =>
        ({ kind: String.fromCharCode(letter), x, y, flags, gauge, health, feeder })),
      packets: groups(bytes(state.packets).map((n) => n / PACKET_GRAIN), 2),
      shots: groups(bytes(state.shots), 4),
      creepers: groups(bytes(state.creepers), 2),
      deposits: groups(state.deposits ?? [], 3),
    };
  }

  // Drawing tools. Each takes a fill, then an outline and its width; null means none.

  function finish(fill, outline, width = 0.06) {
    if (fill) { pen.fillStyle = fill; pen.fill(); }
    if (outline) { pen.strokeStyle = outline; pen.lineWidth = width; pen.stroke(); }
  }

  function disc(x, y, radius, ...style) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, TAU);
    finish(...style);
  }

  function box(x, y, width, height, ...style) {
    pen.beginPath();
    pen.rect(x, y, width, height);
    finish(...style);
  }

  function line(x1, y1, x2, y2, colour, width) {
    pen.beginPath();
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
    finish(null, colour, width);
  }

  // polygon's corners take their distances from radii in turn, so two radii make a star.
  function polygon(corners, radii, ...style) {
    pen.beginPath();
    for (let i = 0; i < corners; i++) {
      const angle = (i * TAU) / corners, radius = radii[i % radii.length];
      pen.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
    }
    pen.closePath();
    finish(...style);
  }

  function ring(radius, percent, colour) {
    disc(0, 0, radius, null, INK, 0.15);
    pen.beginPath();
    pen.arc(0, 0, radius, -TAU / 4, TAU * (percent / 100 - 0.25));
    finish(null, colour, 0.09);
  }

  function text(words, x, y, size, colour, align = "left") {
    pen.font = `600 ${size}px system-ui, sans-serif`;
    pen.textAlign = align;
    pen.textBaseline = "middle";
    pen.fillStyle = colour;
    pen.fillText(words, x, y);
    return pen.measureText(words).width;
  }

  function at(x, y, scale, draw) {
    pen.save();
    pen.translate(x, y);
    pen.scale(scale, scale);
    draw();
    pen.restore();
  }

  // The shapes, by the letter of each kind, with their names in the legend.
  const SHAPES = {
    B: ["base", () => { polygon(6, [0.72], WHITE, INK, 0.08); polygon(6, [0.48], INK); polygon(6, [0.3], AMBER); }],
    C: ["collector", () => { disc(0, 0, 0.3, WHITE, INK); disc(0, 0, 0.13, AMBER, INK, 0.04); }],
    L: ["relay", () => { polygon(3, [0.52], WHITE, INK); polygon(3, [0.22], INK); }],
    R: ["reactor", () => { box(-0.38, -0.38, 0.76, 0.76, WHITE, INK); polygon(8, [0.33, 0.13], INK); }],
    S: ["siphon", () => { polygon(4, [0.58], WHITE, INK); polygon(4, [0.3], AMBER, INK, 0.04); }],
    T: ["tank", (aim = 0) => {
      box(-0.36, -0.32, 0.72, 0.64, INK, WHITE, 0.07);
      line(0, 0, 0.58 * Math.cos(aim), 0.58 * Math.sin(aim), SKY, 0.15);
      disc(0, 0, 0.19, SKY);
    }],
    N: ["nullifier", () => { polygon(10, [0.56, 0.26], WHITE, INK); disc(0, 0, 0.12, INK); }],
    "@": ["creeper base", (turn = 0) => {
      pen.rotate(turn);
      polygon(16, [0.7, 0.42], VIOLET, INK);
      disc(0, 0, 0.25, INK);
    }],
    $: ["deposit", () => polygon(4, [0.42], AMBER, INK)],
  };
  const shape = (kind, ...more) => SHAPES[kind][1](...more);

  function eachCell(scene, draw) {
    scene.terrain.forEach((row, y) => row.forEach((height, x) => draw(x, y, height)));
  }

  // drawTerrain makes high ground lighter, and shades the foot of each cliff.
  function drawTerrain(scene) {
    const wall = scene.rules.WallHeight;
    const top = Math.max(1, ...scene.terrain.flat().filter((height) => height < wall));
    eachCell(scene, (x, y, height) => {
      box(x - 0.5, y - 0.5, 1, 1, height < wall ? mix(LAND, height / top) : "#262b36");
      if (height >= wall) line(x - 0.5, y + 0.5, x + 0.5, y - 0.5, "#596274", 0.08);
      const shadow = (above) => Math.min(0.26, 0.04 + (0.5 * (above - height)) / top);
      const north = scene.terrain[y - 1]?.[x], west = scene.terrain[y][x - 1];
      if (north > height) box(x - 0.5, y - 0.5, 1, shadow(north), "#0005");
      if (west > height) box(x - 0.5, y - 0.5, shadow(west), 1, "#0004");
      if (north < height) box(x - 0.5, y - 0.5, 1, 0.05, "#fff4");
      if (west < height) box(x - 0.5, y - 0.5, 0.05, 1, "#fff3");
    });
  }

  // drawHarvest tints the cells that yield energy.
  function drawHarvest(scene, now) {
    const working = now.buildings.filter((b) => b.kind === "C" && b.flags === (BUILT | CONNECTED));
    eachCell(scene, (x, y, height) => {
      const covers = (c) => Math.hypot(c.x - x, c.y - y) <= scene.rules.CollectorRadius && scene.terrain[c.y][c.x] === height;
      if (working.some(covers)) box(x - 0.42, y - 0.42, 0.84, 0.84, "#ffc04d30");
    });
  }

  // A depth arrives as its square root, which gives shallows their share of the colours.
  const DEEP = 90;
  const fluidColour = (root) => mix(FLUID, Math.min(root / DEEP, 1), Math.min(0.55 + root / 50, 0.93));

  function drawFluid(scene, now) {
    const columns = scene.terrain[0].length;
    const depth = (x, y) => (scene.terrain[y]?.[x] === undefined ? 1 : now.fluid[y * columns + x]);
    eachCell(scene, (x, y) => {
      if (!depth(x, y)) return;
      box(x - 0.5, y - 0.5, 1, 1, fluidColour(depth(x, y)));
      for (const [dx, dy] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) {
        const [sx, sy] = [x + 0.46 * dx, y + 0.46 * dy];
        if (!depth(x + dx, y + dy)) line(sx - dy / 2, sy - dx / 2, sx + dy / 2, sy + dx / 2, "#e4f5ff", 0.08);
      }
    });
  }

  function drawNetwork(now) {
    const relays = new Set(now.buildings.filter((b) => b.kind === "L").map((b) => `${b.x},${b.y}`));
    for (const [colour, extra] of [["#0d121c99", 0.07], [WHITE, 0]]) {
      for (const { x, y, feeder } of now.buildings) {
        const boosted = relays.has(`${x},${y}`) || relays.has(`${feeder}`);
        line(x, y, ...feeder, colour, (boosted ? 0.08 : 0.035) + extra);
      }
    }
    for (const [x, y] of now.packets) disc(x, y, 0.11, AMBER, INK, 0.035);
  }

  function drawShots(scene, now) {
    for (const [x, y, toX, toY] of now.shots) {
      disc(toX, toY, scene.rules.ShotRadius * 0.45 + 0.2, "#ffffff38");
      line(x, y, toX, toY, SKY, 0.07);
      at(toX, toY, 1, () => polygon(12, [0.4, 0.16], WHITE));
    }
  }

  function drawBuilding(scene, now, b) {
    if (!(b.flags & BUILT)) {
      pen.globalAlpha = b.flags & CONNECTED ? 0.65 : 0.35;
      at(0, 0, 0.75, () => shape(b.kind));
      pen.globalAlpha = 1;
      if (b.flags & CONNECTED) ring(0.48, b.gauge, AMBER);
      return;
    }
    if (b.flags & HOVERING) {
      disc(0.1, 0.2, 0.42, "#0007");
      pen.translate(0, -0.3);
      disc(0, 0, b.kind === "B" ? 0.9 : 0.62, "#9fdcff44", SKY, 0.05);
    }
    if (b.kind === "N" && b.gauge < 100) {
      pen.setLineDash([0.3, 0.25]);
      disc(0, 0, scene.rules.NullifierRadius, null, VIOLET, 0.07);
      pen.setLineDash([]);
      ring(0.7, b.gauge, VIOLET);
    }
    if (b.kind !== "T") return shape(b.kind);
    const shot = now.shots.find(([x, y]) => x === b.x && y === b.y);
    const [toX, toY] = shot?.slice(2) ?? now.creepers[0] ?? [b.x + 1, b.y];
    shape("T", Math.atan2(toY - b.y, toX - b.x));
    const bar = (y, percent, colour) => {
      box(-0.4, y, 0.8, 0.12, INK, INK, 0.04);
      box(-0.4, y, 0.008 * percent, 0.12, colour);
    };
    bar(0.42, b.gauge, AMBER);
    if (b.health < 100) bar(-0.54, b.health, WHITE);
  }

  function drawMap(scene, now) {
    pen.beginPath();
    pen.rect(-0.5, -0.5, scene.terrain[0].length, scene.terrain.length);
    pen.clip();
    drawTerrain(scene);
    drawHarvest(scene, now);
    drawFluid(scene, now);
    for (const [x, y, reserve] of now.deposits) at(x, y, reserve > 0 ? 1 : 0.5, () => shape("$"));
    for (const [x, y] of now.creepers) at(x, y, 1, () => shape("@", now.tick / 20));
    drawNetwork(now);
    drawShots(scene, now);
    for (const b of now.buildings.toReversed()) at(b.x, b.y, 1, () => drawBuilding(scene, now, b));
  }

  function drawStatus(scene, now) {
    const capacity = scene.rules.StoreCapacity;
    box(0, 0, WIDTH, BAR - 8, PANEL);
    text("ENERGY", 24, 28, 20, QUIET);
    text(`${now.stored} of ${capacity}`, 444, 28, 24, WHITE, "right");
    box(24, 50, 420, 28, INK, QUIET, 2);
    box(27, 53, (414 * now.stored) / Math.max(capacity, 1), 22, AMBER);
    const figures = [["INCOME", `${now.income} a tick`], ["CREEPER BASES", now.creepers.length]];
    if (now.deposits.length) figures.push(["RESERVE", now.deposits.reduce((sum, deposit) => sum + deposit[2], 0)]);
    figures.forEach(([name, value], i) => {
      text(name, 500 + 230 * i, 28, 20, QUIET);
      text(value, 500 + 230 * i, 65, 32, WHITE);
    });
    text(now.note ? `GOAL: ${scene.goal}` : "GOAL", WIDTH - 24, 28, 20, QUIET, "right");
    text(now.note ?? scene.goal, WIDTH - 24, 65, 30, now.note ? AMBER : WHITE, "right");
  }

  function drawLegend(y) {
    let x = 26;
    for (const [kind, [name]] of Object.entries(SHAPES)) {
      at(x, y, 32, () => shape(kind));
      x += 62 + text(name, x + 27, y, 21, QUIET);
    }
    disc(x - 8, y, 7, AMBER);
    x += 34 + text("packet", x + 6, y, 21, QUIET);
    for (const [name, colour] of [["high", (t) => mix(LAND, t)], ["deep", (t) => fluidColour(t * DEEP)]]) {
      for (let i = 0; i < 5; i++) box(x + 12 * i, y - 12, 12, 24, colour(i / 4));
      x += 88 + text(name, x + 68, y, 21, QUIET);
    }
  }

  return (canvas, scene, states, index) => {
    const [columns, rows] = [scene.terrain[0].length, scene.terrain.length];
    const cell = Math.floor(Math.min((WIDTH - AXIS) / columns, 1200 / rows, 110));
    const [left, top] = [Math.floor((WIDTH + AXIS - columns * cell) / 2), BAR + AXIS];
    canvas.width = WIDTH;
    canvas.height = top + rows * cell + LEGEND;
    pen = canvas.getContext("2d");
    pen.lineJoin = "round";

    const now = decode(states[index]);
    drawStatus(scene, now);
    for (let x = 0; x < columns; x += 5) text(x, left + (x + 0.5) * cell, top - 15, 19, QUIET, "center");
    for (let y = 0; y < rows; y += 5) text(y, left - 7, top + (y + 0.5) * cell, 19, QUIET, "right");
    at(left + cell / 2, top + cell / 2, cell, () => drawMap(scene, now));
    drawLegend(canvas.height - LEGEND / 2);
  };
})();
