// Package big offers Go's own math/big.
package big

import (
	"math/big"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

// The costs are those of the methods taught at school, by 64-bit words.
func table(bind.Runtime) bind.Table {
	costs := map[string]bind.Cost{}
	set := func(cost bind.Cost, names ...string) {
		for _, name := range names {
			costs[name] = cost
		}
	}
	set(bind.Constant(), "Int.Sign", "Int.Bit", "Int.BitLen", "Int.Bits", "Int.SetBits", "Int.Int64", "Int.Uint64",
		"Int.IsInt64", "Int.IsUint64", "Rat.Num", "Rat.Denom")
	set(before(func(a []reflect.Value) int { return min(words(a[0]), words(a[1])) }), "Int.Cmp", "Int.CmpAbs")
	set(before(func(a []reflect.Value) int { return words(a[1]) + words(a[2]) }), "Float.Add", "Float.Sub")
	set(before(func(a []reflect.Value) int { return words(a[1]) * words(a[2]) }), "Int.Mul", "Float.Mul", "Float.Quo")
	set(before(func(a []reflect.Value) int { return max(1, words(a[1])-words(a[2])+1) * words(a[2]) }),
		"Int.Div", "Int.Mod", "Int.DivMod", "Int.Quo", "Int.Rem", "Int.QuoRem")
	set(before(func(a []reflect.Value) int { return square(words(a[1]) + words(a[2])) }),
		"Int.ModInverse", "Rat.Add", "Rat.Sub", "Rat.Mul", "Rat.Quo", "Rat.SetFrac")
	set(before(func(a []reflect.Value) int { return words(a[0]) * words(a[1]) }), "Rat.Cmp")
	set(before(func(a []reflect.Value) int { return words(a[3]) * words(a[4]) }), "Int.GCD")
	set(before(func(a []reflect.Value) int { return square(words(a[1])) }), "Int.Sqrt", "Float.Sqrt")
	set(before(func(a []reflect.Value) int { return int(a[1].Int()+1) * 64 * words(a[0]) * square(words(a[0])) }), "Int.ProbablyPrime")
	set(bind.Items(func(a, _ []reflect.Value) int { return square(words(a[0])) }),
		"Int.String", "Int.Text", "Int.Append", "Int.Format", "Int.SetString", "Int.MulRange", "Int.Binomial",
		"Rat.String", "Rat.RatString", "Rat.FloatString", "Float.String", "Float.Text")
	set(before(power), "Int.Exp")
	return bind.Table{Costs: costs}
}

// before counts words before the call, which may store its result in an operand.
//
//go:noinline // for size
func before(count func(args []reflect.Value) int) bind.Cost {
	return bind.Cost{Before: func(args []reflect.Value) int { return bind.ItemSteps * count(args) }}
}

func square(n int) int { return n * n }

func words(v reflect.Value) int {
	if v.IsNil() {
		return 0
	}
	switch n := v.Interface().(type) {
	case *big.Rat:
		return (n.Num().BitLen() + n.Denom().BitLen() + 63) / 64
	case *big.Float:
		return int(n.MinPrec()+63) / 64
	}
	return bind.Size(v)
}

// power counts the work of z.Exp(x, y, m).
func power(args []reflect.Value) int {
	x, y := args[1].Interface().(*big.Int), args[2].Interface().(*big.Int)
	switch {
	case x == nil || y == nil:
		return 0
	case words(args[3]) > 0:
		return y.BitLen() * 2 * square(words(args[3]))
	case y.Sign() < 0 || x.BitLen() < 2:
		return 0
	}
	const most = 1 << 24 // words; more than any memory limit has room to multiply
	exponent, _ := y.Float64()
	return square(int(min(most, float64(x.BitLen()-1)*exponent/64)) + 1)
}
