package race

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
	"unsafe"
)

const plenty = 1 << 30

func TestClocksAgreeWithPlainVectors(t *testing.T) {
	const goroutines = 700
	random := rand.New(rand.NewPCG(1, 2))
	var l ledger
	clocks, vectors := make([]*clock, 5), make([][goroutines]uint32, 5)
	for range 3000 {
		a, b := random.IntN(5), random.IntN(5)
		if index, time := random.Uint32N(goroutines), random.Uint32(); random.IntN(4) > 0 {
			clocks[a], vectors[a][index] = l.with(clocks[a], index, time), time
		} else {
			clocks[a] = l.join(clocks[a], clocks[b])
			for i := range goroutines {
				vectors[a][i] = max(vectors[a][i], vectors[b][i])
			}
		}
		for i, want := range vectors[b] {
			if got := clocks[b].at(uint32(i)); got != want {
				t.Fatalf("time %d is %d, want %d", i, got, want)
			}
		}
	}
}

// A history finds races by the definition: each goroutine and signal has the set of accesses before it.
type history struct {
	accesses             []plainAccess
	goroutines, released [4]map[int]bool
}

type plainAccess struct {
	Access[int]
	from, to int
}

func (h *history) rivals(g int, a plainAccess) map[int]bool {
	rivals := map[int]bool{}
	for i, b := range h.accesses {
		if a.from < b.to && b.from < a.to && (a.Write || b.Write) && (!a.Atomic || !b.Atomic) && !h.goroutines[g][i] {
			rivals[i] = true
		}
	}
	h.goroutines[g][len(h.accesses)] = true
	h.accesses = append(h.accesses, a)
	return rivals
}

// firstRace runs a random program up to its first race, and reports whether there was one and whether d saw it.
func firstRace(t *testing.T, seed uint64, d *Detector[int]) (raced, found bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	var h history
	var goroutines [4]Goroutine
	for i := range 4 {
		h.goroutines[i], h.released[i] = map[int]bool{}, map[int]bool{}
	}
	memory := unsafe.Pointer(new([5]uint64))
	for range 60 {
		g, other := random.IntN(4), random.IntN(4)
		signal := Signal{memory, other}
		switch random.IntN(7) {
		case 0:
			d.Precede(&goroutines[g], &goroutines[other])
			maps.Copy(h.goroutines[other], h.goroutines[g])
		case 1:
			d.Release(&goroutines[g], signal)
			maps.Copy(h.released[other], h.goroutines[g])
		case 2, 3, 4:
			d.Acquire(&goroutines[g], signal)
			maps.Copy(h.goroutines[g], h.released[other])
		case 5:
			d.Exchange(&goroutines[g], signal)
			mine := maps.Clone(h.goroutines[g])
			maps.Copy(h.goroutines[g], h.released[other])
			h.released[other] = mine
		default:
			from, size := random.IntN(28), 1+random.IntN(12)
			a := Access[int]{Note: len(h.accesses), Write: random.IntN(2) == 0, Atomic: random.IntN(4) == 0}
			rivals := h.rivals(g, plainAccess{a, from, from + size})
			earlier, found := d.Touch(&goroutines[g], unsafe.Add(memory, from), uintptr(size), a)
			if found && !rivals[earlier.Note] {
				t.Fatalf("seed %d: access %d does not race with %d", seed, a.Note, earlier.Note)
			}
			if len(rivals) > 0 {
				return true, found
			}
		}
	}
	return false, false
}

func TestRacesAreThoseOfTheDefinition(t *testing.T) {
	const programs = 2000
	var races, remembered int
	for seed := range uint64(programs) {
		raced, found := firstRace(t, seed, New[int](plenty))
		if raced != found {
			t.Fatalf("seed %d: the race was missed", seed)
		}
		if raced {
			races++
		}
		if _, found = firstRace(t, seed, New[int](1000)); found {
			remembered++
		}
	}
	if races == programs || remembered == 0 || remembered == races {
		t.Errorf("%d of %d programs race, and %d with forgetting: one of the outcomes is not tested", races, programs, remembered)
	}
}

// crowd has n goroutines read one variable and then either add to another under
// a mutex, or write an element each. It returns the bytes spent on each.
func crowd(t testing.TB, n int, locks bool) int64 {
	d := New[int](plenty)
	touch := func(g *Goroutine, p *int, write bool) {
		if _, races := d.Touch(g, unsafe.Pointer(p), unsafe.Sizeof(*p), Access[int]{Write: write}); races {
			t.Fatal("there is no race")
		}
	}
	var main Goroutine
	setting, elements := new(int), make([]int, n)
	mutex, group := Signal{Part: 1}, Signal{Part: 2}
	for i := range n {
		g := new(Goroutine)
		touch(&main, &elements[i], false)
		d.Precede(&main, g)
		if touch(g, setting, false); locks {
			d.Acquire(g, mutex)
			touch(g, &elements[0], true)
			d.Release(g, mutex)
		} else {
			touch(g, &elements[i], true)
		}
		d.Release(g, group)
	}
	d.Acquire(&main, group)
	touch(&main, &elements[0], true)
	return d.Spent() / int64(n)
}

func TestManyGoroutinesShareTheirClocks(t *testing.T) {
	for _, locks := range []bool{false, true} {
		if each := crowd(t, 10_000, locks); each > 3<<10 {
			t.Errorf("with locks %t, each goroutine costs %d bytes", locks, each)
		}
	}
}

// BenchmarkCrowd shows how the memory grows. A plain vector would take four bytes
// for each goroutine in each goroutine.
func BenchmarkCrowd(b *testing.B) {
	for _, locks := range []bool{false, true} {
		for _, n := range []int{100, 1000, 10_000, 100_000} {
			b.Run(fmt.Sprintf("locks=%t/goroutines=%d", locks, n), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(crowd(b, n, locks)), "B/goroutine")
				}
			})
		}
	}
}
