package inputs

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/judge/judge/judge/internal/value"
)

// A varier makes one input from another.
type varier struct {
	*inventor
	Clues
	other value.Value // another input, to borrow from
	// numbers are all those in the input, and the lengths of its lists.
	numbers []float64
}

// maxSize is the Size past which an input is not made larger.
const maxSize = 2500

// Clues returns those that the reference gives.
func (g *Generator) Clues() Clues { return g.clues }

// Vary returns the recipe of an input that is like parent, in one to a few changes.
func (g *Generator) Vary(r *rand.Rand, parent, other Input, clues Clues) Recipe {
	m := &varier{inventor: newInventor(r, -1, nil), Clues: clues, other: value.Value{Kind: value.Struct, Items: other.Args}}
	defer m.release()
	v := value.Value{Kind: value.Struct, Items: parent.Args}
	m.survey(v)
	for changes := pick(m.inventor, []int{1, 1, 1, 1, 2, 2, 3, 5}); changes > 0; changes-- {
		changed := v
		switch n := m.IntN(100); {
		case n < 12 && m.Compared != nil:
			changed = m.satisfy(v)
		case n < 20:
			changed = m.transform(v)
		}
		if value.Order(changed, v) == 0 {
			changed = g.params.vary(m, v)
		}
		if Size(changed.Items) <= max(maxSize, Size(v.Items)) {
			v = changed
		}
	}
	return Recipe{Like: v.Items}
}

func (m *varier) survey(v value.Value) {
	const most = 64
	switch {
	case len(m.numbers) >= most:
		return
	case isNumber(v):
		m.numbers = append(m.numbers, floatOf(v))
	case v.Kind == value.List || v.Kind == value.String:
		m.numbers = append(m.numbers, float64(len(v.Items)+len(v.Text)))
	}
	for _, item := range v.Items {
		m.survey(item)
	}
}

func (m *varier) oneIn(n int) bool { return m.IntN(n) == 0 }

// nudge is mostly 0, and otherwise 1 or -1.
func (m *varier) nudge() int64 { return pick(m.inventor, []int64{0, 0, 1, -1}) }

func isNumber(v value.Value) bool { return value.Int <= v.Kind && v.Kind <= value.Float }

func floatOf(v value.Value) float64 { return float64(v.Int) + v.Float }

// withNumber returns a number of the same kind as v.
func withNumber(v value.Value, f float64) value.Value {
	const far = 1 << 62
	if v.Kind == value.Float {
		return value.Value{Kind: v.Kind, Float: f}
	}
	return value.Value{Kind: v.Kind, Int: int64(max(-far, min(f, far)))}
}

// leaves returns v with each of its numbers and strings passed through change.
func leaves(v value.Value, change func(value.Value) value.Value) value.Value {
	if isNumber(v) || v.Kind == value.String {
		return change(v)
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = leaves(item, change)
	}
	return v
}

// pair returns two values that were compared, either way round.
func (m *varier) pair() (from, to value.Value, ok bool) {
	if m.Compared == nil {
		return from, to, false
	}
	pair, first := m.Compared(m.Rand), m.IntN(4)/3
	return pair[first], pair[1-first], true
}

// gap returns how far apart two numbers were that were compared, or 0.
func (m *varier) gap() float64 {
	from, to, _ := m.pair()
	return floatOf(to) - floatOf(from)
}

// satisfy looks in v for one side of a comparison, and puts the other side in its
// place: as a number, a character, a numeral or a part of a text.
func (m *varier) satisfy(v value.Value) value.Value {
	from, to, _ := m.pair()
	target, everywhere := floatOf(to)+float64(m.nudge()), m.oneIn(3)
	old, next := from.Text, to.Text
	if isNumber(from) && m.oneIn(2) {
		old, next = string(rune(from.Int)), string(rune(target))
	} else if isNumber(from) {
		old, next = strconv.FormatFloat(floatOf(from), 'f', -1, 64), strconv.FormatFloat(target, 'f', -1, 64)
	}
	return leaves(v, func(leaf value.Value) value.Value {
		switch {
		case !everywhere && m.oneIn(3):
		case isNumber(leaf) && isNumber(from) && floatOf(leaf) == floatOf(from):
			return withNumber(leaf, target)
		case leaf.Kind != value.String || !strings.Contains(leaf.Text, old) || old == "" && leaf.Text != "":
		case everywhere:
			return value.Text(strings.ReplaceAll(leaf.Text, old, next))
		default:
			at := strings.Index(leaf.Text, old)
			if m.oneIn(2) {
				at = strings.LastIndex(leaf.Text, old)
			}
			return value.Text(leaf.Text[:at] + next + leaf.Text[at+len(old):])
		}
		return leaf
	})
}

// transform changes all the numbers of v in one way, or one character wherever
// it is, so that what was equal or in order stays so.
func (m *varier) transform(v value.Value) value.Value {
	k, way := m.magnitude(), m.IntN(5)
	few := float64(2 + m.IntN(4))
	var old, next string
	return leaves(v, func(leaf value.Value) value.Value {
		if leaf.Kind == value.String {
			if old == "" && leaf.Text != "" {
				old, next = string(pick(m.inventor, []rune(leaf.Text))), string(m.anyChar())
			}
			if old == "" {
				return leaf
			}
			return value.Text(strings.ReplaceAll(leaf.Text, old, next))
		}
		f := floatOf(leaf)
		return withNumber(leaf, []float64{f + k, f - k, f * k, -f, math.Mod(f, few)}[way])
	})
}

// into narrows the other input to the part that is being varied, until back is called.
func (m *varier) into(i int) (back func()) {
	whole := m.other
	m.other = item(whole.Items, i)
	return func() { m.other = whole }
}

func (r *record) vary(m *varier, v value.Value) value.Value {
	if len(r.fields) == 0 {
		return v
	}
	v.Items = slices.Clone(v.Items)
	at, from := m.IntN(len(r.fields)), m.IntN(len(r.fields))
	if Size(v.Items[from:from+1]) > Size(v.Items[at:at+1]) && m.oneIn(2) {
		at, from = from, at // more can be done with the larger
	}
	a, _ := r.fields[at].(repeating)
	b, _ := r.fields[from].(repeating)
	twins := at != from && a.typeName != "" && a.typeName == b.typeName
	defer m.into(at)()
	switch n := m.IntN(100); {
	case twins && n < 6:
		v.Items[at], v.Items[from] = v.Items[from], v.Items[at]
	case twins && n < 14:
		v.Items[at] = v.Items[from]
	case twins && n < 28:
		v.Items[at] = r.fields[at].vary(m, v.Items[from])
	case twins && n < 40: // the same change to both
		seed := m.Uint64()
		for _, i := range []int{at, from} {
			m.Rand = rand.New(rand.NewPCG(seed, 0))
			v.Items[i] = r.fields[i].vary(m, v.Items[i])
		}
	case n >= 92 && m.other.Kind == v.Items[at].Kind:
		v.Items[at] = m.other
	case n >= 84:
		m.remember(r, v)
		v.Items[at] = r.fields[at].invent(m.inventor)
	default:
		v.Items[at] = r.fields[at].vary(m, v.Items[at])
	}
	return v
}

// remember lets what is invented next repeat the fields of v, or their items.
func (m *varier) remember(r *record, v value.Value) {
	for i, field := range r.fields {
		named, ok := field.(repeating)
		if !ok {
			continue
		}
		m.earlier[named.typeName] = append(m.earlier[named.typeName], v.Items[i])
		if list, ok := named.shape.(*sequence); ok && list.typ.Kind == value.List {
			m.earlier[list.typ.Elem.Name] = append(m.earlier[list.typ.Elem.Name], v.Items[i].Items...)
		}
	}
}

func (p *pointer) vary(m *varier, v value.Value) value.Value {
	switch {
	case v.Kind == value.Nil || m.oneIn(8):
		return p.invent(m.inventor)
	case len(p.links) > 0 && m.oneIn(6): // one more node above this one
		node := p.to.invent(m.inventor)
		node.Items = slices.Clone(node.Items)
		for _, link := range p.links {
			node.Items[link] = value.Value{}
		}
		node.Items[pick(m.inventor, p.links)] = v
		return value.Value{Kind: value.Pointer, Items: []value.Value{node}}
	}
	defer m.into(0)()
	return value.Value{Kind: value.Pointer, Items: []value.Value{p.to.vary(m, v.Items[0])}}
}

func (c *choice) vary(m *varier, v value.Value) value.Value {
	if c.places == nil {
		return pick(m.inventor, c.values)
	}
	char := int64(m.anyChar())
	switch n := m.IntN(10); {
	case n == 0:
		char = v.Int + 2*m.Int64N(2) - 1
	case n == 1:
		char = int64(unicode.SimpleFold(rune(v.Int)))
	case n == 2 && m.Compared != nil:
		char = v.Int + int64(m.gap())*(2*m.Int64N(2)-1)
	case n < 5 && len(c.favoured) > 0:
		return pick(m.inventor, c.favoured)
	}
	if !c.hasChar(char) {
		return pick(m.inventor, c.values)
	}
	return c.values[c.places[char]]
}

// anyChar favours the characters at the edges of the classes, and those in the clues.
func (m *varier) anyChar() rune {
	classes := []string{"az", "AZ", "09", "0123456789", " ", "-+_.,", "/:@[`{", asciiChars, asciiChars, otherChars, spaceChars}
	if len(m.Words) > 0 && m.oneIn(3) {
		classes = m.Words
	}
	return pick(m.inventor, []rune(pick(m.inventor, classes)))
}
