package creeper

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func volume(fluid [][]int) (sum int) {
	for _, depth := range slices.Concat(fluid...) {
		sum += depth
	}
	return sum
}

func randomGrid(dice *rand.Rand, width, height, most int) [][]int {
	grid := flat(width, height)
	for _, row := range grid {
		for x := range row {
			row[x] = dice.IntN(most + 1)
		}
	}
	return grid
}

func TestFlowConservesFluid(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		width, height := 1+dice.IntN(6), 1+dice.IntN(6)
		terrain, fluid := randomGrid(dice, width, height, dice.IntN(500)), randomGrid(dice, width, height, dice.IntN(200))
		next := DefaultRules().Flow(terrain, fluid)
		if volume(next) != volume(fluid) || slices.Min(slices.Concat(next...)) < 0 {
			t.Fatalf("on %v, %v became %v", terrain, fluid, next)
		}
	}
}

// playAtRandom gives random orders in a slow flood, and calls check after every tick.
func playAtRandom(seed uint64, check func(*World)) *World {
	dice := rand.New(rand.NewPCG(seed, 0))
	rules := DefaultRules()
	rules.BaseEnergy, rules.EmitAmount, rules.OrbitTicks, rules.NullifierTicks = 150, 40, 20, 200
	w := NewWorld(rules, Map{
		Terrain: randomGrid(dice, 16, 8, 1), Base: Point{1, 4},
		CreeperBases: []Point{{15, 0}, {15, 7}}, Deposits: []Deposit{{Point{3, 3}, 40}, {Point{0, 1}, 90}},
	})
	kinds := []Kind{Collector, Collector, Relay, Reactor, CannonTank, CannonTank, Nullifier}
	for w.Tick < 900 && !w.Lost {
		at, someone := Point{dice.IntN(16), dice.IntN(8)}, w.Buildings[dice.IntN(len(w.Buildings))]
		switch roll := dice.IntN(300); { // many of the orders are refused
		case roll < 15:
			_ = w.Build(kinds[dice.IntN(len(kinds))], at)
		case roll < 20:
			_ = w.Build(Siphon, w.Deposits[roll%2].At)
		case roll < 40 && someone != w.Base:
			_ = w.Land(someone.ID, at)
		case roll == 40:
			w.Orbit()
		case roll < 60:
			_ = w.Land(0, Point{1, 4})
		}
		w.Step()
		check(w)
	}
	return w
}

func TestAGameConservesFluidAndEnergy(t *testing.T) {
	var removed, lost, siphoned int
	for seed := range uint64(20) {
		end := playAtRandom(seed, func(w *World) {
			total, packet := w.Totals, w.Rules.PacketEnergy
			equal(t, "fluid", volume(w.Fluid), total.Emitted-total.Removed)
			equal(t, "energy", w.Stored+total.Sent*packet+total.Spilled, w.Rules.StoreCapacity+total.Generated+total.Siphoned*packet)
			equal(t, "packets", total.Delivered+total.Lost+len(w.Packets), total.Sent)
			equal(t, "reserves", w.Deposits[0].Reserve+w.Deposits[1].Reserve+total.Siphoned, 130)
			if w.Stored < 0 || w.Stored > w.Rules.StoreCapacity {
				t.Errorf("the store holds %d", w.Stored)
			}
			for _, b := range w.Buildings {
				if b.Missing < 0 || b.Ammo < 0 || b.Ammo > w.Rules.TankAmmo || b.incoming < 0 {
					t.Errorf("a building is out of range: %+v", b)
				}
			}
			if t.Failed() {
				t.Fatalf("with seed %d, at tick %d", seed, w.Tick)
			}
		}).Totals
		removed, lost, siphoned = removed+end.Removed, lost+end.Lost, siphoned+end.Siphoned
	}
	if removed == 0 || lost == 0 || siphoned == 0 {
		t.Errorf("the games were too quiet to show much: %d removed, %d lost, %d siphoned", removed, lost, siphoned)
	}
}

func TestTheSameOrdersGiveTheSameGame(t *testing.T) {
	for seed := range uint64(5) {
		if first, second := playAtRandom(seed, func(*World) {}), playAtRandom(seed, func(*World) {}); !reflect.DeepEqual(first, second) {
			t.Errorf("with seed %d, one game ended with %+v and the other with %+v", seed, first.Totals, second.Totals)
		}
	}
}
