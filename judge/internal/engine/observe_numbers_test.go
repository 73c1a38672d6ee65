package engine

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

func TestOverflowAndRoundingAreNoticed(t *testing.T) {
	const overflow, rounding = "overflow", "rounding"
	tests := []struct{ statement, want string }{
		{"_ = -(math.MinInt + n - 5)", overflow},
		{"_ = -(math.MinInt + n)", ""},
		{"_ = uint(n) - 6; _ = -uint(n)", ""},
		{"_ = int8(n) * 100; _ = byte(n + 300)", ""},
		{"_ = int32(n << 29)", overflow},
		{"_ = int32(n << 28); _ = int32(-n)", ""},
		{"_ = uint32(-n)", overflow},
		{"_ = uint(-n); _ = int32(uint32(n) << 29)", ""},
		{"_ = int(x * 1e19)", overflow},
		{"_ = uint8(x * 52)", overflow},
		{"_ = int(math.NaN())", overflow},
		{"_ = uint8(x * 51); _ = uint(-x / 10); _ = int(-x)", ""},

		{"_ = tenth*3 == 0.3", rounding},
		{"_ = tenth*3-0.3 > 0", rounding},
		{"_ = x == 5; _ = x < 5.00001; _ = tenth > 0; _ = math.Abs(tenth*3-0.3) < 1e-9", ""},
		{"_ = float32(x) < 5.000001", rounding},
		{"_ = int(tenth * 3 * 10)", rounding},
		{"_ = int(x * 1e16)", rounding},
		{"_ = math.Floor(x - 1e-12)", rounding},
		{"_ = math.Ceil(x + 1e-12)", rounding},
		{"_ = math.Trunc(x) + math.Floor(x+0.5) + math.Round(x-1e-12) + math.Round(x*1e17)", ""},
		{"_ = math.Round(x / 2)", rounding},
		{"_ = math.Round(-x/2 + 1e-13)", rounding},
		{"_ = float64(n<<53 + 1)", rounding},
		{"_ = float32(-n<<24 - 1)", rounding},
		{"_ = float64(n << 53); _ = float32(-n << 24); _ = float32(tenth)", ""},
		{"_ = float32(x*1e7 + 1)", rounding},
		{"_ = float32(x*1e7) + 1", rounding},
		{"_ = float32(x)*1000 + 0.1", ""},
	}
	text := "x, tenth := float64(n), float64(n)/50; switch which {"
	for i, test := range tests {
		text += fmt.Sprintf("\ncase %d: %s", i, test.statement)
	}
	program := compile(t, "package main; import \"math\"; func F(which, n int) { "+text+"}}")
	for i, test := range tests {
		outcome := program.Call(protocol.Call{Func: "F", Args: ints(int64(i), 5), Observe: true})
		for kind, got := range map[string]protocol.Frame{overflow: outcome.Seen.Overflow, rounding: outcome.Seen.Rounding} {
			var want protocol.Frame
			if kind == test.want {
				want = protocol.Frame{Func: "F", File: "main.go", Line: i + 2}
			}
			if got != want || outcome.Fault != nil {
				t.Errorf("%s: %s at %v, want %v; fault: %v", test.statement, kind, got, want, outcome.Fault)
			}
		}
	}
}

func TestTheFirstOverflowIsTheOneReported(t *testing.T) {
	if at := observe(t, withBody("n++\nn *= math.MaxInt\nn *= math.MaxInt"), 5).Seen.Overflow; at.Line != 4 {
		t.Errorf("overflow at %v, want line 4", at)
	}
}

// Every operator meets the numbers at which it starts to overflow, as variables and as constants.
func TestOverflowAgreesWithBigIntegers(t *testing.T) {
	operators := map[string]func(z, x, y *big.Int) *big.Int{
		"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul,
		"<<": func(z, x, y *big.Int) *big.Int { return z.Lsh(x, uint(min(y.Uint64(), 99))) },
	}
	for typ, size := range map[string]uint{"int": 63, "int32": 31, "uint64": 64, "uint32": 32} {
		signed := typ[0] == 'i'
		power := func(n uint, plus int64) *big.Int {
			return new(big.Int).Add(new(big.Int).Lsh(big.NewInt(1), n), big.NewInt(plus))
		}
		numbers := []*big.Int{power(0, -1), power(0, 0), power(1, 1), big.NewInt(int64(size)), power(size/2, 0), power(size/2+1, -1), power(size-1, 0), power(size, -1)}
		low, high := new(big.Int), power(size, -1)
		if signed {
			low.Not(high)
			numbers = append(numbers, big.NewInt(-1), big.NewInt(-2), new(big.Int).Neg(power(size-1, 0)), low)
		}
		bits := func(n *big.Int) int64 { return int64(new(big.Int).And(n, power(64, -1)).Uint64()) }
		for op, exactly := range operators {
			var cases strings.Builder
			for i, k := range numbers {
				fmt.Fprintf(&cases, "case %d: k := %s(%v); _ = x %s k\ncase %d: k := %[2]s(%[3]v); _ = k %[4]s y\n", 2*i, typ, k, op, 2*i+1)
			}
			program := compile(t, fmt.Sprintf("package main; func F(which int, x, y %s) { switch which { %s default: _ = x %s y } }", typ, &cases, op))
			for i, x := range numbers {
				for j, y := range numbers {
					if op == "<<" && y.Sign() < 0 {
						continue
					}
					result := exactly(new(big.Int), x, y)
					want := result.Cmp(high) > 0 || signed && result.Cmp(low) < 0
					for _, which := range []int{-1, 2 * j, 2*i + 1} {
						args := ints(int64(which), bits(x), bits(y))
						if !signed {
							args[1].Kind, args[2].Kind = value.Uint, value.Uint
						}
						outcome := program.Call(protocol.Call{Func: "F", Args: args, Observe: true})
						if got := outcome.Seen.Overflow.Line != 0; got != want || outcome.Fault != nil {
							t.Errorf("%s: %v %s %v, case %d: overflow is %t; fault: %v", typ, x, op, y, which, got, outcome.Fault)
						}
					}
				}
			}
		}
	}
}
