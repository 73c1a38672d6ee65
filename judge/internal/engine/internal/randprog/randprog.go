// Package randprog writes random, well-typed Go programs that always end, for
// comparing the engine with the compiler.
package randprog

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Prelude declares what every program uses.
const Prelude = `package main

import "fmt"

type P struct {
	X int
	B uint8
	A [2]int
	S []int
}

func (p P) Size() int      { return p.X + len(p.S) }
func (p *P) Grow(n int) int { p.X += n; return p.X }

type N int16

func (n N) Size() int      { return int(n) * 2 }
func (n N) String() string { return fmt.Sprint("N", int(n)) }

type E struct {
	P
	Tag string
}

type L struct {
	V    int
	Next *L
}

type Sizer interface{ Size() int }

func at(i, n int) int { return int(uint(i) % uint(n)) }

func id[T any](x T) T { return x }

func swap[T any](a, b T) (T, T) { return b, a }

func short(s string) string { return s[:min(len(s), 12)] }

func upTo(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}
`

// Program returns a function of that name, which prints what it computes.
func Program(name string, seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), variables: map[string][]string{}}
	g.recovers = g.IntN(4) == 0
	g.line("func %s() {", name)
	for _, t := range allTypes {
		g.declare(t, initial[t])
	}
	for _, t := range allTypes {
		g.declare(t, g.expr(t, 1))
	}
	// Some variables stay registers; the rest are changed behind the expressions' backs.
	g.line("poke := func(n int) int { %s += n; %s = []int{n, %[2]s[0]}; %s.X++; return %[1]s }",
		g.variable("int"), g.variable("[]int"), g.variable("P"))
	g.line("_ = poke")
	g.canPoke = true
	for range 25 {
		g.statement(3)
	}
	for _, t := range allTypes {
		for _, v := range g.variables[t] {
			g.line("fmt.Println(%q, %s)", v, shown(t, v))
		}
	}
	g.line("}")
	return g.text.String()
}

type generator struct {
	*rand.Rand
	text      strings.Builder
	variables map[string][]string // by type
	names     int
	loops     []string // the labels of the loops around
	canPoke   bool
	recovers  bool
}

var (
	integers = []string{"int", "int8", "uint8", "int32", "uint32", "int64", "uint64", "N"}
	allTypes = append(integers[:len(integers):len(integers)],
		"bool", "float64", "float32", "string", "[]int", "[2]int", "map[int]int", "P", "*P", "*int", "E", "*L", "func(int) int", "Sizer", "any")
	// No slice is ever empty and no pointer nil, so that only the statements that mean to can panic.
	initial = map[string]string{
		"int": "7", "int8": "-100", "uint8": "200", "int32": "1 << 30", "uint32": "1<<32 - 5", "int64": "-1 << 62", "uint64": "1<<63 + 9", "N": "3",
		"bool": "true", "float64": "2.5", "float32": "0.1", "string": `"héy"`, "[]int": "[]int{1, 2, 3}", "[2]int": "[2]int{4, 5}",
		"map[int]int": "map[int]int{1: 2}", "P": "P{S: []int{8}}", "*P": "&P{X: 1, S: []int{9, 6}}", "*int": "new(int)",
		"E": `E{P{S: []int{0}}, "e"}`, "*L": "&L{V: 1}", "func(int) int": "func(n int) int { return n + 1 }", "Sizer": "N(2)", "any": "nil",
	}
)

// shown is an expression for printing a variable without printing an address.
func shown(t, v string) string {
	switch t {
	case "*int":
		return "*" + v
	case "*L":
		return v + ".V, " + v + ".Next == nil"
	case "func(int) int":
		return v + "(1)"
	}
	return v
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) name() string {
	g.names++
	return fmt.Sprint("v", g.names)
}

func (g *generator) variable(t string) string { return g.pick(g.variables[t]...) }

func (g *generator) declare(t, value string) {
	name := g.name()
	g.line("var %s %s = %s; _ = %[1]s", name, t, value)
	g.variables[t] = append(g.variables[t], name)
}
