// The painter of a gems match; replay.go describes the scene and the states.
//
// No meaning rests on colour alone. Red has stripes and corners, blue is plain
// and round, and each kind of gem has a shape of its own.
const paint = (() => {
  "use strict";
  const WIDTH = 930, HEIGHT = 660, TOP = 66, BOTTOM = 92, SHARPNESS = 2;
  const INK = "#0d121c", PANEL = "#171f2e", TEXT = "#e8edf6", QUIET = "#97a4bb", GOLD = "#ffd866";
  const TEAMS = {
    red: { light: "#ff9466", ground: "#7d3320", stripe: "#8f3f28", corner: 1 },
    blue: { light: "#62b6ff", ground: "#173f73", corner: 16 },
  };
  const GEMS = {
    r: { name: "ruby", colour: "#ff7a93", outline: [[0, -1.1], [1.05, -0.3], [0.66, 0.95], [-0.66, 0.95], [-1.05, -0.3]] },
    d: { name: "diamond", colour: "#f2f7ff", outline: [[0, -1.2], [1.1, 0], [0, 1.2], [-1.1, 0]] },
    e: { name: "emerald", colour: "#4fdca4", outline: [[-0.8, -0.95], [0.8, -0.95], [0.8, 0.95], [-0.8, 0.95]] },
    s: { name: "sapphire", colour: "#93a8ff", outline: Array.from({ length: 12 }, (_, i) => around(i / 12, 1)) },
  };
  let pen;

  function around(turn, radius) {
    return [radius * Math.cos(2 * Math.PI * turn), radius * Math.sin(2 * Math.PI * turn)];
  }

  // at runs draw with the origin at x, y and lengths multiplied by scale.
  function at(x, y, scale, draw) {
    pen.save();
    pen.translate(x, y);
    pen.scale(scale, scale);
    draw();
    pen.restore();
  }

  function finish(fill, stroke, width = 2) {
    if (fill) { pen.fillStyle = fill; pen.fill(); }
    if (stroke) { pen.strokeStyle = stroke; pen.lineWidth = width; pen.stroke(); }
  }

  function box(x, y, w, h, corner, ...style) {
    pen.beginPath();
    pen.roundRect(x, y, w, h, corner);
    finish(...style);
  }

  function disc(x, y, radius, ...style) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    finish(...style);
  }

  function polygon(points, ...style) {
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.closePath();
    finish(...style);
  }

  function text(words, x, y, size, colour, align = "center", widest = WIDTH) {
    pen.font = `700 ${size}px system-ui, sans-serif`;
    pen.textAlign = align;
    pen.textBaseline = "middle";
    pen.fillStyle = colour;
    pen.fillText(words, x, y, widest);
  }

  // gem draws a word such as "r3", 20 units wide.
  function gem(word) {
    const { colour, outline } = GEMS[word[0]];
    const points = outline.map(([x, y]) => [10 * x, 10 * y]);
    polygon(points, colour, INK, 1.2);
    polygon(points.map(([x, y]) => [0.68 * x, 0.68 * y]), "#ffffff55");
    text(word.slice(1), 0, 0.8, 11.5, INK, "center", 14);
  }

  function bomb(power) {
    polygon([[5, -7], [10, -12]], null, QUIET, 2.5);
    disc(10.5, -12.5, 2.2, GOLD);
    disc(0, 0, 10, "#2b3040", QUIET, 1.2);
    text(power, 0, 0.8, 11.5, TEXT, "center", 16);
  }

  function ground(team, w, h) {
    const { ground: colour, light, stripe, corner } = TEAMS[team];
    box(0, 0, w, h, corner, colour);
    if (stripe) at(0, 0, 1, () => {
      pen.clip();
      for (let x = -h; x < w; x += 18) polygon([[x, h], [x + h, 0]], null, stripe, 6);
    });
    box(0, 0, w, h, corner, null, light, 2);
  }

  // base draws a tile that is 100 units high and w wide.
  function base(tile, w, index, fresh) {
    at(3, 3, 1, () => {
      if (tile?.team) return ground(tile.team, w - 6, 94);
      box(0, 0, w - 6, 94, 6, "#232b36");
      for (let i = 1; i <= 5; i++) { // pebbles, the same in every frame
        disc(10 + ((index * 37 + i * i * 53) % (w - 26)), 10 + ((index * 61 + i * 29) % 74), 1.5 + (i % 3), "#2f3947");
      }
    });
    if (!tile?.team) return;
    if (fresh) box(3, 3, w - 6, 94, TEAMS[tile.team].corner, "#ffffff30", TEXT, 3);
    const label = `${tile.team[0].toUpperCase()} ${tile.power}`;
    box(8, 8, 14 + 8 * label.length, 20, TEAMS[tile.team].corner, TEAMS[tile.team].light);
    text(label, 15 + 4 * label.length, 18.8, 13, INK);
    if (tile.count > tile.gems.length) text(`+${tile.count - tile.gems.length}`, w - 10, 19, 12, TEXT, "right");
    stack(tile.gems, w);
  }

  // stack piles gems up, four to a row.
  function stack(words, w) {
    const scale = words.length > 4 ? 1.05 : words.length > 3 ? 1.1 : 1.35;
    words.forEach((word, i) => {
      const row = Math.floor(i / 4), inRow = Math.min(4, words.length - 4 * row);
      at(w / 2 + ((i % 4) - (inRow - 1) / 2) * 21 * scale, 77 - row * 24, scale, () => gem(word));
    });
  }

  function player(team, isStudent, did) {
    const { light } = TEAMS[team];
    const rim = isStudent ? GOLD : INK;
    if (did === "bomb") polygon(Array.from({ length: 20 }, (_, i) => around(i / 20, i % 2 ? 19 : 34)), "#ffd866cc");
    if (did === "dig") {
      polygon([[6, 10], [22, -10]], null, "#d9b38c", 3);
      polygon([[11, -16], [24, -13], [29, 0], [21, -9]], TEXT, INK, 1);
    }
    box(-11, 1, 22, 17, team === "red" ? 1 : [11, 11, 4, 4], light, rim, 2.5);
    box(-9, -17, 18, 18, team === "red" ? 1 : 9, light, rim, 2.5);
    for (const x of [-3.5, 3.5]) disc(x, -9.5, 1.6, INK);
    box(-3, -5, 6, 1.5, 1, INK);
    text(team[0].toUpperCase(), 0, 10.5, 11, INK);
    if (isStudent) {
      box(-16, -34, 32, 14, 7, GOLD, INK, 1);
      text("YOU", 0, -26.5, 10, INK);
    }
    if (did === "illegal") {
      disc(19, -8, 9, TEXT, INK);
      text("!", 19, -7, 14, INK);
    }
  }

  function map(scene, state, tiles, fresh) {
    const h = Math.min((HEIGHT - TOP - BOTTOM) / scene.height, (WIDTH - 24) / scene.width, 160);
    const w = Math.min(1.4 * h, (WIDTH - 24) / scene.width);
    const left = (WIDTH + 24 - w * scene.width) / 2, top = TOP + (HEIGHT - TOP - BOTTOM - h * scene.height) / 2;
    for (let x = 0; x < scene.width; x++) text(`x=${x}`, left + (x + 0.5) * w, top - 6, 11, QUIET);
    for (let y = 0; y < scene.height; y++) {
      text(`y=${y}`, left - 1, top + (y + 0.5) * h, 11, QUIET, "right");
      for (let x = 0; x < scene.width; x++) {
        const i = y * scene.width + x;
        at(left + x * w, top + y * h, h / 100, () => base(tiles[i], (100 * w) / h, i, fresh.has(i)));
      }
    }
    state.players.forEach((p, seat) => {
      const company = state.players.filter((other) => other.x === p.x && other.y === p.y);
      const shift = (company.indexOf(p) * Math.min(0.3 * h, (0.7 * w) / company.length));
      at(left + (p.x + 1) * w - 0.3 * h - shift, top + (p.y + 0.41) * h, h / 100,
        () => player(scene.teams[seat], seat === scene.student, p.did));
    });
  }

  function scores(scene, tiles) {
    const total = scene.width * scene.height, barWidth = 330, barLeft = (WIDTH - barWidth) / 2;
    box(barLeft, 6, barWidth, 16, 3, PANEL);
    for (const team of ["red", "blue"]) {
      const held = tiles.filter((tile) => tile.team === team).length;
      const names = scene.names.filter((_, seat) => scene.teams[seat] === team).join(", ");
      at(team === "red" ? 1 : WIDTH - 281, 1, 1, () => {
        ground(team, 280, 46);
        at(24, 23, 0.95, () => player(team, false));
        text(team.toUpperCase(), 46, 15, 15, TEXT, "left");
        text(names, 46, 33, 12, TEXT, "left", 160);
        text(held, 268, 25, 30, TEXT, "right");
      });
      const share = (barWidth * held) / total;
      if (held) at(team === "red" ? barLeft : barLeft + barWidth - share, 6, 1, () => ground(team, share, 16));
    }
    text(`Goal: ${scene.goal} after turn ${scene.turns}`, WIDTH / 2, 38, 14, TEXT);
  }

  // row draws things side by side, closer together when there are many.
  function row(things, left, width, draw) {
    const step = Math.min(36, width / things.length);
    things.forEach((thing, i) => at(left + 16 + i * step, 48, Math.min(1.45, step / 18), () => draw(thing)));
  }

  function inventory(scene, state) {
    box(0, 0, WIDTH, 78, 10, PANEL);
    text(`YOUR GEMS · LEVEL ${state.players[scene.student].level}`, 14, 16, 11, QUIET, "left");
    row(state.hand ?? [], 14, 440, gem);
    text("YOUR BOMBS", 480, 16, 11, QUIET, "left");
    row(state.bombs ?? [], 480, 230, bomb);
    Object.entries(GEMS).forEach(([kind, { name }], i) => {
      const x = 750 + 80 * (i % 2), y = 24 + 30 * Math.floor(i / 2);
      at(x, y, 0.8, () => gem(kind));
      text(name, x + 13, y + 1, 11, QUIET, "left");
    });
  }

  return (canvas, scene, states, index) => {
    canvas.width = SHARPNESS * WIDTH;
    canvas.height = SHARPNESS * HEIGHT;
    pen = canvas.getContext("2d");
    pen.scale(SHARPNESS, SHARPNESS);
    pen.lineJoin = "round";

    const tiles = []; // by position; a base that never changed has no entry
    for (const state of states.slice(0, index + 1)) {
      for (const tile of state.changed ?? []) tiles[tile.at] = tile;
    }
    const fresh = new Set(index > 0 ? states[index].changed?.map((tile) => tile.at) : []);
    scores(scene, tiles);
    map(scene, states[index], tiles, fresh);
    at(0, HEIGHT - 78, 1, () => inventory(scene, states[index]));
  };
})();
