package bind

import (
	"math/big"
	"math/bits"
	"reflect"
)

// The rates at which native work costs steps.
const (
	// BytesPerStep is the usual rate, for what goes into a call and comes out.
	BytesPerStep = 64
	// ItemSteps is the full cost of visiting one element, byte or word: about
	// what one turn of a short loop costs in the program's own code.
	ItemSteps = 6
)

// SortSteps is the full cost of sorting n items.
func SortSteps(n int) int { return 2 * ItemSteps * n * bits.Len(uint(n)) }

// A Cost gives the full cost of a call, in steps. A receiver is the first of args.
// The zero Cost is that of a function which takes constant time.
type Cost struct {
	Before func(args []reflect.Value) int
	After  func(args, results []reflect.Value) int
	// Unmetered also waives the usual cost by size.
	Unmetered bool
}

// Items makes a Cost of a function that counts the items which a call visited.
//
//go:noinline // for size
func Items(count func(args, results []reflect.Value) int) Cost {
	return Cost{After: func(args, results []reflect.Value) int { return ItemSteps * count(args, results) }}
}

// Constant is the cost of a call that does no more work for larger arguments.
func Constant() Cost { return Cost{} }

// Linear is the cost of any function that a table does not list.
func Linear() Cost {
	return Items(func(args, results []reflect.Value) int { return max(Size(args...), Size(results...)) })
}

// Counted is the cost of a function such as Read, whose first result counts its work.
//
//go:noinline // for size
func Counted() Cost {
	return Items(func(_, results []reflect.Value) int { return int(results[0].Int()) })
}

// Appended is the cost of a function that appends to its first slice and returns that.
//
//go:noinline // for size
func Appended() Cost {
	return Items(func(args, results []reflect.Value) int {
		for args[0].Kind() != reflect.Slice {
			args = args[1:]
		}
		return results[0].Len() - args[0].Len()
	})
}

// Size adds up the bytes of strings, the elements of slices and the words of big integers.
func Size(values ...reflect.Value) int {
	size := 0
	for _, v := range values {
		if v.Kind() == reflect.String || v.Kind() == reflect.Slice {
			size += v.Len()
		} else if n := bigInt(v); n != nil {
			size += (n.BitLen() + 63) / 64
		}
	}
	return size
}

// UsualSteps is the usual cost of passing v to native code, or of receiving it.
func UsualSteps(v reflect.Value) int {
	switch v.Kind() {
	case reflect.String:
		return v.Len() / BytesPerStep
	case reflect.Slice:
		return v.Len() * int(v.Type().Elem().Size()) / BytesPerStep
	}
	if n := bigInt(v); n != nil {
		return n.BitLen() / 8 / BytesPerStep
	}
	return 0
}

// HasSize reports whether Size and UsualSteps can be above 0 for a value of type t.
func HasSize(t reflect.Type) bool {
	return t.Kind() == reflect.String || t.Kind() == reflect.Slice || t == reflect.TypeFor[*big.Int]()
}

func bigInt(v reflect.Value) *big.Int {
	if v.Type() != reflect.TypeFor[*big.Int]() {
		return nil
	}
	return (*big.Int)(v.UnsafePointer())
}
