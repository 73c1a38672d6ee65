package judge_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"testing/fstest"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// Judge a wrong solution to a level of your own, and show why it fails.
func Example() {
	level, err := levels.Parse("abs.yaml", `
statement: Return the distance of n from 0.
reference: func Abs(n int) int { return max(n, -n) }
inputs: {n: -100..100}
`)
	if err != nil {
		log.Fatal(err)
	}
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		log.Fatal(err)
	}
	defer task.Close()

	const source = "package abs\n\nfunc Abs(n int) int { return n }\n"
	result, err := task.Judge(context.Background(), judge.Solution{Files: []judge.File{{Name: "abs.go", Text: source}}})
	if err != nil {
		fmt.Println("the judge or the level is at fault:", err)
		return
	}
	fmt.Printf("%s, %d/%d\n", result.Verdict, result.Score, result.MaxScore)
	if group := result.ForStudent().FirstFailed(); group != nil {
		fmt.Printf("%s: want %s, got %s\n", group.Failure.Call, group.Failure.Want, group.Failure.Got)
	}
	// Output:
	// wrong-answer, 0/10
	// Abs(-1): want 1, got -1
}

// One Task judges any number of solutions.
func ExampleTask_Judge() {
	level, err := levels.BuiltinLevel("gems-power")
	if err != nil {
		log.Fatal(err)
	}
	task, err := judge.Prepare(level, "a private seed")
	if err != nil {
		log.Fatal(err)
	}
	defer task.Close()

	starter := judge.Solution{Files: []judge.File{{Name: "solution.go", Text: task.Starter()}}}
	for _, solution := range []judge.Solution{task.Model(), starter, {}} {
		result, err := task.Judge(context.Background(), solution)
		fmt.Println(result.Verdict, result.Score, err)
	}
	// Output:
	// passed 10 <nil>
	// runtime-error 0 <nil>
	// missing 0 <nil>
}

func ExampleFindSolutions() {
	folder := fstest.MapFS{
		"gems-count/solution.go": {Data: []byte("package solution\n")},
		"homework.go":            {Data: []byte("package main\n\nfunc CombinedPower(gems []Gem) int { return 0 }\n")},
	}
	level := func(id string) *levels.Level {
		level, _ := levels.BuiltinLevel(id) // nil for an unknown id
		return level
	}
	found, err := judge.FindSolutions(folder, levels.BuiltinIDs(), level, judge.Search{})
	if err != nil {
		log.Fatal(err)
	}
	for _, id := range levels.BuiltinIDs() {
		if solution, ok := found.Solutions[id]; ok {
			fmt.Println(id, "is solved in", solution.Files[0].Name)
		}
	}
	// Output:
	// gems-power is solved in homework.go
	// gems-count is solved in gems-count/solution.go
}

func ExampleRun() {
	const source = `package main

import "fmt"

func main() {
	var name string
	fmt.Scan(&name)
	fmt.Println("Hello,", name)
}
`
	code, err := judge.Run(context.Background(), []judge.File{{Name: "hello.go", Text: source}}, judge.Streams{
		Args: []string{"hello"}, Stdin: strings.NewReader("gopher\n"), Stdout: os.Stdout, Stderr: os.Stderr,
	})
	fmt.Println(code, err)
	// Output:
	// Hello, gopher
	// 0 <nil>
}
