version: 1
title: Escape the flood
track: advanced
kind: game
teaches: [bots, state, choosing under limits]
statement: |
  The fluid will reach your base within half a minute, which is too soon to build a
  defence. Write a bot that moves the base, and keeps it alive for 120 seconds.

  The base may be off the ground for only so long in all: 20 seconds on some maps, and 35
  on others. `view.AwayLeft` has the seconds that are left, and you lose if you take
  more. A loss earns up to half the marks, for the time that the base stands on the
  ground beyond that of a bot that does nothing.

  `Play` is called once a second, which is every 10 ticks, and returns that second's
  commands, or none. They are carried out in order. One that breaks a rule is skipped,
  and the next `view.Refused` says why. Package variables last for the whole match.
  Grids are indexed `[y][x]`, and "within r" means `dx*dx + dy*dy <= r*r`.

  **Flying**

  - `Command{Do: "land", At: p}` lifts the base, flies it to `p` and lands it. It takes 2
    seconds a cell, and a diagonal step is one cell: from `Point{0, 0}` to `Point{5, 3}`
    takes 10 seconds. With `"hover"` it stays in the air there.
  - `Command{Do: "orbit"}` takes the base off the map for at least 30 seconds. Once
    `view.OrbitLeft` is 0, `"land"` puts it down at once on any cell that is not a wall or
    a creeper base. Until then, `"land"` is refused.
  - In the air or in orbit the base is safe, but makes and sends no energy. If it lands in
    fluid, it is destroyed.
  - Repeating an order that the base is already following costs no time.

  **The fluid**

  - Each creeper base adds 2000 fluid to its cell every 5 ticks. Every 3 ticks the fluid
    takes one step, as in `creeper-flow`: it runs downhill, fills hollows and overflows.
  - Any depth of it destroys a building or a site at once. If that is your base, you lose.
  - It piles up around a creeper base, so even a summit is not safe within 8 of one.

  Every map has high ground that you can reach in time, and that stays dry to the end.
  You may build as in `creeper-hold`, but you do not need to.
  Each map is mirrored and changed a little by the seed, so read places from the view.
  Your bot has 50 million steps for a match, and 5 million for one call.

  Run `judge submit --replay match.html`, and open the page to watch your bot play.
reference: creeper.Match
game:
  goal: {win: survive, seconds: 120, away_seconds: 35}
  par: {bot: fugitive}
  map: {bumps: 10, scatter: 2}
limits: {steps: 50000000}
tests:
  - name: the next hill
    points: 3
    count: 2
    game:
      goal: {away_seconds: 20}
      map:
        terrain: |
          11111111111144441111111111111111
          11111111111444444411111111111111
          11111111111447774441111111111111
          11111111114477777441111111111151
          11111122214477777441111111115555
          11111222224477777441111111555555
          11111222222477774441111115559999
          1111222B222444444411111155599999
          00002222222144411111111155999999
          00002222221111111111111155999999
          00000022211111111111111115599999
          00000000011111111111111115599999
          00000000011111111111111115559999
          00C00000011111111111111111555995
          00000000011111111111111111155555
          00000000111111111111111111111555
  - name: the far shore
    points: 3
    count: 2
    game:
      map:
        terrain: |
          11111111111113311111111111114444
          11111111111133333111111111144444
          11111111111333333311111111448888
          11111111111333333311111114448888
          11111222111133333311111144488888
          11112222211133333111111144488888
          11122222211113111111111144488888
          111222B2221111111111111144448888
          00022222221111111111111111444888
          00022222211111111111111111144484
          00000022011111111111111111114444
          00000000011111111111111111111141
          00000000011111111111111111111111
          00C00000011111111C11111111111111
          00000000011111111111111111111111
          00000000111111111111111111111111
  - name: the volcano
    points: 4
    count: 2
    game:
      map:
        terrain: |
          11111111111111111111111111111111
          11111111111111111111111111111111
          11222222111111444411111111111111
          12222222114444444444111111111111
          22222222144444444444411111111111
          2222B222144477777744441111111111
          22222222144477999774444111111111
          11222222144479999977444111111111
          112222211444799C9977444111111111
          11122111144479999774444111111113
          11111111144477999744441111113333
          11111111114447777744411111133377
          11111111114444477444111111337777
          11111111111444444441111111337777
          1C111111111144444411111111337777
          11111111111111111111111113377777
hints:
  - Decide at second 0. Of the cells that you can reach in time, and that are not near a creeper base, choose the highest.
  - Hovering takes 2 seconds times the larger of the distances in x and in y. With 30 seconds or more to spend, orbit reaches every cell.
  - In orbit, return no command until `view.OrbitLeft` is 0. Then land.
solution: |
  func Play(view View) []Command {
      base := view.Base
      if view.Second > 0 && (base.Mode != "orbiting" || view.OrbitLeft > 0) {
          return nil // on its way, or there already
      }
      anywhere := base.Mode == "orbiting" || view.AwayLeft >= 30
      refuge, highest := base.At, -1
      for y, row := range view.Terrain {
          for x, height := range row {
              p := Point{x, y}
              if height > highest && (anywhere || canHover(view, p)) && !nearCreeper(view, p) {
                  refuge, highest = p, height
              }
          }
      }
      if base.Mode == "landed" && !canHover(view, refuge) {
          return []Command{{Do: "orbit"}}
      }
      return []Command{{Do: "land", At: refuge}}
  }

  // canHover reports whether the base can fly to p in the time that it has left.
  func canHover(view View, p Point) bool {
      dx, dy := p.X-view.Base.At.X, p.Y-view.Base.At.Y
      return 2*max(dx, -dx, dy, -dy) <= view.AwayLeft
  }

  func nearCreeper(view View, p Point) bool {
      for _, c := range view.CreeperBases {
          if dx, dy := p.X-c.X, p.Y-c.Y; dx*dx+dy*dy <= 8*8 {
              return true
          }
      }
      return false
  }
mistakes:
  - says: Hovering takes 2 seconds a cell. Compare that with view.AwayLeft, and choose a nearer hill or go through orbit.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          var top Point
          for y, row := range view.Terrain {
              for x, height := range row {
                  if height > view.Terrain[top.Y][top.X] {
                      top = Point{x, y}
                  }
              }
          }
          return []Command{{Do: "land", At: top}}
      }
  - says: Orbit takes at least 30 seconds. When view.AwayLeft is less than that, the base has to hover.
    code: |
      func Play(view View) []Command {
          if view.Second == 0 {
              return []Command{{Do: "orbit"}}
          }
          if view.Base.Mode != "orbiting" || view.OrbitLeft > 0 {
              return nil
          }
          var top Point
          for y, row := range view.Terrain {
              for x, height := range row {
                  if height > view.Terrain[top.Y][top.X] {
                      top = Point{x, y}
                  }
              }
          }
          return []Command{{Do: "land", At: top}}
      }
