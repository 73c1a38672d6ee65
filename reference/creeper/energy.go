package creeper

// A Second is the energy that was made, and that was asked for, in one second.
type Second struct{ Generated, Demand int }

// StoreLevels returns the energy in the store after each second. A surplus
// fills the store up to its capacity, and a shortfall drains it down to 0.
func StoreLevels(capacity, stored int, seconds []Second) []int {
	levels := make([]int, len(seconds))
	for i, second := range seconds {
		stored = min(max(stored+second.Generated-second.Demand, 0), capacity)
		levels[i] = stored
	}
	return levels
}

// generation returns the energy that the connected buildings make in a tick.
func (w *World) generation() int {
	energy := 0
	var collectors []Point
	for _, b := range w.connected {
		switch {
		case !b.Built():
		case b.Kind == CommandBase:
			energy += w.Rules.BaseEnergy
		case b.Kind == Reactor:
			energy += w.Rules.ReactorEnergy
		case b.Kind == Collector:
			collectors = append(collectors, b.At)
		}
	}
	return energy + w.Rules.CellEnergy*CoveredArea(w.Terrain, collectors, w.Rules.CollectorRadius)
}

// power generates a tick's energy and sends out all the packets that it can.
// Siphons pay first, then the base; the surplus goes to the store.
func (w *World) power() {
	w.Stored += w.Income
	w.Totals.Generated += w.Income

	tapped := w.Tapped()
	supply := w.Stored / w.Rules.PacketEnergy
	for _, deposit := range tapped {
		supply += deposit.Reserve
	}
	unpaid := w.distribute(supply)
	for _, deposit := range tapped {
		drawn := min(unpaid, deposit.Reserve)
		deposit.Reserve -= drawn
		w.Totals.Siphoned += drawn
		unpaid -= drawn
	}
	w.Stored -= unpaid * w.Rules.PacketEnergy

	spilled := max(w.Stored-w.Rules.StoreCapacity, 0)
	w.Stored -= spilled
	w.Totals.Spilled += spilled
}

// Tapped returns the deposits on which a finished, connected siphon stands.
func (w *World) Tapped() []*Deposit {
	var tapped []*Deposit
	for _, b := range w.connected {
		if b.Kind == Siphon && b.Built() {
			tapped = append(tapped, w.depositAt(b.At))
		}
	}
	return tapped
}

func (w *World) depositAt(p Point) *Deposit {
	for i := range w.Deposits {
		if w.Deposits[i].At == p {
			return &w.Deposits[i]
		}
	}
	return nil
}
