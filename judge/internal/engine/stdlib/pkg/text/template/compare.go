package template

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

// A class is the kinds that a template may compare with each other.
type class int

const (
	other class = iota
	boolean
	integer
	float
	complexNumber
	text
)

func classOf(v view.Value) class {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		return boolean
	case kind >= reflect.Int && kind <= reflect.Uintptr:
		return integer
	case kind == reflect.Float32 || kind == reflect.Float64:
		return float
	case kind == reflect.Complex64 || kind == reflect.Complex128:
		return complexNumber
	case kind == reflect.String:
		return text
	}
	return other
}

// relate does one of the comparisons. Only eq takes more than one value on the right.
func (x *execution) relate(name string, left view.Value, right []view.Value) (bool, error) {
	if name == "eq" || name == "ne" {
		for _, v := range right {
			if same, err := x.equal(left, v); same || err != nil {
				return name == "eq", err
			}
		}
		if len(right) == 0 {
			return false, errors.New("missing argument for comparison")
		}
		return name == "ne", nil
	}
	a, b := classOf(left), classOf(right[0])
	switch {
	case a != b && a != other && b != other:
		return false, incompatible(left, right[0])
	case a != b || a != integer && a != float && a != text:
		return false, errors.New("invalid type for comparison")
	}
	sign := order(left.Contents(), right[0].Contents())
	return name == "lt" && sign < 0 || name == "le" && sign <= 0 || name == "gt" && sign > 0 || name == "ge" && sign >= 0, nil
}

func incompatible(a, b view.Value) error {
	return fmt.Errorf("incompatible types for comparison: %s and %s", a.Type(), b.Type())
}

// order compares two integers, floats or strings. Where there is a NaN, the first counts as the greater.
func order(a, b reflect.Value) int {
	switch {
	case a.Kind() == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case a.CanFloat() && math.IsNaN(a.Float()):
		return 1
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	}
	split := func(v reflect.Value) (sign int, bits uint64) {
		if v.CanUint() {
			return 0, v.Uint()
		}
		return int(v.Int() >> 63), uint64(v.Int())
	}
	signA, bitsA := split(a)
	signB, bitsB := split(b)
	return cmp.Or(cmp.Compare(signA, signB), cmp.Compare(bitsA, bitsB))
}

func (x *execution) equal(a, b view.Value) (bool, error) {
	isNil := func(v view.Value) bool { return !v.IsValid() || v.IsNil() }
	switch class := classOf(a); {
	case !a.IsValid() || !b.IsValid():
		return isNil(a) && isNil(b), nil
	case class != classOf(b):
		return false, incompatible(a, b)
	case class == boolean:
		return a.Contents().Bool() == b.Contents().Bool(), nil
	case class == complexNumber:
		return a.Contents().Complex() == b.Contents().Complex(), nil
	case class != other:
		return order(a.Contents(), b.Contents()) == 0, nil
	case a.Kind() != b.Kind():
		return false, fmt.Errorf("non-comparable types %s: %s, %s: %s", x.r.Sprintf("%s", a.Any()), a.Type(), b.Type(), x.show(b))
	case isNil(a) || isNil(b):
		return isNil(a) && isNil(b), nil
	case !b.Type().Comparable():
		return false, fmt.Errorf("non-comparable type %s: %s", x.r.Sprintf("%s", b.Any()), b.Type())
	}
	same, err := x.guarded(func() []view.Value { return []view.Value{x.Of(a.Type() == b.Type() && a.Equal(b))} })
	return isTrue(same), err
}
