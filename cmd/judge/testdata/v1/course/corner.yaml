kind: game
statement: Hold two bases.
reference: gems.Match
rules: {bomb_percent: 0}
game: {map: ". . .\n. . .\n. . 3+4", turns: 10, opponents: [idle], goal: {bases: 2}, par: settler}
tests: [{name: corner, points: 1, count: 1}]
