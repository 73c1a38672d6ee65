package growth

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
)

// A steeredGrower runs a teacher's generator with a rule for each call of draw
// in its source. Every number is in the range that was asked for, so the input
// is one that the generator could have made by chance.
type steeredGrower struct {
	Plan
	// sizing holds, for each call of draw, the rule by which it sets the size, or 0.
	sizing      []drawRule
	least, most int64
}

// A drawRule says what one call of draw gives. Each goes with a number n.
type drawRule uint64

const (
	drawSmall      drawRule = iota // at random, but near the least
	drawAbove                      // n above the least
	drawExactly                    // n
	drawHighThenLo                 // the greatest n times, as for a loop that goes on while draw is above 0
	drawLowThenHi
	drawRandom
	drawRising // in n steps
	drawFalling
	drawLeast
	drawGreatest
	drawEnds
	drawThenZero
)

// steering follows the rules, which it reads from the first draws. It gives up
// where a generator draws until it likes the result, and never will.
const steering = `
var steerˑrules, steerˑn, steerˑtimes [%d]int
var steerˑleft int

func steerˑbegin(draw func(lo, hi int) int) {
	const any = 1<<63 - 1
	steerˑleft = draw(0, any)
	for i := range steerˑrules {
		steerˑrules[i], steerˑn[i] = draw(0, any), draw(0, any)
	}
}

func steerˑdraw(call, lo, hi int) int {
	if steerˑleft--; steerˑleft < 0 || hi < lo {
		panic("this input cannot be made")
	}
	i, n, most := steerˑtimes[call], steerˑn[call], uint64(hi-lo)
	steerˑtimes[call]++
	random := uint64(i*64+call+1) * 0x9e3779b97f4a7c15
	random = (random ^ random>>31) * 0xd1342543de82ef95
	random ^= random >> 32
	high := false
	switch steerˑrules[call] {
	case %d:
		return lo + int(min(random%%4, most))
	case %d:
		return lo + int(min(uint64(n), most))
	case %d:
		return max(lo, min(n, hi))
	case %d:
		high = i%%(n+1) < n
	case %d:
		high = i%%(n+1) == n
	case %d:
		return lo + int(random%%max(most+1, most))
	case %d:
		return lo + int(min(uint64(float64(i%%n)/float64(n)*(float64(most)+1)), most))
	case %d:
		return hi - int(min(uint64(float64(i%%n)/float64(n)*(float64(most)+1)), most))
	case %d:
	case %d:
		high = true
	case %d:
		high = random%%2 == 0
	case %d:
		if high = i < n/2; !high {
			return max(lo, min(0, hi))
		}
	}
	if high {
		return hi
	}
	return lo
}
`

// Steer rewrites a generator for FromGenerator. It returns the new source, a file
// to compile with it, and how many calls of draw there are.
func Steer(pkg *protocol.Checked, source string) (text string, support protocol.File, calls int) {
	text, calls = steered(pkg, source)
	numbers := []any{calls}
	for rule := range drawThenZero + 1 {
		numbers = append(numbers, rule)
	}
	return text, protocol.File{Name: "(steer)", Text: fmt.Sprintf(steering, numbers...), Trusted: true}, calls
}

// steered returns a generator's source with each call of draw numbered, and how many there are.
func steered(pkg *protocol.Checked, source string) (string, int) {
	var generate *ast.FuncDecl
	for _, decl := range pkg.Files[0].Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if ok && fn.Recv == nil && (fn.Name.Name == "Generate" || generate == nil && fn.Name.Name == outline.Entry(source)) {
			generate = fn
		}
	}
	names := generate.Type.Params.List[0].Names
	if len(names) == 0 || names[0].Name == "_" {
		return source, 0
	}
	type edit struct {
		from, to token.Pos
		text     string
	}
	draw := names[0].Name
	edits := []edit{{generate.Body.Lbrace + 1, generate.Body.Lbrace + 1, "steerˑbegin(" + draw + ");"}}
	ast.Inspect(pkg.Files[0], func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && len(call.Args) == 2 && types.ExprString(call.Fun) == draw {
			edits = append(edits, edit{call.Pos(), call.Lparen + 1, fmt.Sprintf("steerˑdraw(%d, ", len(edits)-1)})
		}
		return true
	})
	sorting.Sort(edits, func(a, b edit) int { return int(b.from - a.from) })
	lines := strings.Split(source, "\n")
	for _, e := range edits {
		at := pkg.Fset.Position(e.from)
		line := lines[at.Line-1]
		lines[at.Line-1] = line[:at.Column-1] + e.text + line[at.Column-1+int(e.to-e.from):]
	}
	return strings.Join(lines, "\n"), len(edits) - 1
}

// run returns the arguments that some rules make, or nil if the generator fails on them.
// Those that set the size go with n(call), and the rest follow one rule. It
// gives up once it has drawn far more than an input of the size most needs.
func (s *steeredGrower) run(ctx context.Context, sizing []drawRule, n func(call int) int64, rest drawRule, most int64) ([]value.Value, error) {
	const drawsEach, spare = 12, 500
	longest := int64(1)
	for call, rule := range sizing {
		if rule != 0 && rule != drawExactly {
			longest = max(longest, n(call))
		}
	}
	tape := []uint64{uint64(spare + drawsEach*min(longest*longest, most))}
	for call, rule := range sizing {
		if rule == 0 {
			tape = append(tape, uint64(rest), uint64(longest))
		} else {
			tape = append(tape, uint64(rule), uint64(n(call)))
		}
	}
	made, err := s.Make(ctx, []inputs.Recipe{{Tape: tape, Fresh: true}})
	if len(made) == 0 {
		return nil, err
	}
	return made[0].Args, nil
}

// sizeAt is run for the size alone. It is 0 if there is none.
func (s *steeredGrower) sizeAt(ctx context.Context, sizing []drawRule, n, most int64, rest ...drawRule) (int64, error) {
	for _, rule := range rest {
		if args, err := s.run(ctx, sizing, func(int) int64 { return n }, rule, most); err != nil || args != nil {
			return s.sizeOf(args), err
		}
	}
	return 0, nil
}
