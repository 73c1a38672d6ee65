version: 1
title: The back door
track: advanced
kind: game
teaches: [bots, state machines, timing]
statement: |
  The creeper bases lie behind a wall that no link can cross, and the way round is
  too long to fight through. But tanks can fly. Write a bot that destroys every
  creeper base in time: one within 200 seconds, or on the larger map two within 260.
  For full marks, take at most twice as long as the reference bot, which needs about
  90 and 130. A loss earns a quarter of the marks if it destroys one base of two.

  `Play` is called once a second, which is every 10 ticks, and returns that second's
  commands, or none. They are carried out in order. One that breaks a rule is skipped,
  and the next `view.Refused` says why. Package variables last for the whole match.
  Grids are indexed `[y][x]`, and "within r" means `dx*dx + dy*dy <= r*r`.

  **The raid**

  - In this level, a shot that **leaves a creeper base's cell dry** destroys that base.
  - Every 5 ticks a landed tank fires 1 ammunition, automatically, at the nearest fluid
    within 6, which may be on its own cell. That removes up to 400 from each cell within
    2 of the target. So a tank that stands in fluid within 2 of a creeper base hits it.
  - Each creeper base adds 2000 to its cell every 5 ticks, and the fluid around it flows
    back into any hole. The longer you wait, the deeper it gets.
  - A tank holds 10 ammunition. It starts with none, and gains 1 for each packet, so it
    is reloaded only while it is `Connected` to your base.
  - `Command{Do: "land", ID: tank.ID, At: p}` flies a finished tank to `p`, 2 cells a
    second, diagonals included, over walls and fluid. It lands once no other building has
    the cell, which may be wet, but not a wall or a creeper base. With `"hover"` it stays
    in the air. There it is safe and keeps its ammunition, but has no links and cannot fire.
  - A tank has 100 health, and loses 1 for every 2 ticks that it stands in fluid.

  For example, a creeper base lies under 6000. One tank's 10 shots remove 4000 from its
  cell in 5 seconds, and the hole fills as fast. Eight tanks remove 3200 with each volley.

  **Building**

  - `Command{Do: "build", Kind: "tank", At: p}` lays out a site. The cell must be empty,
    dry and not a wall, which is terrain 10000 high. You may have 150 buildings.
  - A site is finished when its cost has arrived from the base, in packets of 100
    energy. The base makes 10 energy a tick, which is a packet a second, and stores up
    to 3000. It starts full. All who need packets get equal shares.
  - Packets travel along links, 1 a tick on each. Buildings within 4 of each other are
    linked. Only finished buildings pass packets on, and a building makes energy only
    while it is connected.
  - Any depth of fluid destroys a building or a site at once. If that is your base, you
    lose. The base cannot fly in this level. The ground within 4 of it is high and dry.

  | Kind | Packets | What it does |
  |---|---|---|
  | collector | 10 | Makes 1 energy a tick for each cell within 2 that is as high as its own: 13 on flat ground. A cell counts once. |
  | relay | 20 | A link with a relay, or its site, at either end reaches 8, and carries twice as many packets twice as fast. |
  | reactor | 80 | Makes 50 energy a tick. |
  | tank | 50 | Shoots the fluid. |
  | nullifier | 60 | 60 s after it is finished, if it still stands, destroys every creeper base within 6. |

  Each map is mirrored and changed a little by the seed, so read places from the view.
  Your bot has 200 million steps for a match, and 20 million for one call.

  Run `judge submit --replay match.html`, and open the page to watch your bot play.
reference: creeper.Match
rules: {raids: true}
game:
  goal: {win: conquer, seconds: 200}
  par: {bot: raider, percent: 200}
  map: {rise: 8, bumps: 6, scatter: 1}
limits: {steps: 200000000}
tests:
  - name: one fort
    points: 4
    count: 2
    game:
      map:
        terrain: |
          99999999999#########2222222222111111
          99999999999#########2222222221100001
          99999999999#########2222222221000000
          99999999999#########222222222100C000
          99999999999#########2222222221000000
          99999B99999#########2222222221100001
          99999999999#########2222222222111111
          99999999999#########2222222222222222
          99999999999#########2222222222222222
          99999999999#########1122222222222222
          99999999999#########1112222222222222
          ######666###########1111############
          ######333###########1111############
          ######000000000000000000############
          ######000000000000000000############
  - name: two forts
    points: 6
    count: 2
    game:
      goal: {seconds: 260}
      map:
        terrain: |
          99999999999#########2222222222111111
          99999999999#########2222222222111111
          99999999999#########2222222222110000
          99999999999#########222222222210C000
          99999999999#########2222222222110000
          99999B99999#########2222222222211111
          99999999999#########1111111222222222
          99999999999#########1111111#########
          99999999999#########1111111#########
          99999999999#########1111111#########
          99999999999#########1111111#########
          ######666###########1111111222222222
          ######333###########1111112222211111
          ######000000000000000011122222110000
          ######00000000000000001112222210C000
          ####################2222222222110000
          ####################2222222222111111
          ####################2222222222111111
hints:
  - Energy comes first. Eight collectors in a square around the base, 4 cells apart, pay for a tank every six seconds.
  - Build your tanks beside the base, one at a time, and leave them there until each has 10 ammunition.
  - Tanks that arrive one by one only make holes that fill again. Wait for about eight, and in one turn send each to its own cell within 2 of the creeper base.
  - A tank that has fired its last shot drowns in 15 seconds. Fly it home, and the same party can raid the second fort.
solution: |
  const party = 8 // tanks

  func Play(view View) []Command {
      var commands []Command
      home := view.Base.At
      if view.Second == 0 {
          for dy := -4; dy <= 4; dy += 4 {
              for dx := -4; dx <= 4; dx += 4 {
                  if dx != 0 || dy != 0 {
                      commands = append(commands, Command{Do: "build", Kind: "collector", At: Point{home.X + dx, home.Y + dy}})
                  }
              }
          }
          return commands
      }

      var loaded, spent []Building
      tanks, building := 0, false
      for _, b := range view.Buildings {
          if b.Connected && !b.Built {
              building = true
          }
          if b.Kind != "tank" {
              continue
          }
          tanks++
          if b.Connected && b.Ammo == 10 {
              loaded = append(loaded, b)
          } else if b.Built && b.Mode == "landed" && !b.Connected && b.Ammo == 0 {
              spent = append(spent, b)
          }
      }

      camp := freeCells(view, home)
      switch {
      case len(loaded) >= party:
          return landAll(loaded, freeCells(view, view.CreeperBases[0]))
      case len(spent) == 0 && tanks < party && !building:
          return []Command{{Do: "build", Kind: "tank", At: camp[0]}}
      }
      return landAll(spent, camp)
  }

  // freeCells returns the cells within 2 of centre that nothing stands on or is flying to.
  func freeCells(view View, centre Point) []Point {
      taken := map[Point]bool{centre: true}
      for _, b := range view.Buildings {
          taken[b.Goal] = true
      }
      var cells []Point
      for dy := -2; dy <= 2; dy++ {
          for dx := -2; dx <= 2; dx++ {
              if p := (Point{centre.X + dx, centre.Y + dy}); dx*dx+dy*dy <= 2*2 && !taken[p] {
                  cells = append(cells, p)
              }
          }
      }
      return cells
  }

  // landAll sends each tank to a cell of its own.
  func landAll(tanks []Building, cells []Point) []Command {
      var commands []Command
      for i := range min(len(tanks), len(cells)) {
          commands = append(commands, Command{Do: "land", ID: tanks[i].ID, At: cells[i]})
      }
      return commands
  }
mistakes:
  - says: One tank's ten shots make a hole that fills at once. Wait at home until about eight are loaded, and send them together.
    code: |
      func Play(view View) []Command {
          var commands []Command
          home := view.Base.At
          if view.Second == 0 {
              for dy := -4; dy <= 4; dy += 4 {
                  for dx := -4; dx <= 4; dx += 4 {
                      if dx != 0 || dy != 0 {
                          commands = append(commands, Command{Do: "build", Kind: "collector", At: Point{home.X + dx, home.Y + dy}})
                      }
                  }
              }
              return commands
          }
          target := view.CreeperBases[0]
          for _, b := range view.Buildings {
              if b.Kind == "tank" && b.Connected && b.Ammo == 10 {
                  commands = append(commands, Command{Do: "land", ID: b.ID, At: Point{target.X + 1, target.Y}})
              }
          }
          return append(commands, Command{Do: "build", Kind: "tank", At: Point{home.X + 1, home.Y}})
      }
  - says: A nullifier needs 60 packets and dry ground, and your network cannot get there in time. Send loaded tanks instead.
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
  - says: Tanks cannot be built beside a creeper base, since no packet gets there. Build and load them at home, and fly them over.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          var commands []Command
          target := view.CreeperBases[0]
          for _, step := range []Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
              commands = append(commands, Command{Do: "build", Kind: "tank", At: Point{target.X + step.X, target.Y + step.Y}})
          }
          return commands
      }
