version: 1
title: Conquest
track: advanced
kind: game
teaches: [bots, strategy, bottlenecks]
statement: |
  This is the whole game. Write a bot that destroys all three creeper bases within 480
  seconds. For full marks, take at most 1.75 times as long as the reference bot, which
  needs about 230. A loss earns a sixth of the marks for each creeper base destroyed.

  `Play` is called once a second, which is every 10 ticks, and returns that second's
  commands, or none. They are carried out in order. One that breaks a rule is skipped,
  and the next `view.Refused` says why. Package variables last for the whole match.
  Grids are indexed `[y][x]`, and "within r" means `dx*dx + dy*dy <= r*r`.

  **Building**

  - `Command{Do: "build", Kind: "collector", At: p}` lays out a site. The cell must be
    empty, dry and not a wall, which is terrain 10000 high. Only a siphon goes on a
    deposit. You may have 150 buildings.
  - A site is finished when its cost has arrived from the base, in packets of 100
    energy. The base makes 10 energy a tick, which is a packet a second, and stores up
    to 3000. It starts full. All who need packets get equal shares.
  - Packets travel along links. Buildings within 4 of each other are linked, even over
    a wall: `Point{0, 0}` reaches `Point{4, 0}`, but not `Point{3, 3}`. Only finished
    buildings pass packets on. A site that is out of reach waits until it is not, and
    a building makes energy only while it is connected.
  - A link admits 1 packet a tick, and a packet takes 2 ticks a cell. Packets take the
    quickest way, even when it is full, and are lost if it is cut. So all that lies
    behind one ordinary link shares 10 packets a second, however full the store is: that
    keeps five tanks firing, and no more.

  | Kind | Packets | What it does |
  |---|---|---|
  | collector | 10 | Makes 1 energy a tick for each cell within 2 that is as high as its own: 13 on flat ground. A cell counts once. |
  | relay | 20 | A link with a relay, or its site, at either end reaches 8, and carries twice as many packets twice as fast. |
  | reactor | 80 | Makes 50 energy a tick. |
  | siphon | 30 | On a deposit, pays for every packet until the deposit's `Reserve` is gone. |
  | tank | 50 | Shoots the fluid; see below. |
  | nullifier | 60 | 60 s after it is finished, if it still stands, destroys every creeper base within 6. |

  For example, a nullifier at `Point{20, 10}` that is finished at 100 s destroys a creeper
  base at `Point{26, 10}` at 160 s, provided that no fluid touches it in between.

  **The fluid and the tanks**

  - Each creeper base adds 2000 fluid to its cell every 5 ticks. Every 3 ticks the fluid
    takes one step, as in `creeper-flow`: it runs downhill, fills hollows and overflows.
  - Any depth of it destroys a building or a site at once. If that is your base, you lose.
  - A finished tank has 100 health, and loses 1 for every 2 ticks that it stands in fluid.
  - It starts with no ammunition, gains 1 a packet and holds 10. Every 5 ticks it fires
    1, automatically, at the nearest fluid within 6. That removes up to 400 from each cell
    within 2 of the target. So a busy tank uses 20 energy a tick.
  - `Command{Do: "land", ID: tank.ID, At: p}` flies a tank to `p`, 2 cells a second,
    diagonals included, and lands it once the cell is empty. With `"hover"` it stays
    in the air. There it is safe and keeps its ammunition, but has no links and cannot fire.

  **Moving the base**

  You should not need to, but the base may be off the ground for 60 seconds in all, and
  `view.AwayLeft` counts them down. Any longer loses.

  - `Command{Do: "land", At: p}` lifts the base, flies it to `p` and lands it. It takes 2
    seconds a cell, and a diagonal step is one cell: from `Point{0, 0}` to `Point{5, 3}`
    takes 10 seconds. With `"hover"` it stays in the air there.
  - `Command{Do: "orbit"}` takes the base off the map for at least 30 seconds. Once
    `view.OrbitLeft` is 0, `"land"` puts it down at once on any cell that is not a wall or
    a creeper base. Until then, `"land"` is refused.
  - In the air or in orbit the base is safe, but makes and sends no energy. If it lands in
    fluid, it is destroyed.
  - Repeating an order that the base is already following costs no time.

  Each map is mirrored and changed a little by the seed, so read places from the view.
  Your bot has 400 million steps for a match, and 40 million for one call. That is enough
  to look at every cell several times each second.

  Run `judge submit --replay match.html`, and open the page to watch your bot play.
reference: creeper.Match
game:
  goal: {win: conquer, seconds: 480, away_seconds: 60}
  par: {bot: conqueror, percent: 175}
  map: {bumps: 10, scatter: 2, reserve: 400}
limits: {steps: 400000000}
tests:
  - name: three creeper bases
    points: 10
    count: 2
    game:
      map:
        terrain: |
          66666644444422222444444442000000
          66666666444444422444444440000000
          66666666666444442244442200000000
          6666666666664444422222220000C000
          66666666666666444222222220000000
          66666666666666444422222220000000
          666D6666666666644422222222000000
          66666666666666644421122222200000
          66666666666666644211111222222222
          66666666666666644111111122222222
          66666B666666664441111C1122222222
          66666666666666442111111122222222
          66666666666666442211111222222000
          66666666666664422221222222200000
          66666666666664422222222222000000
          66666666666664422222222220000000
          66666666666644222222222220000C00
          66666666666644222224422220000000
          66666666666444222444442222000000
          66666666664442224444444222200000
hints:
  - Grow a grid of collectors, 3 cells apart, onto every cell that is dry. When the tanks clear new ground, the grid follows them.
  - Build a tank at the front whenever your income could feed one more. A tank whose ammunition stays full has nothing to shoot at, so fly it forward.
  - If the store is full and yet the front gets no packets, a link is the bottleneck. Make every fourth building of the grid a relay.
  - Lay out a nullifier as soon as there is dry ground within 6 of a creeper base, and lay it out again if it is destroyed.
solution: |
  // What the bot knows in this turn.
  var (
      now      View
      commands []Command
      taken    map[Point]bool
      posts    []Point // the base, and its working collectors and relays
      front    []Point // free cells beside the posts that have fluid near
      sites    int     // unfinished, and connected
  )

  func Play(view View) []Command {
      if view.Second%2 == 1 {
          return nil
      }
      now, commands, sites = view, nil, 0
      taken = map[Point]bool{view.Base.At: true}
      posts = []Point{view.Base.At}

      var nullifiers []Point
      var idle []Building
      tanks := 0
      for _, b := range view.Buildings {
          taken[b.Goal] = true
          if b.Connected && !b.Built {
              sites++
          }
          switch b.Kind {
          case "nullifier":
              nullifiers = append(nullifiers, b.At)
          case "collector", "relay":
              if b.Built && b.Connected {
                  posts = append(posts, b.At)
              }
          case "tank":
              tanks++
              if b.Built && b.Mode == "landed" && (!b.Connected || b.Ammo == 10 && !fluidAt(b.At, 4)) {
                  idle = append(idle, b)
              }
          }
      }
      findFront()

      for _, deposit := range view.Deposits {
          if free(deposit.At) {
              build("siphon", deposit.At)
          }
      }
      for _, target := range view.CreeperBases {
          nullifiers = nullify(target, nullifiers)
      }
      for _, tank := range idle {
          if p, ok := claimFront(tank.At); ok {
              commands = append(commands, Command{Do: "land", ID: tank.ID, At: p})
          }
      }
      most := 2 + view.Income/50
      if sites < most && view.Income >= 90+15*tanks {
          if p, ok := claimFront(view.Base.At); ok {
              build("tank", p)
          }
      }
      expand(most)
      return commands
  }

  func findFront() {
      front = nil
      for _, post := range posts {
          if !fluidAt(post, 4) {
              continue
          }
          for _, p := range around(post, 1) {
              if free(p) {
                  front = append(front, p)
                  break
              }
          }
      }
  }

  // claimFront takes the place at the front that is nearest to p.
  func claimFront(p Point) (nearest Point, found bool) {
      for _, f := range front {
          if !taken[f] && (!found || squared(p, f) < squared(p, nearest)) {
              nearest, found = f, true
          }
      }
      if found {
          taken[nearest] = true
      }
      return nearest, found
  }

  // nullify lays out a nullifier for a creeper base that has none in range.
  func nullify(target Point, nullifiers []Point) []Point {
      for _, n := range nullifiers {
          if squared(n, target) <= 6*6 {
              return nullifiers
          }
      }
      for _, post := range posts {
          if squared(post, target) > 8*8 {
              continue
          }
          for _, p := range around(post, 2) {
              if squared(p, target) <= 6*6 && free(p) && !fluidAt(p, 1) {
                  build("nullifier", p)
                  return append(nullifiers, p)
              }
          }
      }
      return nullifiers
  }

  // expand grows the grid of posts. Every fourth is a relay, so that the front is not starved.
  func expand(most int) {
      for _, post := range posts {
          for _, p := range around(post, 3) {
              if sites >= most {
                  return
              }
              if taken[p] || !free(p) || fluidAt(p, 1) {
                  continue
              }
              if (p.X-now.Base.At.X)%2 != 0 && (p.Y-now.Base.At.Y)%2 != 0 {
                  build("relay", p)
              } else {
                  build("collector", p)
              }
          }
      }
  }

  func build(kind string, at Point) {
      commands = append(commands, Command{Do: "build", Kind: kind, At: at})
      taken[at] = true
      sites++
  }

  func free(p Point) bool { return depth(p.X, p.Y) == 0 && !taken[p] }

  // fluidAt reports whether there is fluid at a distance from p, in any of the four directions.
  func fluidAt(p Point, d int) bool {
      return depth(p.X, p.Y-d) > 0 || depth(p.X+d, p.Y) > 0 || depth(p.X, p.Y+d) > 0 || depth(p.X-d, p.Y) > 0
  }

  // depth returns the fluid on a cell, or -1 off the map.
  func depth(x, y int) int {
      if y < 0 || y >= len(now.Fluid) || x < 0 || x >= len(now.Fluid[y]) {
          return -1
      }
      return now.Fluid[y][x]
  }

  func around(p Point, d int) [4]Point {
      return [4]Point{{p.X, p.Y - d}, {p.X + d, p.Y}, {p.X, p.Y + d}, {p.X - d, p.Y}}
  }

  func squared(a, b Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }
mistakes:
  - says: A nullifier needs 60 packets, and then 60 seconds on dry ground. Bring your network to it, and tanks to guard it.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          var commands []Command
          for _, target := range view.CreeperBases {
              commands = append(commands, Command{Do: "build", Kind: "nullifier", At: Point{target.X, target.Y + 1}})
          }
          return commands
      }
  - says: Energy alone does not stop the fluid. Spend it on tanks, which clear the ground towards the creeper bases.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          var commands []Command
          for y := view.Base.At.Y % 4; y < len(view.Terrain); y += 4 {
              for x := view.Base.At.X % 4; x < len(view.Terrain[y]); x += 4 {
                  commands = append(commands, Command{Do: "build", Kind: "collector", At: Point{x, y}})
              }
          }
          return commands
      }
