package worker

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// fill gives every field, however deep, a value of its own that is not zero.
// A type that holds itself is filled two deep. around has the types that v is inside.
func fill(v reflect.Value, next *int, around ...reflect.Type) {
	if first := slices.Index(around, v.Type()); first >= 0 && slices.Contains(around[first+1:], v.Type()) {
		return
	}
	around = append(slices.Clip(around), v.Type())
	*next++
	switch kind := v.Kind(); {
	case v.Type() == valueType:
		v.Set(reflect.ValueOf(value.Value{Kind: value.Map, Items: []value.Value{integer(int64(-*next)), {Kind: value.Float, Float: 1.5}}}))
	case v.CanInt() || v.CanUint() || v.CanFloat():
		v.Set(reflect.ValueOf(*next).Convert(v.Type()))
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(fmt.Sprint("\xff", *next))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), next, around...)
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), next, around...)
		fill(v.Index(1), next, around...)
	default: // this panics for what a message cannot hold: a map, an interface, an unexported field
		for i := range v.NumField() {
			fill(v.Field(i), next, around...)
		}
	}
}

func TestEveryFieldOfTheProtocolIsCarried(t *testing.T) {
	for _, sent := range []any{new(protocol.Source), new([]protocol.Diagnostic), new(protocol.Call), new(protocol.Outcome), new(confinement)} {
		fill(reflect.ValueOf(sent).Elem(), new(int))
		got := reflect.New(reflect.TypeOf(sent).Elem()).Interface()
		if err := decode(encode(nil, sent), got); err != nil {
			t.Errorf("%T: %v", sent, err)
		}
		if diff := cmp.Diff(sent, got); diff != "" {
			t.Errorf("%T (-sent +got):\n%s", sent, diff)
		}
	}
	if n := valueType.NumField(); n != 5 {
		t.Errorf("a Value has %d fields; see that appendValue and decoder.value carry them all", n)
	}
}

// Whatever a worker sends is either refused, or is an outcome that can be sent again.
func FuzzDecode(f *testing.F) {
	var full protocol.Outcome
	fill(reflect.ValueOf(&full).Elem(), new(int))
	f.Add(encode(nil, &full))
	f.Add(encode(nil, &protocol.Outcome{}))
	f.Add([]byte{0xfe, 0xff, 0xff, 0xff, 0x0f}) // two billion results, and no bytes for them
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, again protocol.Outcome
		if decode(data, &first) != nil {
			return
		}
		if err := decode(encode(nil, &first), &again); err != nil || !bytes.Equal(encode(nil, &again), encode(nil, &first)) {
			t.Errorf("%+v came back as %+v, %v", first, again, err)
		}
	})
}

func TestRepliesBeyondTheBoundsAreRefused(t *testing.T) {
	var deep value.Value
	for range maxDepth + 1 {
		deep = value.Value{Kind: value.Pointer, Items: []value.Value{deep}}
	}
	many := maxBytes/valueSize + 1
	whole := encode(nil, &[]value.Value{integer(1)})
	for name, data := range map[string][]byte{
		"too deep":            encode(nil, &[]value.Value{deep}),
		"too many":            append(appendInt(nil, many), make([]byte, many)...),
		"a key with no value": encode(nil, &[]value.Value{{Kind: value.Map, Items: []value.Value{{}}}}),
		"an empty pointer":    encode(nil, &[]value.Value{{Kind: value.Pointer}}),
		"an unknown kind":     encode(nil, &[]value.Value{{Kind: 99}}),
		"cut short":           whole[:len(whole)-1],
		"with more after it":  append(whole, 0),
	} {
		if decode(data, new([]value.Value)) == nil {
			t.Errorf("%s: it was accepted", name)
		}
	}
}
