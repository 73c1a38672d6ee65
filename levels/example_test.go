package levels_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/judge/judge/levels"
)

func ExampleParse() {
	level, err := levels.Parse("course/double.yaml", `
title: Double
statement: Return twice n.
reference: func Double(n int) int { return 2 * n }
tests:
  - {name: small, points: 4, inputs: {n: 0..9}}
  - {name: large, points: 6, inputs: {n: 10..1000}, hidden: true}
`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s is a %s level worth %d points\n", level.ID, level.Kind, level.Points())
	for _, group := range level.Groups {
		fmt.Printf("%s: %d cases, hidden: %t\n", group.Name, group.Count, group.Hidden)
	}
	// Output:
	// double is a function level worth 10 points
	// small: 100 cases, hidden: false
	// large: 100 cases, hidden: true
}

// The error lists every problem in the file, each with its position.
func ExampleProblems() {
	_, err := levels.Parse("double.yaml", `titel: Double
reference: func Double(n int) int { return 2 * n }
tests: [{points: 2.5}]
`)
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		for _, problem := range problems {
			fmt.Printf("line %d: %s\n", problem.Pos.Line, problem.Message)
		}
	}
	// Output:
	// line 1: unknown key "titel" in a level; did you mean "title"?
	// line 3: points must be a whole number, but is "2.5"
}

func ExampleBuiltinLevel() {
	level, err := levels.BuiltinLevel("gems-power")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(level.Title, "is on the", level.Track, "track")
	// Output: Combined power is on the beginner track
}

// A level's rules override a game's defaults.
func ExampleData_Decode() {
	level, err := levels.Parse("big-bomb.yaml", "reference: gems.Bomb\nrules: {bomb_factor: 2}")
	if err != nil {
		log.Fatal(err)
	}
	rules := struct{ BombFactor, HandSize int }{BombFactor: 1, HandSize: 12}
	if err := level.Rules.Decode(&rules); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", rules)
	// Output: {BombFactor:2 HandSize:12}
}
