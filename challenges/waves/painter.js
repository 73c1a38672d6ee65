// The painter of a colony's match; replay.go describes the scene and the states.
//
// The colony is on the left, behind its wall, and each ship has a row on the sea.
// Below them is a bar for each wave so far.
const paint = (() => {
  "use strict";
  const { at, box, rounded, disc, line, polygon, star, text, colours } = sketch;
  const { ink: INK, white: WHITE, quiet: QUIET, amber: AMBER, sky: SKY, violet: VIOLET } = colours;
  const SEA = "#12304f", LAND = "#39402f", STONE = "#b9b4a6", TIMBER = "#c98f5a", CORAL = "#ff9466";
  const LAND_WIDTH = 76, WALL_WIDTH = 14, CHART = 112;

  // Each weapon has a shape and a colour, and its damage a height on a ship's bar.
  const WEAPONS = [
    { name: "mortars", colour: VIOLET, height: 3, draw() { polygon([[-9, -7], [9, -7], [5, 7], [-5, 7]], VIOLET, INK); } },
    { name: "cannons", colour: AMBER, height: 6, draw() { line(-8, 2, 10, -5, AMBER, 6); disc(-3, 4, 5, AMBER, INK, 1.5); } },
    { name: "torpedoes", colour: SKY, height: 9, draw() { polygon([[-11, -5], [-6, -3], [6, -3], [11, 0], [6, 3], [-6, 3], [-11, 5]], SKY, INK); } },
  ];
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const afloat = (ship) => ship.hull - sum(ship.lost);
  const short = (n) => (n < 10000 ? n : n < 1e7 ? `${Math.floor(n / 1000)}k` : `${Math.floor(n / 1e6)}M`);

  const mine = () => polygon([[-10, 7], [-4, -6], [0, 0], [4, -8], [10, 7]], STONE, INK);
  const burst = (colour) => star(12, [10, 5], colour, INK);

  function boat(sunk) {
    const paintOf = (colour) => (sunk ? [null, QUIET] : [colour, INK]);
    polygon([[-11, 3], [11, 3], [8, 9], [-7, 9]], ...paintOf(TIMBER));
    if (!sunk) polygon([[2, -11], [2, 1], [-8, 1]], ...paintOf(WHITE));
  }

  // wall is solid from the bottom, as far as it is left.
  function wall(x, y, height, share) {
    box(x, y, WALL_WIDTH, height, INK, STONE);
    box(x, y + height * (1 - share), WALL_WIDTH, height * share, STONE);
  }

  function hullBar(x, y, width, ship) {
    for (const [points, colour, height] of [[afloat(ship), WHITE, 12], ...WEAPONS.map((w, i) => [ship.lost[i], w.colour, w.height]).reverse()]) {
      const length = (width * points) / ship.hull;
      box(x, y - height / 2, length, height, colour);
      x += length;
    }
  }

  function colony(scene, state, height) {
    box(0, 0, LAND_WIDTH, height, LAND);
    [[mine, state.mines], ...WEAPONS.map((w, i) => [w.draw, state.weapons[i]])].forEach(([draw, count], i) => {
      const y = (height * (i + 0.5)) / 4;
      if (i > 0 && i === state.firing) rounded(2, y - 17, LAND_WIDTH - 4, 34, 6, INK, WHITE);
      at(18, y, 1, draw);
      text(short(count), LAND_WIDTH - 6, y, WHITE, "right", 13);
    });
    wall(LAND_WIDTH, 0, height, state.wall / scene.wall);
  }

  function sea(state, left, width, row, height) {
    box(left, 0, width, height, SEA);
    const ships = state.ships ?? [], largest = Math.max(...ships.map((ship) => ship.hull));
    ships.forEach((ship, i) => {
      const y = (height - ships.length * row) / 2 + (i + 0.5) * row, x = left + 50, room = width - 56;
      const ramming = state.over && afloat(ship) > 0;
      if (ramming) at(left, y, 1.3, () => burst(CORAL));
      at(left + (ramming ? 20 : 28), y, Math.min(0.7 + Math.log10(ship.hull) / 5, row / 24), () => boat(afloat(ship) === 0));
      if (ship.lost[state.firing - 1] > 0) at(left + 12, y, 0.8, () => burst(WEAPONS[state.firing - 1].colour));
      text(ship.name, x, y - 8, afloat(ship) ? WHITE : QUIET, "left");
      const hull = room > 190 ? `${afloat(ship)} of ${ship.hull}` : afloat(ship);
      text(afloat(ship) ? hull : "sunk", x + room, y - 8, afloat(ship) ? WHITE : QUIET, "right");
      hullBar(x, y + 8, (room * ship.hull) / largest, ship);
    });
  }

  const stopped = (x, bottom, width, height) => box(x, bottom - height, width, height, QUIET);
  const rammed = (x, bottom, width, height) => box(x, bottom - height, width, height, CORAL, WHITE);
  const goalLine = (x, top, bottom) => line(x, top, x, bottom, AMBER, 2);

  function chart(scene, states, index, top, width) {
    const done = states.slice(0, index + 1).filter((state) => state.over).map((state) => state.ships ?? []);
    const hulls = done.map((ships) => sum(ships.map((ship) => ship.hull))), largest = Math.max(...hulls, 1);
    const step = (width - 28) / Math.max(scene.goal + 1, states.at(-1).wave), bottom = top + CHART - 22, height = CHART - 50;
    text(done.length ? `Hull of each wave, up to ${largest}` : "Hull of each wave", 14, top + 14, QUIET, "left");
    done.forEach((ships, i) => {
      const whole = Math.max((height * hulls[i]) / largest, 2), through = sum(ships.map(afloat));
      stopped(14 + i * step, bottom, step - 1.5, whole);
      if (through > 0) rammed(14 + i * step, bottom, step - 1.5, Math.max((height * through) / largest, 2));
    });
    goalLine(13 + scene.goal * step, bottom - height, bottom);
    const every = step < 6 ? 10 : 5;
    for (let wave = every; wave * step <= width - 27; wave += every) text(wave, 14 + (wave - 0.5) * step, bottom + 11, QUIET);
  }

  function paint(canvas, scene, states, index, room) {
    const state = states[index], width = Math.min(room.width, 760);
    const row = Math.floor(Math.min(Math.max((room.height - CHART) / scene.ships, 34), 52)), height = Math.max(row * scene.ships, 160);
    sketch.begin(canvas, width, height + CHART);
    colony(scene, state, height);
    sea(state, LAND_WIDTH + WALL_WIDTH, width - LAND_WIDTH - WALL_WIDTH, row, height);
    chart(scene, states, index, height, width);
    return {
      figures: [
        { name: "Wall", text: `${state.wall} / ${scene.wall}`, share: state.wall / scene.wall, colour: STONE },
        { name: "Coins left", text: state.coins },
        { name: "Income", text: state.income },
        { name: "Difficulty", text: state.difficulty },
        { name: "Goal", text: `survive wave ${scene.goal}` },
      ],
    };
  }

  paint.legend = () => [
    { name: "your colony", draw: () => box(-11, -9, 22, 18, LAND) },
    { name: "the sea", draw: () => box(-11, -9, 22, 18, SEA) },
    { name: "mines", draw: mine },
    ...WEAPONS.map(({ name, draw }) => ({ name, draw })),
    { name: "firing now", draw: () => rounded(-11, -9, 22, 18, 4, INK, WHITE) },
    { name: "wall, half gone", draw: () => wall(-WALL_WIDTH / 2, -11, 22, 0.5) },
    { name: "pirate ship", draw: () => boat(false) },
    { name: "sunk ship", draw: () => boat(true) },
    { name: "hit", width: 66, draw: () => WEAPONS.forEach((w, i) => at(22 * i - 22, 0, 1, () => burst(w.colour))) },
    { name: "rams the wall", draw: () => burst(CORAL) },
    { name: "hull left", draw: () => hullBar(-11, 0, 22, { hull: 1, lost: [0, 0, 0] }) },
    ...WEAPONS.map(({ name }, i) => ({
      name: `damage by ${name}`,
      draw: () => hullBar(-11, 0, 22, { hull: 1, lost: [0, 0, 0].with(i, 1) }),
    })),
    { name: "a wave's hull", draw: () => stopped(-5, 10, 10, 20) },
    { name: "the part that reached the wall", draw: () => rammed(-5, 10, 10, 10) },
    { name: "the goal", draw: () => goalLine(0, -10, 10) },
  ];
  return paint;
})();
