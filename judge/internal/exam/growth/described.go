package growth

import (
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A describedGrower enlarges some arguments of ordinary inputs, within the
// group's inputs, the level's and the statement. The other arguments, and the
// range of the elements, are the same at every size.
type describedGrower struct {
	params      []value.Field
	ordinary    []inputs.Input // one for each arrangement
	growing     map[int]valueSet
	least, most int64
	byNumber    bool
	numbers     []number
}

// A number is a parameter that may grow beside a list.
type number struct {
	param       int
	least, most int64
}

// FromTypes makes a test within what is said of the parameters. Each of said
// overrides those after it. It returns nil if the inputs cannot grow enough.
func (p Plan) FromTypes(ctx context.Context, said ...map[string]*levels.Input) (*Test, error) {
	recipes := make([]inputs.Recipe, firstWithNumbers)
	for a := range recipes {
		recipes[a] = inputs.Recipe{Fresh: true, Seed: uint64(a), N: -1}
	}
	// The first of a series has the least of everything, and the second the greatest.
	recipes[allGreatest].N, recipes[descending].N, recipes[allLeast].N, recipes[ascending].N = 0, 0, 1, 1
	ordinary, err := p.Make(ctx, recipes)
	if err != nil || len(ordinary) < len(recipes) {
		return nil, err
	}
	var all valueSet
	for _, fields := range said {
		all.said = append(all.said, &levels.Input{Fields: fields})
	}
	d := &describedGrower{params: p.Params, ordinary: ordinary, growing: map[int]valueSet{}, byNumber: p.ByNumber}
	for i := range p.Params {
		d.add(p, i, all.field(p.Params, i))
	}
	for i, o := range d.growing {
		if least, most := o.extent(p.ByNumber); most < min(d.most, p.longest())/2 {
			delete(d.growing, i)
		} else {
			d.least = max(d.least, least)
		}
	}
	return p.test(ctx, d)
}

// add takes note of how a parameter can grow.
func (d *describedGrower) add(p Plan, param int, o valueSet) {
	const large = 100
	for _, input := range d.ordinary {
		o.chars = appendChars(o.chars, input.Args[param])
	}
	bounded := o.stated(rangeOf).Max != ""
	// Beside a list, a number is the size only if the level makes it large.
	if p.ByNumber && p.hasList() && !bounded {
		return
	}
	if _, most := o.extent(p.ByNumber); most > 0 {
		d.growing[param], d.most = o, max(d.most, most)
	} else if least, most := o.extent(true); most >= large && (bounded || p.Valid != nil) {
		d.numbers = append(d.numbers, number{param, least, most})
	}
}

func (p Plan) hasList() bool {
	return slices.ContainsFunc(p.Params, func(param value.Field) bool { return HasLength(param.Type) })
}

func appendChars(chars []rune, v value.Value) []rune {
	chars = append(chars, []rune(v.Text)...)
	for _, item := range v.Items {
		chars = appendChars(chars, item)
	}
	slices.Sort(chars)
	return slices.Compact(chars)
}

func (d *describedGrower) extent() (least, most int64) { return d.least, d.most }

func (d *describedGrower) grown(_ context.Context, a arrangement, size int64) ([]value.Value, error) {
	args := slices.Clone(d.ordinary[a%firstWithNumbers].Args)
	if a >= firstWithNumbers {
		if len(d.numbers) == 0 {
			return nil, nil
		}
		a -= firstWithNumbers
		for i, n := range d.numbers {
			args[n.param].Int = max(n.least, min(size*int64(i+1)/int64(len(d.numbers)+3), n.most))
		}
	}
	index := 0
	for i := range d.params {
		o, grows := d.growing[i]
		if !grows {
			continue
		}
		least, most := o.extent(d.byNumber)
		n := max(least, min(size, most))
		if d.byNumber && len(d.growing) == 1 && a == descending {
			return nil, nil
		} else if d.byNumber {
			args[i].Int = max(least, hardNumber(a, n, index))
		} else if args[i] = o.long(int(n), spots(a, int(n), index)); o.typ.Kind == value.Map && o.named() == nil && int64(len(args[i].Items)) < n {
			return nil, nil // it has too few keys
		}
		index++
	}
	return args, nil
}
