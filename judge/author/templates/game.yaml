# A game level: the student's bot plays against a referee that is built in. Its
# id is the name of this file. The manual's page on each game lists its keys.
version: 1
title: Take the road
kind: game
teaches: [bots]

# Markdown. The signature and the given types are added below it.
statement: |
  The map is one road of 6 bases, and you start on a random one. Hold them all
  after 40 turns. In each turn, `Play` returns one action:

  - `Action{Do: "dig"}` adds a gem to `view.Hand`.
  - `Action{Do: "deploy", Gems: view.Hand[:1]}` takes the base where you stand,
    `view.Bases[0][view.X]`, if its team is `""`.
  - `Action{Do: "walk", Direction: "east"}` moves you to X+1, and `"west"` to X-1.

# The referee: gems.Match or creeper.Match.
reference: gems.Match

# Changes to the game's numbers. A solution to the usual rules may then fail.
rules: {beginner: true, bomb_percent: 0}

# The map, the opponents and the goal. A bot that misses the goal earns part of
# the points, measured against the built-in bot that is named under par.
game:
  map: |
    . . . . . .
  turns: 40
  opponents: [idle]
  goal: {bases: 6}
  par: settler

# A count is a number of matches, each with its own seed.
tests:
  - {name: the road, points: 6, count: 5}
  - name: less time
    points: 4
    count: 5
    hidden: true # left out of the students' edition
    game: {turns: 30} # overrides the level's

# A bot that wins. `judge level check` plays it, to show that the level can be passed.
solution: |
  func Play(view View) Action {
      for x, base := range view.Bases[0] {
          switch {
          case base.Team != "":
              continue
          case x < view.X:
              return Action{Do: "walk", Direction: "west"}
          case x > view.X:
              return Action{Do: "walk", Direction: "east"}
          case len(view.Hand) > 0:
              return Action{Do: "deploy", Gems: view.Hand[:1]}
          }
          break
      }
      return Action{Do: "dig"}
  }

# `judge hint` gives them one at a time.
hints:
  - Find the first base that is unowned, and walk to it.

# Bots that must lose.
mistakes:
  - says: Once a base is yours, walk on to the next.
    code: |
      func Play(view View) Action {
          if len(view.Hand) == 0 {
              return Action{Do: "dig"}
          }
          return Action{Do: "deploy", Gems: view.Hand[:1]}
      }
