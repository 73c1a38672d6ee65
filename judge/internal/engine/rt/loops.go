package rt

// A Loop describes a loop that pays for many rounds at once. Its counter moves
// towards a bound, by the same stride in each round.
type Loop struct {
	Down      bool // the stride is subtracted
	Inclusive bool // there is a round with the counter at the bound
	// Least is the steps of each round that are left to PayRounds. No round costs more than Most in all.
	Least, Most int
}

// PlanRounds returns a function that brings a loop's bound nearer, so that the fuel
// cannot run out before the last round. It leaves a counter that might stand
// still or overflow to the checked form, whose loops pay round by round.
func (m *Machine) PlanRounds(loop Loop) func(counter, bound, stride int) int {
	const huge = 1 << 60
	return func(counter, bound, stride int) int {
		if stride <= 0 || stride > huge/quantum || counter > huge || counter < -huge {
			m.needChecks()
		}
		rounds := max(1, *m.Fuel/loop.Most)
		if loop.Inclusive {
			rounds--
		}
		if loop.Down {
			return max(bound, counter-rounds*stride)
		}
		return min(bound, counter+rounds*stride)
	}
}

// PayRounds returns a function that pays for the rounds in which the counter has gone from one value to another.
func (m *Machine) PayRounds(loop Loop) func(from, to, stride int) {
	return func(from, to, stride int) {
		distance := max(to-from, from-to)
		if stride > 1 {
			distance /= stride
		}
		*m.Fuel -= distance * loop.Least
	}
}
