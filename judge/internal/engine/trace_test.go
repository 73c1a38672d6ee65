package engine

import (
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// traced makes a call with a trace and without, and fails if that changes anything else.
func traced(t *testing.T, program *Program, call protocol.Call, window trace.Window) *trace.Trace {
	t.Helper()
	program.UseChecks()
	plain := program.Call(call)
	call.Trace = window
	outcome := program.Call(call)
	recorded := outcome.Trace
	outcome.Trace = nil
	if diff := cmp.Diff(plain, outcome); diff != "" || recorded == nil {
		t.Fatalf("tracing changed the outcome (-plain +traced):\n%s", diff)
	}
	return recorded
}

// sampled skips all but one in so many of the tests, unless the slow ones are asked for.
func sampled(t *testing.T, oneIn uint32) {
	hash := fnv.New32()
	fmt.Fprint(hash, t.Name())
	if !*slow && hash.Sum32()%oneIn != 0 {
		t.Skip("needs -slow")
	}
}

func TestTracingChangesNothing(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"testdata/run/*.go", "testdata/compare/*.go", "testdata/bench/*.go"} {
		eachFile(t, pattern, func(t *testing.T, path string) {
			sampled(t, 8)
			call := protocol.Call{Func: "main", Seed: 7, Limits: protocol.Limits{Steps: 200_000}}
			recorded := traced(t, compile(t, read(t, path)), call, trace.Window{First: 200, Last: 100})
			if len(recorded.Steps) == 0 {
				t.Error("there are no steps")
			}
			checkPrintedVariables(t, recorded, read(t, path))
		})
	}
}

// variable returns the value that a name has at a step, in the innermost call.
func variable(recorded *trace.Trace, step trace.Step, name string) (id int, value trace.Value) {
	g := step.Goroutines[slices.IndexFunc(step.Goroutines, func(g trace.Goroutine) bool { return g.ID == step.Goroutine })]
	for _, v := range slices.Concat(step.Globals, g.Frames[len(g.Frames)-1].Variables) {
		if v.Name == name && !v.Shadowed {
			id = v.Object
		}
	}
	return id, object(recorded, step, id)
}

func object(recorded *trace.Trace, step trace.Step, id int) trace.Value {
	for _, i := range step.Objects {
		if recorded.Objects[i].ID == id {
			return recorded.Objects[i].Value
		}
	}
	return trace.Value{}
}

// checkPrintedVariables compares the numbers, strings and booleans that a line
// hands to Println with what the trace has for them, and returns how many there were.
func checkPrintedVariables(t *testing.T, recorded *trace.Trace, text string) (checked int) {
	t.Helper()
	lines, printing := strings.Split(text, "\n"), regexp.MustCompile(`^\s*fmt.Println\(([\w, ]+)\)$`)
	for i, step := range recorded.Steps[:len(recorded.Steps)-1] {
		if step.Event != trace.Line || i+1 == recorded.Cut {
			continue
		}
		names, printed := printing.FindStringSubmatch(lines[step.Line-1]), recorded.Steps[i+1].Printed
		if names == nil || printed == "" {
			continue
		}
		for name := range strings.SplitSeq(names[1], ", ") {
			_, value := variable(recorded, step, name)
			if unquoted, err := strconv.Unquote(value.Text); err == nil && value.Type == "string" {
				value.Text = unquoted
			} else if value.Type != "int" && value.Type != "bool" {
				continue
			}
			if checked++; !strings.Contains(" "+strings.TrimSuffix(printed, "\n")+" ", " "+value.Text+" ") {
				t.Errorf("line %d prints %q, but the trace has %s = %s", step.Line, printed, name, value.Text)
			}
		}
	}
	return checked
}

func TestTracedVariablesAreThoseThatAreInScope(t *testing.T) {
	t.Parallel()
	const text = `package main
import ("fmt"; "slices")
var n = 7
func each[S ~func(func(int) bool)](s S) (total int) {
	defer func() {
		fmt.Println(total, n)
	}()
	for n := range s {
		total += n
		fmt.Println(n, total)
	}
	return total * 2
}
func main() {
	fmt.Println(n)
	n, unused := 1, 0
	if n := n + 1; n > 0 {
		fmt.Println(n)
	}
again:
	n, unused = unused+10, n
	fmt.Println(n, unused)
	if n == 10 { goto again }
	for i := 0; i < 2; i++ {
		defer func() {
			fmt.Println(i, n)
		}()
	}
	switch n := any("a").(type) {
	case string:
		fmt.Println(n)
	}
	each(slices.Values([]int{3, 4}))
}`
	recorded := traced(t, compile(t, text), protocol.Call{Func: "main"}, trace.Window{First: 200})
	if checked := checkPrintedVariables(t, recorded, text); checked != 17 {
		t.Errorf("compared %d values, and not all 17", checked)
	}
	if id, _ := variable(recorded, recorded.Steps[len(recorded.Steps)-1], "i"); id != 0 {
		t.Error("i is shown after its loop")
	}
}

func TestATraceShowsWhatIsShared(t *testing.T) {
	t.Parallel()
	recorded := traced(t, compile(t, `package main
type T struct { a [4]int; next *T }
func main() {
	whole := make([]int, 3, 5)
	part := whole[1:2:3]
	whole = whole[2:]
	grown := append(part, 1, 2)
	var v T
	v.next = &v
	element, inner := &v.a[2], v.a[1:]
	c := make(chan *int, 2)
	c <- element
	f := func() { _, _, _ = whole, grown, inner }
	f()
}`), protocol.Call{Func: "main"}, trace.Window{First: 100})
	last := recorded.Steps[len(recorded.Steps)-1]
	value := func(name string) trace.Value {
		_, value := variable(recorded, last, name)
		return value
	}
	_, made := variable(recorded, recorded.Steps[2], "whole")
	v, _ := variable(recorded, last, "v")
	whole, _ := variable(recorded, last, "whole")
	for name, row := range map[string][2]trace.Value{
		"whole":   {value("whole"), {Kind: trace.Slice, Type: "[]int", To: made.To, Offset: 2, Len: 1, Cap: 3}},
		"part":    {value("part"), {Kind: trace.Slice, Type: "[]int", To: made.To, Offset: 1, Len: 1, Cap: 2}},
		"inner":   {value("inner"), {Kind: trace.Slice, Type: "[]int", To: trace.Place{Object: v, Path: []int{0}}, Offset: 1, Len: 3, Cap: 3}},
		"element": {value("element"), {Kind: trace.Pointer, Type: "*int", To: trace.Place{Object: v, Path: []int{0, 2}}}},
		"v.next":  {value("v").Items[1].Value, {Kind: trace.Pointer, Type: "*T", To: trace.Place{Object: v}}},
		"c":       {object(recorded, last, value("c").To.Object).Items[0].Value, value("element")},
		"f":       {object(recorded, last, value("f").To.Object).Items[0].Value, {Kind: trace.Pointer, Type: "*[]int", To: trace.Place{Object: whole}}},
	} {
		if !row[0].Equal(row[1]) {
			t.Errorf("%s is %+v, want %+v", name, row[0], row[1])
		}
	}
	if value("grown").To.Equal(made.To) {
		t.Error("a slice that has outgrown its array still shares it")
	}
}

func TestALongTraceIsTheTwoEndsOfTheWhole(t *testing.T) {
	t.Parallel()
	program, call := compile(t, `package main
func main() {
	seen := map[*int]bool{}
	for i := range 50 {
		seen[&i] = true
	}
}`), protocol.Call{Func: "main"}
	whole, cut := traced(t, program, call, trace.Window{First: 1000}), traced(t, program, call, trace.Window{First: 10, Last: 5})
	if whole.Omitted != 0 || len(whole.Steps) != 104 || cut.Cut != 10 || cut.Omitted != 89 || cut.OmittedLines != 89 || len(cut.Steps) != 15 {
		t.Fatalf("the whole has %d steps; the other has %d, and %d are left out at %d", len(whole.Steps), len(cut.Steps), cut.Omitted, cut.Cut)
	}
	if _, i := variable(cut, cut.Steps[10], "i"); i.Text != "48" {
		t.Errorf("after the cut, i is %+v", i)
	}
	if diff := cmp.Diff(whole, traced(t, program, call, trace.Window{First: 1000})); diff != "" {
		t.Errorf("two traces of one run differ:\n%s", diff)
	}
}

func TestATraceOfHugeValuesIsSmall(t *testing.T) {
	t.Parallel()
	recorded := traced(t, compile(t, `package main
import "strings"
type Ring []Ring
func main() {
	grid, text, ring, nest, table := make([][300]int, 3000), strings.Repeat("é", 1<<20), make(Ring, 1), any(nil), map[int]int{}
	ring[0] = ring
	for i := range 5000 { nest, table[i] = [1]any{nest}, i }
	_, _ = grid, text
}`), protocol.Call{Func: "main"}, trace.Window{First: 6, Last: 6})
	var depth func(trace.Value) int
	depth = func(v trace.Value) (most int) {
		for _, item := range v.Items {
			most = max(most, 1+depth(item.Value))
		}
		return most
	}
	if size := len(fmt.Sprint(recorded.Objects)); size > 1<<20 || slices.ContainsFunc(recorded.Objects, func(o trace.Object) bool { return depth(o.Value) > 100 }) {
		t.Errorf("it takes %d bytes, or is too deep", size)
	}
}

func TestTracingKeepsTheOrderOfGoroutines(t *testing.T) {
	t.Parallel()
	for _, archive := range []string{"right.txt", "order.txt", "leaks.txt"} {
		eachConcurrent(t, archive, func(t *testing.T, program *Program, _ string) {
			sampled(t, 5)
			for seed := range uint64(3) {
				call := under(protocol.Schedule{Seed: seed})
				call.Tell, call.FindRaces = true, true
				traced(t, program, call, trace.Window{First: 100, Last: 50})
			}
		})
	}
}

// A limit stops a program where it tests its fuel, which is also where goroutines are interrupted.
func TestTracedProgramsTestTheirFuelAtTheSameMoments(t *testing.T) {
	t.Parallel()
	program := compile(t, `package main
func odd(n int) bool { return half(n)*2 != n }
func half(n int) int { return n / 2 }
func main() {
	sum := 0
outer:
	for i := 0; ; i++ {
		for j := range i {
			if odd(j) { continue }
			if j > 4 { continue outer }
			switch { case j == 2: sum += half(i) }
		}
		for sum > 9 { if odd(sum) { sum = half(sum) } else { sum -= 3 } }
	}
}`)
	for limit := int64(400); limit < 1200; limit += 61 {
		traced(t, program, protocol.Call{Func: "main", Limits: protocol.Limits{Steps: limit}}, trace.Window{First: 1000})
	}
}
