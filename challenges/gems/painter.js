// The painter of a gems match; replay.go describes the scene and the states.
//
// No meaning rests on colour alone. Red has stripes and corners, blue is plain
// and round, and each kind of gem has a shape of its own.
const paint = (() => {
  "use strict";
  const { at, rounded, disc, line, star, measure } = sketch;
  const { ink: INK, white: WHITE, quiet: QUIET } = sketch.colours;
  const GOLD = "#ffd866";
  const ROW = 20, TOKEN = 25; // a tile has rows of gems, each as wide as a row is high, and of tokens
  const TEAMS = {
    red: { light: "#ff9466", ground: "#7d3320", stripe: "#8f3f28", corner: 1 },
    blue: { light: "#62b6ff", ground: "#173f73", corner: 9 },
  };
  const CARRIED = {
    d: { name: "diamond", colour: "#f2f7ff", shape: (...style) => star(4, [11], ...style) },
    e: { name: "emerald", colour: "#4fdca4", shape: (...style) => rounded(-8.5, -9, 17, 18, 0, ...style) },
    r: { name: "ruby", colour: "#ff7a93", shape: (...style) => star(5, [10.5], ...style) },
    s: { name: "sapphire", colour: "#93a8ff", shape: (...style) => disc(0, 0, 9.5, ...style) },
    b: { name: "bomb", colour: "#2b3040", ink: WHITE, shape(...style) { line(5, -6, 9, -10, GOLD, 2.5); disc(0, 0, 9.5, ...style); } },
  };
  const STEPS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] };

  let zoom = 1; // of the tiles; text grows with it
  const text = (words, x, y, colour, align) => sketch.text(words, x, y, colour, align, 12 * zoom);
  const capital = (words) => words[0].toUpperCase() + words.slice(1);

  // tags returns a short name for each player: "novice 2" is N2. Where two would be alike, they are the seats' numbers.
  function tags(players) {
    const short = players.map(({ name, you }) => {
      const [, initial = "?", second = ""] = name.match(/([a-z])([a-z])?/i) ?? [];
      return you ? "Me" : initial.toUpperCase() + (name.match(/\d$/)?.[0] ?? second.toLowerCase());
    });
    return short.map((tag, seat) => (short.indexOf(tag) === short.lastIndexOf(tag) ? tag : `${seat + 1}`));
  }

  const cast = (scene) => tags(scene.players).map((tag, seat) => ({ ...scene.players[seat], tag, level: 1, hand: [] }));

  // replay applies the states up to index, and returns the players and the owned bases.
  function replay(scene, states, index) {
    const players = cast(scene), bases = new Map();
    states.slice(0, index + 1).forEach((state, frame) => {
      const [signs, ...changes] = state.split(" ");
      players.forEach((player, seat) => {
        const [dx, dy] = STEPS[signs[seat]] ?? [0, 0];
        Object.assign(player, { sign: signs[seat], x: player.x + dx, y: player.y + dy });
      });
      for (const change of changes) {
        const [, number, how, what] = change.match(/(\d+)(.)(.*)/);
        const player = players[number], [initial, power, count, gems] = what.split(",");
        if (how === "+") player.hand.push(what);
        else if (how === "-") player.hand.splice(player.hand.indexOf(what), 1);
        else if (how === "^") player.level = what;
        else if (what === "") bases.delete(Number(number));
        else bases.set(Number(number), { team: initial === "r" ? "red" : "blue", power, count, gems: gems.match(/\D\d+/g), fresh: frame === index && frame > 0 });
      }
    });
    return { players: players.filter((player) => !player.absent), bases };
  }

  // carried draws a word such as "r3". A power too long for the shape is left to the base's label.
  function carried(word) {
    const { shape, colour, ink = INK } = CARRIED[word[0]];
    shape(colour, ink);
    if (word.length === 3) rounded(-9.5, -5.5, 19, 11, 2, colour);
    if (word.length <= 3) text(word.slice(1), 0, 0, ink);
  }

  function token({ team, tag, you, sign }) {
    if (sign === "*") star(20, [19, 12], GOLD);
    const fill = sign === "!" ? INK : TEAMS[team]?.light ?? WHITE;
    rounded(-12, -9, 24, 18, TEAMS[team]?.corner ?? 4, fill, you ? GOLD : sign === "!" ? WHITE : INK, you ? 2.5 : 1.5);
    text(sign === "!" ? "!" : tag, 0, 0, sign === "!" ? WHITE : INK);
  }

  function ground(team, w, h, fresh) {
    if (!team) return rounded(0, 0, w, h, 4, "#232b36");
    const { ground: colour, light, stripe, corner } = TEAMS[team];
    rounded(0, 0, w, h, corner, colour);
    if (stripe) at(0, 0, 1, (pen) => {
      pen.clip();
      for (let x = -h; x < w; x += 12) line(x, h, x + h, 0, stripe, 4);
    });
    rounded(0, 0, w, h, corner, fresh ? "#ffffff30" : null, fresh ? WHITE : light, fresh ? 3 : 1);
  }

  // label writes a base's team and combined power, or as much as there is room for, and returns its width.
  function label({ team, power }, w) {
    const short = Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 }).format(power);
    const words = [`${team[0].toUpperCase()} ${power}`, power].find((each) => measure(each) <= w - 6) ?? short;
    const fits = measure(words) <= w - 6;
    text(words, fits ? 4 : w / 2, ROW / 2, WHITE, fits ? "left" : "center");
    return measure(words) + 6;
  }

  // crowd returns at most so many tokens for the players on a tile, with you first and the last standing for the rest.
  function crowd(players, most) {
    const sorted = players.toSorted((a, b) => Boolean(b.you) - Boolean(a.you));
    if (sorted.length <= most) return sorted;
    const rest = sorted.slice(most - 1);
    return [...sorted.slice(0, most - 1), { tag: `×${rest.length}`, you: rest[0].you }];
  }

  // tile draws a base's label at the top, the players at the bottom, and gems in the room that is left.
  function tile(base, players, w, h) {
    ground(base?.team, w, h, base?.fresh);
    const rows = Math.floor(h / ROW), across = Math.max(1, Math.floor(w / TOKEN));
    const tokens = crowd(players, across * (rows - 1));
    tokens.forEach((player, i) => {
      const row = Math.floor(i / across), inRow = Math.min(across, tokens.length - across * row);
      at(w / 2 + ((i % across) - (inRow - 1) / 2) * TOKEN, h - (row + 0.55) * ROW, 1, () => token(player));
    });
    if (!base) return;
    const used = label(base, w);
    const ownRow = rows - Math.ceil(tokens.length / across) > 1;
    const left = ownRow ? 1 : used, most = Math.min(Math.floor((w - 1 - left) / ROW), base.gems.length);
    const shown = base.count <= most ? base.gems : most > 1 ? [...base.gems.slice(1 - most), null] : [];
    shown.forEach((word, i) => at(left + (i + 0.5) * ROW + 1, ownRow ? 1.45 * ROW : 0.55 * ROW, 1,
      () => (word ? carried(word) : text("…", 0, 0, WHITE))));
  }

  function board(canvas, scene, { players, bases }, room) {
    const LEFT = 28, TOP = 18, GAP = 3;
    const w = Math.floor(Math.min((room.width - LEFT) / scene.width, 140));
    const h = Math.floor(Math.max(Math.min((room.height - TOP) / scene.height, w, 110), (w < 80 ? 3 : 2) * ROW + GAP));
    sketch.begin(canvas, LEFT + w * scene.width, TOP + h * scene.height);
    for (let x = 0; x < scene.width; x++) text(w < 30 ? x : `x=${x}`, LEFT + (x + 0.5) * w, TOP / 2, QUIET);
    for (let y = 0; y < scene.height; y++) text(`y=${y}`, 0, TOP + (y + 0.5) * h, QUIET, "left");
    zoom = Math.max(1, Math.min(w / 85, h / 64, 1.4));
    for (let i = 0; i < scene.width * scene.height; i++) {
      const x = i % scene.width, y = Math.floor(i / scene.width);
      at(LEFT + x * w + GAP / 2, TOP + y * h + GAP / 2, zoom,
        () => tile(bases.get(i), players.filter((p) => p.x === x && p.y === y), (w - GAP) / zoom, (h - GAP) / zoom));
    }
    zoom = 1;
  }

  const inOrder = (a, b) => (a[0] === "b") - (b[0] === "b") || a.slice(1) - b.slice(1) || a.localeCompare(b);

  // teams returns those that have a player or a base at the start.
  const teams = (scene, states) => Object.keys(TEAMS).filter((team) =>
    scene.players.some((p) => p.team === team && !p.absent) || states[0].includes(`=${team[0]}`));

  function paint(canvas, scene, states, index, room) {
    const now = replay(scene, states, index);
    board(canvas, scene, now, room);
    const scores = teams(scene, states).map((team) => {
      const held = [...now.bases.values()].filter((base) => base.team === team).length;
      return { name: capital(scene.sides[team]), text: `${held} ${held === 1 ? "base" : "bases"}`, share: held / (scene.width * scene.height), colour: TEAMS[team].light };
    });
    return {
      figures: [...scores, { name: "Goal", text: scene.goal }],
      panels: now.players.filter((player) => player.open).map(({ called, you, level, hand }) => ({
        name: `${you ? "Your hand" : called}, level ${level}:${hand.length ? "" : " empty"}`,
        pictures: hand.sort(inOrder).map((word) => ({ name: `${CARRIED[word[0]].name} ${word.slice(1)}`, draw: () => carried(word) })),
      })),
    };
  }

  paint.legend = (scene, states) => {
    const players = cast(scene).filter((player) => !player.absent).sort((a, b) => b.team.localeCompare(a.team) || a.called.localeCompare(b.called));
    const sample = (name, player) => ({ name, width: 32, draw: () => token(player) });
    const land = (name, team, fresh) => ({ name, draw: () => at(-10, -10, 1, () => ground(team, 20, 20, fresh)) });
    return [
      ...players.map((player) => sample(player.called, player)),
      ...teams(scene, states).map((team) => land(`${team} base, with its power`, team)),
      land("unowned"),
      land("just changed", players[0].team, true),
      ...Object.entries(CARRIED).map(([kind, { name }]) => ({ name, draw: () => carried(kind) })),
      { name: "bombing", draw: () => at(0, 0, 0.62, () => token({ team: players[0].team, tag: "", sign: "*" })) },
      sample("illegal action", { sign: "!" }),
      ...(players.length > 1 ? [sample("several players", { tag: "×2" })] : []),
    ];
  };
  return paint;
})();
