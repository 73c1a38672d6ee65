package engine

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func TestCodeThatNeverRunsCostsNothing(t *testing.T) {
	for name, body := range map[string]string{
		"in a loop":          "for i := range n { if debug { DEAD }; total += i }",
		"in a callee":        "f := func(n int) { if debug { DEAD } }; for range n { f(n) }",
		"in an else":         "for range n { if !debug { total++ } else { DEAD } }",
		"in a case":          "for i := range n { switch { case debug: DEAD; case i%2 == 0: total++ } }",
		"in an empty loop":   "for range n { for range total { DEAD } }",
		"after a continue":   "for range n { if !debug { continue }; DEAD }",
		"after a return":     "if !debug { return }; DEAD",
		"after an exit":      "if !debug { os.Exit(1) }; DEAD",
		"after a panic":      "defer func() { recover() }(); for range n { total /= total }; DEAD",
		"in a loop of gotos": "if n > 5 { goto b }; a: if debug { DEAD }; b: if n--; n > 0 { goto a }",
	} {
		steps := map[int64]bool{}
		for _, dead := range []string{"total--", "fmt.Println(n)", strings.Repeat("fmt.Println(n, total); total *= 3;", 9) + "total++"} {
			program := compile(t, `package main; import ("fmt"; "os"); var _, _ = fmt.Println, os.Exit
				var debug bool; var total int; func F(n int) { `+strings.Replace(body, "DEAD", dead, 1)+" }")
			call := protocol.Call{Func: "F", Args: ints(100)}
			outcome := program.Call(call)
			steps[outcome.Steps] = true
			// Nor may it count for a while, and so reach a limit that the call stays within.
			call.Limits.Steps = outcome.Steps
			if fault := program.Call(call).Fault; fault != nil && fault.Kind == protocol.StepLimit {
				t.Errorf("%s: %v", name, fault)
			}
		}
		if len(steps) > 1 {
			t.Errorf("%s: the steps depend on code that does not run: %v", name, steps)
		}
	}
}

func TestWhatNeverEndsIsStopped(t *testing.T) {
	for _, body := range []string{
		"for {}",
		"a: goto a",
		"if n > 0 { goto b }; a: n++; b: n--; goto a",
		"F(n)",
		"if n > 0 { goto b }; a: n++; b: F(n); goto a",
		"for { func() { defer func() { recover() }(); panic(n) }() }",
	} {
		outcome := compile(t, withBody(body)).Call(protocol.Call{Func: "F", Args: ints(1), Limits: protocol.Limits{Steps: 1000}})
		if outcome.Fault == nil || outcome.Steps <= 1000 || outcome.Steps > 1100 {
			t.Errorf("%s: stopped after %d steps by %v", body, outcome.Steps, outcome.Fault)
		}
	}
}

// The limit stops a run at a test of the fuel, and a goroutine's turn ends at one.
// So these show each test that a counted loop makes too early or too late.
func TestCountedLoopsTestTheFuelWhenOthersDo(t *testing.T) {
	for _, loop := range []string{
		"for i := 0; i < n; i++ { seen += i }",
		"for i := n; i > 0; i-- { if i%3 == 0 { seen ^= i; continue }; seen++ }",
		"for i := -n; i <= n; i += k { if seen++; i == 2*k { break } }",
		"for i := n; i >= len(s)-n; i -= k { seen += i; if i%97 == 96 { return } }",
		"for i, x := range s[:n] { s[i], seen = seen, seen+x+1 }",
		"for i := 0; i < n; i++ { for j := i; j < i%4*20; j++ { seen++ }; for j := 0; j < 0; j++ { seen-- } }",
		"a, b := 0, 1; for i := 0; i < n; i++ { a, b, seen = b, a+b, a }",
		"k -= 2; for i := 0; i < n; i += k { seen++ } /* strange */",
		"for i := 1<<63 - 1 - n; i > 0; i++ { seen++ }; for i := 1<<63 - 1 - n; i <= 1<<63-2; i += k { seen++ } /* strange */",
	} {
		t.Run(loop, func(t *testing.T) {
			text := `package main
				var seen int
				func loop(n, k int, s []int) { ` + loop + ` }
				func main() {
					go func() { for { println(seen); for i := 0; i < 900; i++ { } } }()
					for n := 0; ; n = (n*7 + 1) % 3000 { loop(n, 1+n%5, make([]int, 3000)) }
				}`
			flat, framed := compile(t, text), compile(t, text)
			framed.framed = true
			for steps := int64(1); steps < 90_000; steps += 1 + steps/3 {
				call := protocol.Call{Func: "main", Limits: protocol.Limits{Steps: steps}}
				if diff := cmp.Diff(framed.Call(call), flat.Call(call)); diff != "" {
					t.Fatalf("within %d steps (-framed +flat):\n%s", steps, diff)
				}
			}
			if flat.checked != strings.HasSuffix(loop, "/* strange */") {
				t.Errorf("the checked form was used: %t", flat.checked)
			}
		})
	}
}
