package creeper

import (
	"strings"
	"testing"
)

// A sandbox is a flat world of 30 by 11 cells with its base at (2, 5).
type sandbox struct {
	*World
	t *testing.T
}

func newSandbox(t *testing.T, changes ...func(*Rules, *Map)) sandbox {
	rules, m := DefaultRules(), Map{Terrain: flat(30, 11), Base: Point{2, 5}}
	for _, change := range changes {
		change(&rules, &m)
	}
	return sandbox{NewWorld(rules, m), t}
}

func rich(r *Rules, _ *Map)  { r.StoreCapacity = 1_000_000 }
func still(r *Rules, _ *Map) { r.FlowTicks = 1_000_000 }

func (s sandbox) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s sandbox) run(ticks int) {
	for range ticks {
		s.Step()
	}
}

// until steps until done, and returns the ticks that it took.
func (s sandbox) until(done func() bool) int {
	s.t.Helper()
	start := s.Tick
	for !done() {
		if s.Step(); s.Lost || s.Tick-start > 5000 {
			s.t.Fatal("it never happened")
		}
	}
	return s.Tick - start
}

func (s sandbox) site(kind Kind, x, y int) *Building {
	s.t.Helper()
	s.must(s.Build(kind, Point{x, y}))
	return s.Buildings[len(s.Buildings)-1]
}

func (s sandbox) built(kind Kind, x, y int) *Building {
	s.t.Helper()
	b := s.site(kind, x, y)
	s.until(b.Built)
	return b
}

func (s sandbox) loadedTank(x, y int) *Building {
	s.t.Helper()
	tank := s.built(CannonTank, x, y)
	s.until(func() bool { return tank.Ammo == 10 })
	return tank
}

func (s sandbox) stands(b *Building) bool { return s.landedAt(b.At) == b }

func TestTheStoreTakesTheSurplusAndPaysTheShortfall(t *testing.T) {
	s := newSandbox(t)
	s.run(5)
	equal(t, "full, and spilling", []int{s.Stored, s.Totals.Spilled}, []int{3000, 50})
	s.site(Reactor, 4, 5)
	s.run(10)
	equal(t, "after 10 packets and 100 generated", s.Stored, 2100)
	s.run(90)
	equal(t, "sent once the store is spent", s.Totals.Sent, 30+10)
}

func TestCosts(t *testing.T) {
	for kind, want := range map[Kind]int{Collector: 10, Relay: 20, Reactor: 80, Siphon: 30, CannonTank: 50, Nullifier: 60} {
		s := newSandbox(t, func(_ *Rules, m *Map) {
			if kind == Siphon {
				m.Deposits = []Deposit{{At: Point{4, 5}}}
			}
		})
		s.built(kind, 4, 5)
		equal(t, string(kind), s.Totals.Delivered, want)
	}
}

func TestScarcePacketsGoRoundInBreadthFirstOrder(t *testing.T) {
	s := newSandbox(t)
	s.built(Collector, 6, 5)
	far, near, nearToo := s.site(Reactor, 9, 5), s.site(Reactor, 2, 2), s.site(Reactor, 2, 8)
	s.Stored = 0
	var order []int
	for range 7 {
		sent := s.Totals.Sent
		s.until(func() bool { return s.Totals.Sent > sent })
		way := s.Packets[len(s.Packets)-1].way
		order = append(order, way[len(way)-1].ID)
	}
	equal(t, "order", order, []int{near.ID, nearToo.ID, far.ID, near.ID, nearToo.ID, far.ID, near.ID})
}

func TestAThreeSecondLinkHolds30AndDelivers10ASecond(t *testing.T) {
	s := newSandbox(t, rich, func(r *Rules, _ *Map) { r.LinkRange = 15 })
	s.site(Reactor, 17, 5)
	s.run(40)
	delivered := s.Totals.Delivered
	s.run(10)
	equal(t, "in flight, and delivered", []int{len(s.Packets), s.Totals.Delivered - delivered}, []int{30, 10})
}

func TestBuildingThroughARelayIsTwiceAsFast(t *testing.T) {
	took := map[Kind]int{}
	for _, through := range []Kind{Collector, Relay} {
		s := newSandbox(t, rich)
		s.built(through, 6, 5)
		took[through] = s.until(s.site(Reactor, 10, 5).Built)
	}
	equal(t, "ticks", took, map[Kind]int{Collector: 80 + 16, Relay: 40 + 8})
}

func TestOnlyARelayReachesBehindAWideWall(t *testing.T) {
	s := newSandbox(t, func(r *Rules, m *Map) {
		for _, row := range m.Terrain {
			copy(row[4:], []int{r.WallHeight, r.WallHeight, r.WallHeight, r.WallHeight})
		}
	})
	behind := s.site(Collector, 8, 5)
	s.built(Collector, 3, 5)
	relay := s.site(Relay, 3, 6)
	s.run(1)
	equal(t, "connected without a finished relay", behind.Connected(), false)
	s.until(behind.Built)
	equal(t, "fed by", behind.Feeder.ID, relay.ID)
}

func TestPacketsWaitRatherThanCrowdALink(t *testing.T) {
	s := newSandbox(t, rich)
	s.built(Collector, 5, 7)
	junction := s.built(Collector, 8, 5)
	s.built(Collector, 12, 5)
	end := s.site(Reactor, 16, 5)
	s.site(Relay, 3, 5) // a short cut, by which new packets catch up with old ones
	waited := false
	s.until(func() bool {
		travelled := map[int]int{} // how many packets have come so far from the junction
		for _, p := range s.Packets {
			if p.way[0] == junction {
				travelled[p.travelled]++
			}
		}
		waited = waited || travelled[0] > 1
		if entered := travelled[1]; entered > 1 {
			t.Fatalf("%d packets entered an ordinary link in tick %d", entered, s.Tick)
		}
		return end.Built()
	})
	equal(t, "packets met at the junction", waited, true)
}

func TestAPacketWhoseWayIsCutIsLost(t *testing.T) {
	s := newSandbox(t, still)
	s.built(Collector, 6, 5)
	end := s.site(Collector, 10, 5)
	s.run(5)
	s.Fluid[5][6] = 1
	s.run(50)
	equal(t, "lost, and still missing", []int{s.Totals.Lost, end.Missing}, []int{5, 10})
	s.built(Relay, 6, 7)
	s.until(end.Built) // they are sent again
}

func TestIncome(t *testing.T) {
	s := newSandbox(t, still)
	equal(t, "the base", s.Income, 10)
	s.built(Collector, 6, 5)
	equal(t, "and a collector", s.Income, 10+13)
	s.built(Collector, 10, 5)
	equal(t, "and one that shares a cell", s.Income, 10+13+12)
	s.built(Reactor, 2, 6)
	equal(t, "and a reactor", s.Income, 10+13+12+50)
	s.Fluid[5][6] = 1
	s.Step()
	equal(t, "with one collector destroyed, and the other cut off", s.Income, 10+50)
}

func TestASiphonCoversAllDemandUntilItsReserveIsGone(t *testing.T) {
	s := newSandbox(t, func(_ *Rules, m *Map) { m.Deposits = []Deposit{{Point{2, 3}, 25}} })
	s.built(Siphon, 2, 3)
	stored := s.Stored
	s.site(Reactor, 5, 5)
	s.run(20)
	equal(t, "the reserve, at a packet a tick", s.Deposits[0].Reserve, 5)
	equal(t, "the store", s.Stored, stored+20*10)
	s.run(6)
	equal(t, "once it is gone", []int{s.Deposits[0].Reserve, s.Stored}, []int{0, stored + 26*10 - 100})
}

func TestACreeperBaseEmits2000Every5TicksAndTheFluidFlowsEvery3(t *testing.T) {
	s := newSandbox(t, func(_ *Rules, m *Map) { m.CreeperBases = []Point{{20, 5}} })
	var depths []int
	for range 10 {
		s.Step()
		depths = append(depths, s.Fluid[5][20])
	}
	equal(t, "depths", depths, []int{0, 0, 0, 0, 2000, 400, 400, 400, 400, 2400})
}

func TestTheLeastFluidDestroysBuildingsSitesAndTheBase(t *testing.T) {
	s := newSandbox(t, still)
	collector, site := s.built(Collector, 4, 5), s.site(CannonTank, 4, 6)
	s.Fluid[5][4], s.Fluid[6][4] = 1, 1
	s.Step()
	equal(t, "standing, or lost", []bool{s.stands(collector), s.stands(site), s.Lost}, []bool{false, false, false})
	s.Fluid[5][2] = 1
	s.Step()
	equal(t, "events", s.Events, []string{"the fluid destroyed the base at (2, 5)"})
	end := s.Tick
	s.Step()
	equal(t, "lost, and over", s.Lost && s.Tick == end, true)
}

func TestATankLoses1HealthEvery2TicksInFluid(t *testing.T) {
	s := newSandbox(t, still, func(r *Rules, _ *Map) { r.ShotDepth = 0 })
	tank := s.built(CannonTank, 4, 5)
	equal(t, "new", tank.Tank, Tank{100, 0})
	s.Fluid[5][4] = 1
	s.run(10)
	equal(t, "health after a second", tank.Health, 95)
	equal(t, "ticks left", s.until(func() bool { return !s.stands(tank) }), 190)
}

func TestATankFiresAtTheNearestFluidInRange(t *testing.T) {
	s := newSandbox(t, still, rich)
	tank := s.loadedTank(4, 5)
	s.Fluid[6][10] = 1000 // just out of range
	s.run(30)
	equal(t, "ammunition, and packets", []int{tank.Ammo, s.Totals.Sent}, []int{10, 50 + 10})

	s.Fluid[5][9], s.Fluid[5][10], s.Fluid[5][11], s.Fluid[5][12] = 30, 1000, 1000, 1000
	s.Step()
	equal(t, "shots", s.Shots, []Shot{{Point{4, 5}, Point{9, 5}}})
	equal(t, "fluid", s.Fluid[5][9:13], []int{0, 600, 600, 1000})
	equal(t, "ammunition", tank.Ammo, 9)
	s.Step()
	equal(t, "ticks between shots", 1+s.until(func() bool { return len(s.Shots) > 0 }), 5)
	equal(t, "at the end of its range", s.Shots[0].To, Point{10, 5})
}

func TestAHoveringTankIsSafeSilentAndOffTheNetwork(t *testing.T) {
	s := newSandbox(t, still, rich)
	tank := s.loadedTank(6, 5)
	behind := s.built(Collector, 10, 5)
	s.must(s.Hover(tank.ID, Point{20, 8}))
	s.Fluid[8][20] = 100_000
	equal(t, "ticks for 14 cells", s.until(func() bool { return tank.At == Point{20, 8} }), 70)
	s.run(50)
	equal(t, "in the air", tank.Tank, Tank{100, 10})
	equal(t, "connected", tank.Connected() || behind.Connected(), false)

	s.must(s.Land(tank.ID, tank.At))
	s.run(100)
	equal(t, "landed in fluid, with no supply", tank.Tank, Tank{50, 0})
}

func TestALandingWaitsForItsCell(t *testing.T) {
	s := newSandbox(t, rich)
	first, second := s.built(CannonTank, 4, 5), s.built(CannonTank, 4, 6)
	s.must(s.Land(second.ID, first.At))
	s.run(50)
	equal(t, "above the first", second.Mode, Hovering)
	s.must(s.Hover(first.ID, first.At))
	s.Step()
	equal(t, "once it has left", second.Mode, Landed)
}

func TestTheHoveringBaseIsSafeAndDoesNothingElse(t *testing.T) {
	s := newSandbox(t, still)
	site := s.site(Reactor, 4, 5)
	s.run(3)
	s.Fluid[6][3] = 1
	stored := s.Stored
	ticks := 0
	for ; ticks == 0 || s.Base.Mode != Landed; ticks++ {
		equal(t, "store, and missing", []int{s.Stored, site.Missing}, []int{stored, 80})
		s.must(s.Land(0, Point{7, 7})) // repeating the order costs nothing
		s.Step()
	}
	equal(t, "ticks for 5 cells", ticks, 100)
	s.until(site.Built)
}

func TestTheBaseOrbitsFor30SecondsAndThenLandsAnywhere(t *testing.T) {
	for _, depth := range []int{0, 1} {
		s := newSandbox(t, still)
		s.Fluid[5][2], s.Fluid[0][29] = 1, depth
		for range 299 {
			s.Orbit()
			s.Step()
		}
		equal(t, "income", s.Income, 0)
		equal(t, "too soon", s.Land(0, Point{29, 0}).Error(), "the base must stay in orbit for another 0.1 s")
		equal(t, "hover", s.Hover(0, Point{29, 0}).Error(), "the base is in orbit, and can only land")
		s.Step()
		s.must(s.Land(0, Point{29, 0}))
		s.Step()
		equal(t, "place, mode and loss", []any{s.Base.At, s.Base.Mode, s.Lost}, []any{Point{29, 0}, Landed, depth > 0})
	}
}

func TestANullifierFiresAfter60SecondsIfItStillStands(t *testing.T) {
	for _, drowned := range []bool{false, true} {
		bases := []Point{{10, 5}, {8, 1}, {10, 6}}
		s := newSandbox(t, still, rich, func(_ *Rules, m *Map) { m.CreeperBases = bases })
		s.built(Nullifier, 4, 5)
		s.run(599)
		equal(t, "a tick before", s.CreeperBases, bases)
		if drowned {
			s.Fluid[5][4] = 1
		} else {
			bases = bases[2:]
		}
		s.Step()
		equal(t, "after 60 s", s.CreeperBases, bases)
		emitted := s.Totals.Emitted
		s.run(100)
		equal(t, "emitted since", s.Totals.Emitted-emitted, 20*2000*len(bases))
	}
}

func TestRefusals(t *testing.T) {
	s := newSandbox(t, func(_ *Rules, m *Map) {
		m.Terrain[0][0], m.CreeperBases, m.Deposits = 10000, []Point{{1, 0}}, []Deposit{{At: Point{2, 0}}}
	})
	s.Fluid[0][3] = 1
	relay, tank := s.site(Relay, 5, 5), s.site(CannonTank, 6, 5)
	for want, err := range map[string]error{
		"the kinds to build":        s.Build(CommandBase, Point{9, 9}),
		"off the map":               s.Build(Relay, Point{30, 0}),
		"cell is off the map":       s.Hover(0, Point{0, -1}),
		"is a wall":                 s.Build(Relay, Point{0, 0}),
		"a wall":                    s.Land(0, Point{0, 0}),
		"a creeper base is there":   s.Build(Relay, Point{1, 0}),
		"only a siphon":             s.Build(Relay, Point{2, 0}),
		"there is fluid":            s.Build(Relay, Point{3, 0}),
		"must stand on a deposit":   s.Build(Siphon, Point{4, 0}),
		"your base is already":      s.Build(Relay, s.Base.At),
		"no building has the ID 99": s.Land(99, Point{9, 9}),
		"a relay cannot fly":        s.Hover(relay.ID, Point{9, 9}),
		"not built yet":             s.Land(tank.ID, Point{9, 9}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
	equal(t, "buildings, and the base", []any{len(s.Buildings), s.Base.Mode}, []any{3, Landed})
	for p := range Disc(s.Terrain, Point{}, 40) {
		_ = s.Build(Collector, p) // most are refused
	}
	equal(t, "the limit", len(s.Buildings), 150)
}
