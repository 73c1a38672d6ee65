package exam

import (
	"cmp"
	"context"
	"fmt"
	"go/types"
	"reflect"
	"strings"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A generator makes arguments, and returns with them the draws that they came from.
type generator interface {
	fresh(ctx context.Context, seed uint64, n int) ([]value.Value, []uint64, error)
	replay(ctx context.Context, tape []uint64) ([]value.Value, []uint64, error)
}

// generator returns what makes a group's cases, or nil after a fault.
func (r *reader) generator(group levels.Group) generator {
	code := group.Generate
	if code == (levels.Code{}) && len(group.Inputs) == 0 {
		code = r.Level.Generate
	}
	if code == (levels.Code{}) {
		return r.describedGenerator(group)
	}
	if len(group.Inputs) > 0 {
		r.fail(group.Pos, "the group has both inputs and generate, and only one can make its cases; delete the other")
	}
	if _, known := r.generators[code]; !known && code.Builtin != "" {
		r.generators[code] = r.nativeGenerator(code)
	} else if !known {
		r.generators[code] = r.sourceGenerator(code)
	}
	return r.generators[code]
}

// described generates from the types, and from inputs.
type described struct {
	*inputs.Generator
	fault func(error) error
}

func (r *reader) describedGenerator(group levels.Group) generator {
	g, problems := inputs.New(inputs.Plan{
		Func: r.subject, Params: r.params, Inputs: []map[string]*levels.Input{r.Level.Inputs, group.Inputs},
		Constants: r.modelConstants(), Exact: r.Level.Compare.Tolerance == 0,
	})
	r.problems = append(r.problems, problems...)
	e := r.Exam
	return described{g, func(err error) error { return e.fault(group.Pos, "%v", err) }}
}

func (g described) fresh(_ context.Context, seed uint64, n int) ([]value.Value, []uint64, error) {
	args, err := g.Invent(seed, n)
	if err != nil {
		return nil, nil, g.fault(err)
	}
	return args, g.Tape(args), nil
}

func (g described) replay(_ context.Context, tape []uint64) ([]value.Value, []uint64, error) {
	args, used, ok := g.Replay(tape)
	if !ok {
		return nil, nil, g.fault(inputs.ErrTooFewKeys)
	}
	return args, used, nil
}

// A nativeGenerator belongs to a built-in game.
type nativeGenerator struct {
	exam *Exam
	code levels.Code
	fn   reflect.Value
}

func (r *reader) nativeGenerator(code levels.Code) generator {
	found, ok := builtin(r, code, "generator", func(p game.Parts) map[string]any { return p.Generators })
	if !ok {
		return nil
	}
	fn := reflect.ValueOf(found)
	if results, err := typesOf(fn.Type().NumOut(), fn.Type().Out); err != nil || !fit(results, r.types(0)) {
		r.fail(code.Pos, "%s makes (%s), but %s takes (%s); name another generator", code.Builtin, typeNames(results), r.Outline.Entry, typeNames(r.types(0)))
	}
	return nativeGenerator{r.Exam, code, fn}
}

func (g nativeGenerator) fresh(_ context.Context, seed uint64, _ int) ([]value.Value, []uint64, error) {
	return g.generate(draw.New(seed))
}

func (g nativeGenerator) replay(_ context.Context, tape []uint64) ([]value.Value, []uint64, error) {
	return g.generate(draw.Replay(tape))
}

func (g nativeGenerator) generate(source *draw.Source) (args []value.Value, used []uint64, err error) {
	if err := guard(func() { args = valuesOf(g.fn.Call([]reflect.Value{reflect.ValueOf(source)})) }); err != nil {
		return nil, nil, g.exam.fault(g.code.Pos, "%s fails under this level's rules: %v", g.code.Builtin, err)
	}
	return args, source.Tape(), nil
}

// A sourceGenerator is a teacher's Go.
type sourceGenerator struct{ *levelCode }

// drawer calls a teacher's generator, and returns the draws before the
// arguments. Fresh draws come from the worker's seeded source, and one in four
// is an end of its range. A generator that draws until it likes the result
// would never like the zeros past the end of a tape, so there are only so many.
const drawer = `
import drawˑrand "math/rand/v2"
%s
func drawˑall(fresh bool, tape []uint64) (used []uint64, %s) {
	%s = %s(func(lo, hi int) int {
		if hi < lo {
			panic("draw was called with lo above hi")
		}
		most, n := uint64(hi-lo), uint64(0)
		switch {
		case fresh:
			n = drawˑrand.Uint64()
			if end := n >> 61; end < 2 && most > 7 {
				n = end * most
			} else if n > most {
				n %%= most + 1
			}
		case len(used) < len(tape):
			n = min(tape[len(used)], most)
		case len(used) > 2*len(tape)+500:
			panic("the tape has run out")
		}
		used = append(used, n)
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
	if err != nil || len(names) == 0 || !takesDraw(fn) || !fit(resultTypes, r.types(0)) {
		r.fail(code.Pos, "%s must take draw and return the arguments: func %[1]s(draw func(lo, hi int) int) (%s)", fn.Name(), typeNames(r.types(0)))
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

func (g sourceGenerator) fresh(ctx context.Context, seed uint64, _ int) ([]value.Value, []uint64, error) {
	return g.generate(ctx, protocol.Call{Seed: seed, Args: []value.Value{{Kind: value.Bool, Int: 1}, {}}})
}

func (g sourceGenerator) replay(ctx context.Context, tape []uint64) ([]value.Value, []uint64, error) {
	return g.generate(ctx, protocol.Call{Args: []value.Value{{Kind: value.Bool}, value.Of(reflect.ValueOf(tape))}})
}

func (g sourceGenerator) generate(ctx context.Context, call protocol.Call) ([]value.Value, []uint64, error) {
	call.Func = "drawˑall"
	outcome, err := g.call(ctx, call)
	if err != nil {
		return nil, nil, err
	}
	if outcome.Fault != nil {
		return nil, nil, g.failed(outcome.Fault, "the generator fails", "it must return arguments whatever it draws")
	}
	return outcome.Results[1:], outcome.Results[0].Reflect(reflect.TypeFor[[]uint64]()).Interface().([]uint64), nil
}
