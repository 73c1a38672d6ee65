version: 1
title: Settle the plain
track: beginner
kind: game
teaches: [bots, grids, planning]
statement: |
  Write a bot that builds an economy. You win when `view.Income` is at least 100 and
  a finished siphon, connected to your base, stands on the map's one deposit. You have
  150 seconds. For full marks, take at most three times as long as the reference bot,
  which needs about 40.

  `Play` is called once a second, which is every 10 ticks, and returns that second's
  commands, or none. They are carried out in order. One that breaks a rule is skipped,
  and the next `view.Refused` says why. Package variables last for the whole match.
  Grids are indexed `[y][x]`, and "within r" means `dx*dx + dy*dy <= r*r`.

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

  For example, the base and seven collectors that cover 13 cells each have an income of
  10 + 7*13 = 101.

  Some maps have a wall from north to south, 4 cells thick, between your base and the
  deposit. In one corner a creeper base fills a lake, which does not overflow in time to
  matter. Its fluid destroys whatever it touches. Your base cannot fly in this level.
  Each map is mirrored and changed a little by the seed, so read places from the view.
  Your bot has 50 million steps for a match, and 5 million for one call.

  Run `judge submit --replay match.html`, and open the page to watch your bot play.
reference: creeper.Match
rules: {emit_amount: 200}
game:
  goal: {win: tap, seconds: 150, income: 100}
  par: {bot: settler, percent: 300}
  map: {bumps: 10, scatter: 2}
limits: {steps: 50000000}
tests:
  - name: open ground
    points: 5
    count: 3
    game:
      map:
        terrain: |
          6666666666677777777644000000
          66666666666777777776440000C0
          6666666666667777666644000000
          6666666666666666666664440000
          6666666666666666666666444400
          6666666666666666666666664444
          6666666666666666666666666666
          666666B666666666666666666666
          6666666666666666666666666666
          6666666666666666666666666666
          6666666666666666666666666666
          6666666666666666666666D66666
          6666666666666666666666666666
          7766666666666666666666666666
          7777666666666666666666666666
          7777766666666666666666666666
  - name: behind the wall
    points: 5
    count: 3
    game:
      map:
        terrain: |
          6666666666666####66664000000
          6666666666666####666640000C0
          6666666666666####66664000000
          6666666666666####66666440000
          6666666666666####66666644400
          6666666666666####66666664444
          6666666666666####66666666666
          66666B6666666####66666666666
          6666666666666####66666666666
          6666666666666####66666666666
          6666666666666####66666666666
          6666666666666####666666D6666
          6666666666666####66666666666
          7766666666666####66666666666
          7777666666666####66666666666
          7777766666666####66666666666
hints:
  - A site waits until the network reaches it. So you can lay out your whole plan when `view.Second` is 0, and do nothing after that.
  - Collectors that are 4 cells apart are linked, and hardly overlap. Cover the map with such a grid, lined up with your base.
  - Across the wall, the grid has a gap of 8. Where the cell 4 to the east or the west is a wall, build a relay.
starter: |
  // Play is called once a second, and returns that second's commands.
  func Play(view View) []Command {
      var commands []Command
      // To build a collector 4 cells south of the base:
      //
      //  at := Point{view.Base.At.X, view.Base.At.Y + 4}
      //  commands = append(commands, Command{Do: "build", Kind: "collector", At: at})
      return commands
  }
solution: |
  func Play(view View) []Command {
      if view.Second > 0 {
          return nil // the whole plan is laid out at the start
      }
      base := view.Base.At
      commands := []Command{{Do: "build", Kind: "siphon", At: view.Deposits[0].At}}

      // A grid with a building on every fourth cell, lined up with the base.
      // Those on the base, on a wall or on the deposit are refused, which does no harm.
      for y := base.Y % 4; y < len(view.Terrain); y += 4 {
          row := view.Terrain[y]
          for x := base.X % 4; x < len(row); x += 4 {
              kind := "collector"
              if y == base.Y && (isWall(row, x-4) || isWall(row, x+4)) {
                  kind = "relay"
              }
              commands = append(commands, Command{Do: "build", Kind: kind, At: Point{x, y}})
          }
      }
      return commands
  }

  func isWall(row []int, x int) bool {
      return x >= 0 && x < len(row) && row[x] >= 10000
  }
mistakes:
  - says: An ordinary link reaches 4 cells, which is not across the wall. A relay's links reach 8.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          commands := []Command{{Do: "build", Kind: "siphon", At: view.Deposits[0].At}}
          for y := view.Base.At.Y % 4; y < len(view.Terrain); y += 4 {
              for x := view.Base.At.X % 4; x < len(view.Terrain[y]); x += 4 {
                  commands = append(commands, Command{Do: "build", Kind: "collector", At: Point{x, y}})
              }
          }
          return commands
      }
  - says: A site gets packets only when a chain of finished buildings, each within 4 of the next, leads to it from the base.
    code: |
      func Play(view View) []Command {
          if view.Second > 0 {
              return nil
          }
          return []Command{{Do: "build", Kind: "siphon", At: view.Deposits[0].At}}
      }
