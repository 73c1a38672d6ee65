package rt

import (
	"cmp"
	"go/token"
	"math"
	"math/bits"
	"reflect"
)

// NoteOverflow records that an integer lost its true value at a site.
func (r *Recorder) NoteOverflow(site int) { r.overflow = cmp.Or(r.overflow, site) }

func (r *Recorder) noteRounding(site int, decided bool) {
	if decided {
		r.rounding = cmp.Or(r.rounding, site)
	}
}

// SignedOperation returns a test of x op y on signed integers of a size in bits.
// op is one of + - * <<.
func (r *Recorder) SignedOperation(site int, op token.Token, size int) func(x, y int) {
	return func(x, y int) {
		result, fits := 0, false
		switch op {
		case token.ADD:
			result, fits = x+y, x+y < x == (y < 0)
		case token.SUB:
			result, fits = x-y, x-y > x == (y < 0)
		case token.MUL:
			result, fits = x*y, x == 0 || x*y/x == y && (x != -1 || y != math.MinInt)
		default:
			result, fits = x<<uint(y), x<<uint(y)>>uint(y) == x
		}
		if spare := 64 - size; !fits || result<<spare>>spare != result {
			r.NoteOverflow(site)
		}
	}
}

// UnsignedOperation is SignedOperation for unsigned integers. op is one of + * <<.
func (r *Recorder) UnsignedOperation(site int, op token.Token, size int) func(x, y uint64) {
	return func(x, y uint64) {
		var result, lost uint64
		switch op {
		case token.ADD:
			result, lost = bits.Add64(x, y, 0)
		case token.MUL:
			lost, result = bits.Mul64(x, y)
		default:
			result, lost = x<<y, x^(x<<y>>y)
		}
		if lost != 0 || result>>size != 0 {
			r.NoteOverflow(site)
		}
	}
}

// allButEqual reports whether two floats of a size in bits differ only in their
// last digits. Zero has no digits, and is near what a cancellation leaves over.
func allButEqual(x, y float64, size int) bool {
	relative, nearZero := 1e-9, 1e-12
	if size == 32 {
		relative, nearZero = 1e-6, 1e-7
	}
	if x == 0 || y == 0 {
		return x != y && math.Abs(x-y) <= nearZero
	}
	return x != y && math.Abs(x-y) <= relative*min(math.Abs(x), math.Abs(y))
}

// Truncation returns a test of the argument of math.Floor, Ceil or Trunc.
func (r *Recorder) Truncation(site int) func(x float64) {
	return func(x float64) { r.noteRounding(site, allButEqual(x, math.Round(x), 64)) }
}

// RoundingToNearest returns a test of the argument of math.Round.
func (r *Recorder) RoundingToNearest(site int) func(x float64) {
	return func(x float64) {
		halfway := math.Floor(x) + 0.5
		r.noteRounding(site, x != math.Floor(x) && (x == halfway || allButEqual(x, halfway, 64)))
	}
}

// FloatToInteger returns a test of a conversion between two such types.
func (r *Recorder) FloatToInteger(site int, from, to reflect.Type) func(x float64) {
	low, beyond, exact := 0.0, math.Ldexp(1, to.Bits()), math.Ldexp(1, Precision(from))
	if reflect.Zero(to).CanInt() {
		low, beyond = -beyond/2, beyond/2
	}
	return func(x float64) {
		if whole := math.Trunc(x); math.IsNaN(x) || whole < low || whole >= beyond {
			r.NoteOverflow(site)
			return
		}
		r.noteRounding(site, math.Abs(x) > exact || allButEqual(x, math.Round(x), from.Bits()))
	}
}

// Precision returns how many binary digits a float type keeps.
func Precision(float reflect.Type) int {
	if float.Kind() == reflect.Float32 {
		return 24
	}
	return 53
}

// IntegerToFloat returns a test of a conversion between two such types.
func (r *Recorder) IntegerToFloat(site int, from, to reflect.Type) func(x uint64) {
	signed := reflect.Zero(from).CanInt()
	return func(x uint64) {
		if signed && int64(x) < 0 {
			x = -x
		}
		r.noteRounding(site, bits.Len64(x)-bits.TrailingZeros64(x) > Precision(to))
	}
}

// ToFloat32 returns a test of whether a whole number loses digits as a float32.
func (r *Recorder) ToFloat32(site int) func(x float64) {
	return func(x float64) { r.noteRounding(site, x == math.Trunc(x) && x != float64(float32(x))) }
}

// Float32Operation is ToFloat32 for the result of x op y. op is one of + - *.
func (r *Recorder) Float32Operation(site int, op token.Token) func(x, y float64) {
	test := r.ToFloat32(site)
	return func(x, y float64) {
		switch op {
		case token.ADD:
			test(x + y)
		case token.SUB:
			test(x - y)
		default:
			test(x * y)
		}
	}
}
