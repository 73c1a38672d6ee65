version: 1
title: Hold the hill
track: advanced
kind: game
teaches: [bots, budgets, priorities]
statement: |
  Your base stands on a hill, and the fluid is rising. Write a bot that keeps the base
  alive for 180 seconds. The base cannot fly in this level. A loss earns up to half the
  marks, for the time that you last beyond a bot that does nothing.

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
    quickest way, even when it is full, and are lost if it is cut.

  | Kind | Packets | What it does |
  |---|---|---|
  | collector | 10 | Makes 1 energy a tick for each cell within 2 that is as high as its own: 13 on flat ground. A cell counts once. |
  | relay | 20 | A link with a relay, or its site, at either end reaches 8, and carries twice as many packets twice as fast. |
  | reactor | 80 | Makes 50 energy a tick. |
  | siphon | 30 | On a deposit, pays for every packet until the deposit's `Reserve` is gone. |
  | tank | 50 | Shoots the fluid; see below. |
  | nullifier | 60 | 60 s after it is finished, if it still stands, destroys every creeper base within 6. |

  For example, the base and three collectors that cover 13 cells each make 49 energy a
  tick. That builds a tank in about 10 seconds, or keeps two firing.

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

  On one hill the ground is too broken for collectors to pay. On another the flood comes
  early, but there is a deposit beside the base.
  Each map is mirrored and changed a little by the seed, so read places from the view.
  Your bot has 100 million steps for a match, and 10 million for one call.

  Run `judge submit --replay match.html`, and open the page to watch your bot play.
reference: creeper.Match
game:
  goal: {win: survive, seconds: 180}
  par: {bot: defender}
  map: {bumps: 10, scatter: 2, reserve: 400}
limits: {steps: 100000000}
tests:
  - name: rising water
    points: 4
    count: 2
    game:
      map:
        terrain: |
          2222222233332222222222200000
          2222233333333322222222000000
          2233333344433332222220000000
          2333344444444333322220000C00
          3334444444444443332200000000
          3344444444444444333200000000
          3344444444444444433320000000
          3344444444444444443320000000
          3344444444444444443322000000
          334444444B444444433222222222
          2334444444444444433222222222
          2334444444444444332222221122
          2234444444444444332222111111
          2233444444444443322211111111
          2233444444444443322111111111
          223344444444443322211111C111
          2223334444444333222211111111
          2222333333333332222211111111
  - name: broken ground
    points: 3
    count: 2
    game:
      map:
        terrain: |
          0000000111112222111111111111
          0000000011222222221111111111
          00C0000022222222222111111111
          0000000222228956222211111111
          0000002222895678952222111111
          0000002229567895678222211111
          0000012226789567895622221111
          1101112278956789567892222111
          1111112295678956789567222111
          11111122278956B8956789222111
          1111112229567895678952222111
          1111112226789567895672220001
          1111112228956789567822200000
          1111112225678956789222200000
          1111112227895678952222000000
          1111111222567895222220000C00
          111C111222222222222210000000
          1111111122222222221110000000
  - name: an early flood
    points: 3
    count: 2
    game:
      map:
        terrain: |
          0000002222222222222222000000
          0000000222233332222222000000
          00C0000222333333222222000C00
          0000000223335533322222000000
          0000002233355555333222000000
          0000022333555555533322000000
          0000223335555555553332200000
          2222233355555555555333222222
          2222233355555555555533222222
          2222233555555555555533222222
          2222233555555B55555533322222
          222223355555D555555533222222
          2222233555555555555533221112
          2222233355555555555533211111
          2222233355555555555333111111
          2222223335555555553333111111
          2222223333555333333331111C11
          2222222333333333333221111111
hints:
  - Energy comes first. Packets are shared equally, so ten sites at once finish ten times later than one.
  - A few tanks in a ring, 3 cells from the base, can keep the whole hilltop dry. Add one whenever your income could feed it.
  - Before you build a collector, count the cells that it would cover. If there are only one or two, save up for a reactor.
  - If there is a deposit, build its siphon first. It pays for your first tanks.
solution: |
  // Where to build, as steps from the base, in order of choice.
  var spots = map[string][]Point{
      "collector": {{2, 2}, {-2, -2}, {2, -2}, {-2, 2}, {5, 0}, {-5, 0}, {0, 5}, {0, -5}},
      "reactor":   {{1, 0}, {-1, 0}, {0, 1}, {0, -1}},
      "tank":      {{3, 0}, {-3, 0}, {0, 3}, {0, -3}, {3, 2}, {-3, -2}, {-2, 3}, {2, -3}},
  }

  func Play(view View) []Command {
      taken := map[Point]bool{}
      tanks, sites := 0, 0
      for _, b := range view.Buildings {
          taken[b.At] = true
          if b.Kind == "tank" {
              tanks++
          }
          if b.Connected && !b.Built {
              sites++
          }
      }
      rich := view.Income >= 50+20*tanks
      for _, deposit := range view.Deposits {
          if !taken[deposit.At] && dry(view, deposit.At) {
              return []Command{{Do: "build", Kind: "siphon", At: deposit.At}}
          }
          rich = rich || tanks < 3 && deposit.Reserve > 0
      }
      if sites > 0 {
          return nil // one thing at a time
      }
      wanted := []string{"collector", "reactor"}
      if rich {
          wanted = []string{"tank"}
      }
      for _, kind := range wanted {
          for _, spot := range spots[kind] {
              p := Point{view.Base.At.X + spot.X, view.Base.At.Y + spot.Y}
              if !taken[p] && dry(view, p) && (kind != "collector" || covered(view, p) > 2) {
                  return []Command{{Do: "build", Kind: kind, At: p}}
              }
          }
      }
      return nil
  }

  func onMap(view View, p Point) bool {
      return p.Y >= 0 && p.Y < len(view.Terrain) && p.X >= 0 && p.X < len(view.Terrain[0])
  }

  func dry(view View, p Point) bool { return onMap(view, p) && view.Fluid[p.Y][p.X] == 0 }

  // covered counts the cells that a collector at p would cover.
  func covered(view View, p Point) int {
      cells := 0
      for dy := -2; dy <= 2; dy++ {
          for dx := -2; dx <= 2; dx++ {
              q := Point{p.X + dx, p.Y + dy}
              if dx*dx+dy*dy <= 4 && onMap(view, q) && view.Terrain[q.Y][q.X] == view.Terrain[p.Y][p.X] {
                  cells++
              }
          }
      }
      return cells
  }
mistakes:
  - says: The base alone makes a packet a second, which cannot build tanks in time, let alone feed them. Build an economy first.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          var commands []Command
          for _, spot := range []Point{{3, 0}, {-3, 0}, {0, 3}, {0, -3}} {
              at := Point{view.Base.At.X + spot.X, view.Base.At.Y + spot.Y}
              commands = append(commands, Command{Do: "build", Kind: "tank", At: at})
          }
          return commands
      }
  - says: In this level the base cannot leave the ground. Keep the fluid away with tanks.
    code: |
      func Play(view View) []Command {
          return []Command{{Do: "orbit"}}
      }
