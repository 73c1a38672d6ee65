// Finding a way for each arrow: along a grid, around text and boxes, and apart from the other arrows.

const pitch = 6; // of the grid, in pixels

// What a way costs, in lengths of one free square. The cost of arriving goes by heading, so that the left side of a box is preferred.
const costs = { turn: 5, frame: 3, text: 40, beside: 9, across: 3, arrival: [0, 6, 8, 20] };

// The most squares that are looked at for one arrow, and for all. Past either, an arrow takes the direct way.
const [searchForOne, searchForAll] = [40000, 200000];

// Rightwards, downwards, leftwards and upwards. An odd index is upright.
const headings = [[1, 0], [0, 1], [-1, 0], [0, -1]];

const square = (pixels) => Math.round(pixels / pitch);

// A Queue gives back its cheapest entry first. Costs are whole, and none is less than the last that was taken.
class Queue {
  buckets = [];
  least = 0;

  add(cost, entry) {
    (this.buckets[Math.max(cost, this.least)] ??= []).push(entry);
  }

  take() {
    while (this.least < this.buckets.length && !this.buckets[this.least]?.length) this.least++;
    return this.buckets[this.least]?.pop();
  }
}

class Grid {
  searched = 0;

  constructor(width, height) {
    this.columns = square(width);
    this.rows = square(height);
    this.tolls = new Uint8Array(this.columns * this.rows);
    this.taken = [new Map(), new Map()]; // by whom each square is, level and upright
  }

  // charge makes it cost more to pass through a box.
  charge(box, toll) {
    const clearance = 3;
    const span = (from, to, most) => [Math.max(Math.ceil((from - clearance) / pitch), 0), Math.min(Math.floor((to + clearance) / pitch) + 1, most)];
    const [[left, right], [top, bottom]] = [span(box.left, box.right, this.columns), span(box.top, box.bottom, this.rows)];
    for (let y = top; y < bottom; y++) this.tolls.fill(toll, y * this.columns + left, y * this.columns + right);
  }

  // stepCost is that of entering a square. Arrows of one owner may run together.
  stepCost(x, y, heading, owner) {
    const at = y * this.columns + x;
    const isOthers = (axis) => (this.taken[axis].get(at) ?? owner) !== owner;
    return 1 + this.tolls[at] + (isOthers(heading % 2) ? costs.beside : 0) + (isOthers(1 - (heading % 2)) ? costs.across : 0);
  }

  // route returns the corners of a way that leaves a point rightwards and ends on a side of a box.
  route(from, box, owner) {
    const end = this.search(from, box, owner);
    if (!end) return [from, { x: box.left - 12, y: from.y }, { x: box.left - 12, y: box.top + 8 }, { x: box.left, y: box.top + 8 }];
    const corners = [];
    for (let way = end, after; way; after = way, way = way.before) {
      this.taken[way.heading % 2].set(way.y * this.columns + way.x, owner);
      if (way.heading !== after?.heading) corners.unshift({ x: way.x * pitch, y: way.y * pitch });
    }
    const [axis, edge] = [["x", box.left - 1], ["y", box.top - 1], ["x", box.right + 1], ["y", box.bottom + 1]][end.heading];
    corners[0].y = from.y;
    corners.at(-1)[axis] = edge;
    return [from, ...corners];
  }

  // search is A*. It returns the last of a chain of squares, from which the box is straight ahead.
  search(from, box, owner) {
    const away = (x, y) => Math.max(square(box.left) - x, 0, x - square(box.right)) + Math.max(square(box.top) - y, 0, y - square(box.bottom));
    const [queue, seen] = [new Queue(), new Uint8Array(4 * this.tolls.length)];
    const limit = Math.min(this.searched + searchForOne, searchForAll);
    queue.add(0, { x: square(from.x), y: square(from.y), heading: 0, cost: 0 });
    for (let way; (way = queue.take()) && this.searched < limit; ) {
      if (way.arrived) return way;
      const key = (way.y * this.columns + way.x) * 4 + way.heading;
      if (seen[key]) continue;
      seen[key] = 1;
      this.searched++;
      headings.forEach(([dx, dy], heading) => {
        const [x, y, turns] = [way.x + dx, way.y + dy, heading !== way.heading];
        if (x < 0 || y < 0 || x >= this.columns || y >= this.rows || heading === (way.heading + 2) % 4 || (turns && !way.before)) return;
        const arrived = faces(way, heading, box);
        if (!arrived && seen[(y * this.columns + x) * 4 + heading]) return;
        const cost = way.cost + (turns ? costs.turn : 0) + (arrived ? costs.arrival[heading] : this.stepCost(x, y, heading, owner));
        queue.add(cost + away(x, y), { x, y, heading, cost, arrived, before: way });
      });
    }
  }
}

// faces reports whether a box is straight ahead of a square, with just enough room for an arrow's head.
function faces(at, heading, box) {
  const [head, corner] = [9, 4];
  const [x, y] = [at.x * pitch, at.y * pitch];
  const gap = heading % 2 ? (heading === 1 ? box.top - y : y - box.bottom) : heading === 0 ? box.left - x : x - box.right;
  const isLevelWith = heading % 2 ? x >= box.left + corner && x <= box.right - corner : y >= box.top + corner && y <= box.bottom - corner;
  return isLevelWith && gap >= head && gap < head + pitch;
}

