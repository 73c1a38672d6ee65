package draw

import (
	"slices"
	"testing"
)

func lists(s *Source) (a, b []int) {
	digit := func() int { return s.Int(0, 9) }
	a, b = Slice(s, 1, 4, digit), Slice(s, 0, 3, digit)
	Shuffle(s, b)
	return a, b
}

func TestATapeRepeatsItsDraws(t *testing.T) {
	for seed := range uint64(200) {
		fresh := New(seed)
		a, b := lists(fresh)
		again := Replay(fresh.Tape())
		if x, y := lists(again); !slices.Equal(a, x) || !slices.Equal(b, y) || !slices.Equal(fresh.Tape(), again.Tape()) {
			t.Fatalf("seed %d: made %v %v, replayed %v %v", seed, a, b, x, y)
		}
	}
}

func TestCuttingAnElementLeavesTheOthers(t *testing.T) {
	full := []uint64{1, 5, 1, 6, 1, 7, 1, 8, 0, 1, 9, 0}
	for i := range 4 {
		a, b := lists(Replay(slices.Concat(full[:2*i], full[2*i+2:])))
		if want := slices.Delete([]int{5, 6, 7, 8}, i, i+1); !slices.Equal(a, want) || !slices.Equal(b, []int{9}) {
			t.Errorf("without element %d: got %v %v, want %v [9]", i, a, b, want)
		}
	}
}

func TestAnyTapeStaysInRange(t *testing.T) {
	for _, tape := range [][]uint64{nil, slices.Repeat([]uint64{1 << 63}, 40)} {
		a, b := lists(Replay(tape))
		if len(a) < 1 || len(a) > 4 || len(b) > 3 || slices.Max(a) > 9 {
			t.Errorf("tape %v gave %v %v", tape, a, b)
		}
	}
}
