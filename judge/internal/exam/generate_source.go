package exam

import (
	"cmp"
	"context"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A sourceGenerator is a teacher's Go.
type sourceGenerator struct{ *levelCode }

// drawer calls a teacher's generator, and returns the draws and their ranges before
// the arguments. Fresh draws come from the worker's seeded source, and one in four
// is an end of its range. A generator that draws until it likes the result
// would never like the zeros past the end of a tape, so there are only so many.
const drawer = `
import drawˑrand "math/rand/v2"
%s
func drawˑall(fresh, ranged bool, tape []uint64) (used []uint64, ends []int, %s) {
	%s = %s(func(lo, hi int) int {
		if hi < lo {
			panic("draw was called with lo above hi")
		}
		most, n := uint64(hi-lo), uint64(0)
		switch {
		case len(used) < len(tape):
			n = min(tape[len(used)], most)
		case fresh:
			n = drawˑrand.Uint64()
			if end := n >> 61; end < 2 && most > 7 {
				n = end * most
			} else if n > most {
				n %%= most + 1
			}
		case len(used) > 2*len(tape)+500:
			panic("the tape has run out")
		}
		used = append(used, n)
		if ranged {
			ends = append(ends, lo, hi)
		}
		return lo + int(n)
	})
	return
}
`

func (r *reader) sourceGenerator(code levels.Code) generator {
	source, fn := r.helper(code, "Generate")
	if fn == nil {
		return nil
	}
	var imports, results, names []string
	var resultTypes []*value.Type
	var err error
	for v := range fn.Signature().Results().Variables() {
		t, bad := value.TypeOfGo(v.Type(), fn.Pkg())
		resultTypes, err = append(resultTypes, t), cmp.Or(err, bad)
		names = append(names, fmt.Sprintf("argˑ%d", len(names)))
		results = append(results, names[len(names)-1]+" "+types.TypeString(v.Type(), func(pkg *types.Package) string {
			if pkg == fn.Pkg() {
				return ""
			}
			imports = append(imports, fmt.Sprintf("import pkgˑ%d %q", len(imports), pkg.Path()))
			return fmt.Sprintf("pkgˑ%d", len(imports)-1)
		}))
	}
	if err != nil || len(names) == 0 || !takesDraw(fn) || !fit(resultTypes, r.exam.types(0)) {
		r.fail(code.Pos, "%s must take draw and return the arguments: func %[1]s(draw func(lo, hi int) int) (%s)", fn.Name(), typeNames(r.exam.types(0)))
		return nil
	}
	text := fmt.Sprintf(drawer, strings.Join(imports, "\n"), strings.Join(results, ", "), strings.Join(names, ", "), fn.Name())
	source.Files = append(source.Files, protocol.File{Name: "(draw)", Text: text, Trusted: true})
	return sourceGenerator{r.levelCode(code, func() protocol.Source { return source })}
}

func takesDraw(fn *types.Func) bool {
	number := types.NewParam(0, nil, "", types.Typ[types.Int])
	drawType := types.NewSignatureType(nil, nil, nil, types.NewTuple(number, number), types.NewTuple(number), false)
	params := fn.Signature().Params()
	return params.Len() == 1 && types.Identical(params.At(0).Type().Underlying(), drawType)
}

func (g sourceGenerator) make(ctx context.Context, recipes []inputs.Recipe) ([]inputs.Input, error) {
	calls := make([]protocol.Call, len(recipes))
	for i, recipe := range recipes {
		args := []reflect.Value{reflect.ValueOf(recipe.Fresh), reflect.ValueOf(recipe.Ranged), reflect.ValueOf(recipe.Tape)}
		calls[i] = protocol.Call{Func: "drawˑall", Args: valuesOf(args), Seed: recipe.Seed}
	}
	outcomes, err := g.callEach(ctx, calls)
	var made []inputs.Input
	for i, outcome := range outcomes {
		if outcome.Fault != nil {
			return made, g.failed(outcome.Fault, "the generator fails", "it must return arguments whatever it draws")
		}
		input := inputs.Input{Args: outcome.Results[2:], Tag: recipes[i].Tag, Cost: batchedCost + outcome.Steps}
		for _, n := range outcome.Results[0].Items {
			input.Tape = append(input.Tape, uint64(n.Int))
		}
		for ends := range slices.Chunk(outcome.Results[1].Items, 2) {
			input.Ranges = append(input.Ranges, draw.Range{Lo: int(ends[0].Int), Most: uint64(ends[1].Int - ends[0].Int)})
		}
		made = append(made, input)
	}
	return made, err
}
