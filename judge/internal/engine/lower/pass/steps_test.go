package pass

import (
	"math/rand/v2"
	"testing"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

func charged(list []tree.Stmt) (sum int) {
	for _, s := range list {
		if count, ok := s.(*tree.Count); ok {
			sum -= count.By
		}
	}
	return sum
}

// Along any way through a function, what is paid never exceeds the cost of the
// blocks so far, and a return pays it in full.
func TestStepsAddUpToTheWayTaken(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for body, exact := range map[string]bool{
		"if n > 0 && x > 0 || *p > 0 { n++; *p = n } else if n < -5 { g(); return }; s[0] = n": true,
		"for i := range s { if s[i] > 0 { continue }; if s[i] < -9 { break }; g() }; *p = 1":   true,
		"outer: for range n { for range m { if *p > 0 { continue outer }; *p++ }; f() }":       true,
		"for { switch *p { case 1: n++; fallthrough; case 2: g(); case 3: return } }":          true,
		"var a [9999]int; for n > 0 { if *p > 0 { a = [9999]int{} }; a[n]++ }":                 true,
		"if n > 0 { *p = 1; goto b }; a: g(); b: if *p > 0 { goto a }; *p = 2":                 false,
	} {
		f, _ := built(t, body)
		Steps(f)
		position := newLedger(f.Blocks).position
		for range 200 {
			paid, cost := 0, 1
			for b := f.Blocks[0]; b != nil; {
				paid, cost = paid+charged(b.Start), cost+blockSteps(b.SSA)
				from := b
				if b = nil; len(from.Jumps) > 0 {
					jump := from.Jumps[random.IntN(len(from.Jumps))]
					if paid, b = paid+charged(jump.Before), jump.To; position[b] <= position[from] {
						cost++
					}
				}
				if paid > cost {
					t.Fatalf("%s: paid %d for a way that costs %d", body, paid, cost)
				}
			}
			if exact && paid != cost || paid == 0 {
				t.Fatalf("%s: paid %d in all, want %d", body, paid, cost)
			}
		}
	}
}
