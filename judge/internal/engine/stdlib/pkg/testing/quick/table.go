// Package quick offers testing/quick. Go's own code makes the values of every type
// that needs no methods, so a seeded generator gives Go's values for those.
package quick

import (
	"math/rand"
	"reflect"
	"slices"
	"testing/quick"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

//bind:only SetupError
//bind:calls Generate

func table(bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{"Value": func(t ownreflect.Type, random *rand.Rand) (ownreflect.Value, bool) {
			const size = 50 // as Go passes it to a Generator
			v := generate(ownreflect.Viewed(t), random, size)
			return ownreflect.ValueOf(v), v.IsValid()
		}},
		Reaches: map[string]bind.Reach{"Value": bind.Parts},
	}
}

func isGenerator(t *view.Type) bool {
	return t.Kind() != reflect.Interface && t.HasMethod("Generate", "func(*rand.Rand, int) reflect.Value")
}

// isPlain reports whether Go's own code can make a value in t's Rep.
func isPlain(t *view.Type) bool {
	if isGenerator(t) || t.IsCut() {
		return false
	}
	switch t.Kind() {
	case reflect.Struct:
		return t.Rep.Name() == "" && !slices.ContainsFunc(t.Insides(), func(f view.Field) bool { return !f.Exported || !isPlain(f.Type) })
	case reflect.Map:
		return isPlain(t.Key()) && isPlain(t.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return isPlain(t.Elem())
	}
	return t.IsScalar()
}

// generate gives an invalid Value for a type that has no arbitrary ones.
func generate(t *view.Type, random *rand.Rand, size int) view.Value {
	p := t.Program
	if isGenerator(t) {
		return view.To[ownreflect.Value](t.Zero().Invoke("Generate", p.Of(random), p.Of(size))[0]).Held()
	}
	v := t.New()
	if isPlain(t) {
		contents, _ := quick.Value(t.Rep, rand.New(metered{random, p}))
		v.SetContents(contents)
		return v
	}
	ok := true
	fill := func(part view.Value, size int) view.Value {
		var x view.Value
		p.Nested(func() { x = generate(part.Type(), random, max(1, size)) })
		switch {
		case !x.IsValid():
			ok = false
		case !x.Type().AssignableTo(part.Type()):
			panic("reflect.Set: value of type " + x.Type().String() + " is not assignable to type " + part.Type().String())
		case x.Sealed():
			panic(unexported)
		default:
			part.Set(x)
		}
		return part
	}
	if !fillParts(v, random, size, fill) || !ok {
		return view.Value{}
	}
	return v
}

const unexported = "reflect: reflect.Value.Set using value obtained using unexported field"

// fillParts shares the size out among the parts of v, so that a recursive type comes to an end.
func fillParts(v view.Value, random *rand.Rand, size int, fill func(part view.Value, size int) view.Value) bool {
	switch t := v.Type(); t.Kind() {
	case reflect.Struct:
		for _, f := range t.Insides() {
			if f.Inner || !f.Exported {
				panic(unexported)
			}
			fill(v.Field(f), size/len(t.Insides()))
		}
	case reflect.Pointer:
		if random.Intn(size) > 0 {
			v.Set(fill(t.Elem().New(), size).Addr())
		}
	case reflect.Map:
		v.Set(t.MakeMap())
		for range random.Intn(size) {
			v.Store(fill(t.Key().New(), size/2), fill(t.Elem().New(), size/2))
		}
	case reflect.Slice:
		n := random.Intn(size)
		v.Set(t.MakeSlice(n, n))
		size -= n
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), size)
		}
	default:
		return false
	}
	return true
}

// metered charges for each draw, which stands for the work of making a value.
type metered struct {
	rand.Source64
	p *view.Program
}

func (m metered) Int63() int64 {
	m.p.Visit(1)
	return m.Source64.Int63()
}

func (m metered) Uint64() uint64 {
	m.p.Visit(1)
	return m.Source64.Uint64()
}
