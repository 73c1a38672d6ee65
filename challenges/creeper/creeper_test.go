package creeper

import (
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

func TestStudentsAreGivenTheSameFields(t *testing.T) {
	native := map[string][]string{}
	for _, zero := range []any{
		creeper.Point{}, creeper.Second{}, creeper.Tank{}, creeper.Tick{}, creeper.Node{}, creeper.Consumer{},
		creeper.Deposit{}, View{}, Building{}, Command{},
	} {
		typ := reflect.TypeOf(zero)
		for field := range typ.Fields() {
			native[typ.Name()] = append(native[typ.Name()], field.Name)
		}
	}
	file, err := parser.ParseFile(token.NewFileSet(), "api.go", "package api\n"+api, 0)
	if err != nil {
		t.Fatal(err)
	}
	given := map[string][]string{}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.TypeSpec); ok {
			for _, field := range spec.Type.(*ast.StructType).Fields.List {
				for _, name := range field.Names {
					given[spec.Name.Name] = append(given[spec.Name.Name], name.Name)
				}
			}
		}
	}
	if !reflect.DeepEqual(given, native) {
		t.Errorf("students are given\n%v\nbut the game has\n%v", given, native)
	}
}

func TestEveryRuleIsRangeChecked(t *testing.T) {
	for field := range reflect.TypeFor[creeper.Rules]().Fields() {
		if field.Type.Kind() == reflect.Bool {
			continue
		}
		_, err := readRules(func(into any) error {
			reflect.ValueOf(into).Elem().FieldByIndex(field.Index).SetInt(-1)
			return nil
		})
		if err == nil || !strings.HasPrefix(strings.ReplaceAll(err.Error(), "_", ""), strings.ToLower(field.Name)+" is -1") {
			t.Errorf("%s = -1 gave the error %v", field.Name, err)
		}
	}
}

func TestGeneratedNetworksAreAsTheStatementsSay(t *testing.T) {
	p := puzzles{creeper.DefaultRules()}
	for seed := range uint64(3000) {
		long, _ := p.longTrip(draw.New(seed))
		for _, nodes := range [][]creeper.Node{p.plainNetwork(draw.New(seed)), p.relayNetwork(draw.New(seed)), long} {
			seen := map[creeper.Point]bool{}
			for _, n := range nodes {
				if seen[n.At] || min(n.At.X, n.At.Y) < 0 || max(n.At.X, n.At.Y) > 120 || nodes[0].Relay || len(nodes) > 30 {
					t.Fatalf("seed %d gave %v", seed, nodes)
				}
				seen[n.At] = true
			}
		}
		consumers, _ := sharedLinks(draw.New(seed))
		breadthFirst := slices.IsSortedFunc(consumers, func(a, b creeper.Consumer) int { return a.Parent - b.Parent })
		for i, c := range consumers {
			if c.Parent >= i || !breadthFirst {
				t.Fatalf("seed %d gave %v", seed, consumers)
			}
		}
	}
}

func checkMark(t *testing.T, answer any, got game.Mark, why string) {
	t.Helper()
	if (got.Share == game.Full) != (why == "") || got.Why != why {
		t.Errorf("%v got %+v, want %q", answer, got, why)
	}
}

func TestCheckNullifier(t *testing.T) {
	fluid, bases := [][]int{{0, 0, 0, 0}, {0, 1, 0, 0}}, []creeper.Point{{X: 0, Y: 0}}
	for answer, why := range map[creeper.Point]string{
		{X: 1, Y: 0}:   "",
		{X: 0, Y: 1}:   "",
		{X: 0, Y: 0}:   "a creeper base stands on (0, 0)",
		{X: 1, Y: 1}:   "there is fluid on (1, 1)",
		{X: 0, Y: 2}:   "(0, 2) is off the map, which is 4 wide and 2 high",
		{X: 2, Y: 0}:   "(2, 0) reaches 0 of the creeper bases, but (1, 0) reaches 1",
		{X: -1, Y: -1}: "there is a free cell, such as (1, 0)",
	} {
		checkMark(t, answer, checkNullifier(fluid, bases, 1, answer), why)
	}
	checkMark(t, "a cell", checkNullifier([][]int{{1}}, nil, 1, creeper.Point{}), "no cell is free, so the answer is Point{-1, -1}")
}

func TestCheckRoute(t *testing.T) {
	var nodes []creeper.Node
	for _, p := range [][2]int{{0, 0}, {4, 0}, {0, 4}, {4, 4}, {2, 0}, {2, -1}, {20, 20}} {
		nodes = append(nodes, creeper.Node{At: creeper.Point{X: p[0], Y: p[1]}})
	}
	for _, test := range []struct {
		target int
		route  []int
		why    string
	}{
		{1, []int{0, 1}, ""},
		{1, []int{0, 4, 1}, ""},
		{6, nil, ""},
		{1, []int{0, 5, 1}, "that route takes 10 ticks, but [0 1] takes 8"},
		{1, nil, "node 1 can be reached, for example by [0 1]"},
		{1, []int{1, 0}, "a route begins with the base, node 0, and ends with the target, node 1"},
		{1, []int{0, 0, 1}, "node 0 is on the route twice"},
		{1, []int{0, -1, 1}, "there is no node -1"},
		{6, []int{0, 6}, "nodes 0 and 6 are too far apart for a link"},
	} {
		checkMark(t, test.route, puzzles{creeper.DefaultRules()}.checkRoute(nodes, test.target, test.route), test.why)
	}
}
