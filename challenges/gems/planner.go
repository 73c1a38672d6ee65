package gems

import (
	"maps"
	"math"
	"slices"

	"github.com/judge/judge/reference/gems"
)

// A planner is a bot that digs until its hand is nearly full, puts a price on
// every way to take every base, and takes a step along the cheapest. Prices are
// in tenths of a turn. They were tuned by playing matches under the standard rules.
type planner struct {
	gems.Rules
	spare     int // it digs while its hand has more free places than this
	lastTurns int // in which it stops digging, and spends what it has

	// What it adds to the price of an unowned base, before and in the last turns.
	// Such a base changes the lead by only 1, and an enemy's by 2.
	unowned, unownedLate int
}

// The prices that all planners share.
const (
	stepPrice    = 10
	gemPrice     = 7
	powerPrice   = 3  // for each point of a gem's power
	bombPrice    = 25 // besides its power; in the last turns, only its step
	hereDiscount = 40 // for the base that it stands on, so that it finishes what it began
	safeStrength = 24 // each point of combined power, up to this, takes 1 off the price
)

// A stack is a pattern that a hand holds.
type stack struct {
	gems         []gems.Gem
	power, price int
}

func (p planner) play(view gems.View) gems.Action {
	turnsLeft := view.Turns - view.Turn + 1
	late := turnsLeft <= p.lastTurns
	if len(view.Hand) < p.HandSize-p.spare && !late {
		return dig()
	}
	stacks := p.stacks(view.Hand)
	best, lowest := dig(), math.MaxInt
	for y, row := range view.Bases {
		for x, base := range row {
			if base.Team == view.Team {
				continue
			}
			steps := distance(view, x, y)
			for _, bomb := range bombsFor(base, view.Bombs) {
				s, ok := cheapest(stacks, p.powerToTakeAfter(bomb, base))
				price := s.price + p.approachPrice(base, steps, bomb, late)
				if !ok || price >= lowest || steps+min(bomb, 1) >= turnsLeft {
					continue
				}
				switch lowest = price; {
				case steps > 0:
					best = walkTowards(view, x, y)
				case bomb > 0:
					best = gems.Action{Do: "bomb", Power: bomb}
				default:
					best = deploy(s.gems...)
				}
			}
		}
	}
	return best
}

// bombsFor returns the powers with which an attack on a base can open; 0 is no bomb.
func bombsFor(base gems.Base, bombs []int) []int {
	if base.Team == gems.Unowned {
		return []int{0}
	}
	return append([]int{0}, bombs...)
}

func (p planner) powerToTakeAfter(bomb int, base gems.Base) int {
	if base.Gems = p.Bomb(base.Gems, bomb); len(base.Gems) == 0 {
		base.Team = gems.Unowned
	}
	return p.PowerToTake(base)
}

// approachPrice is the price of an attack, without the gems that it deploys.
func (p planner) approachPrice(base gems.Base, steps, bomb int, late bool) int {
	price := steps * stepPrice
	if steps == 0 {
		price = -hereDiscount
	}
	switch {
	case base.Team == gems.Unowned && late:
		return price + p.unownedLate
	case base.Team == gems.Unowned:
		return price + p.unowned
	case bomb > 0 && late:
		return price + stepPrice + bomb
	case bomb > 0:
		return price + bombPrice + bomb
	}
	return price
}

// stacks returns the patterns in a hand, cheapest first. Of those that mix kinds,
// it has one for each choice of powers.
func (p planner) stacks(hand []gems.Gem) (all []stack) {
	for _, kind := range append(gems.Kinds(), "any") {
		byPower := map[int][]gems.Gem{}
		for _, gem := range hand {
			if kind == "any" || gem.Kind == kind {
				byPower[gem.Power] = append(byPower[gem.Power], gem)
			}
		}
		for _, low := range slices.Sorted(maps.Keys(byPower)) {
			for copies := 1; copies <= len(byPower[low]); copies++ {
				var run []gems.Gem
				for power := low; len(byPower[power]) >= copies; power += p.PatternStep {
					if run = append(run, byPower[power][:copies]...); len(run) == 1 || !p.Beginner {
						all = append(all, p.priced(run))
					}
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b stack) int { return a.price - b.price })
	return all
}

func (p planner) priced(pattern []gems.Gem) stack {
	s := stack{gems: pattern, power: p.CombinedPower(pattern)}
	s.price = -min(s.power, safeStrength)
	for _, gem := range pattern {
		s.price += gemPrice + powerPrice*gem.Power
	}
	return s
}

// cheapest returns the first of the stacks that has the needed power.
func cheapest(stacks []stack, needed int) (stack, bool) {
	if i := slices.IndexFunc(stacks, func(s stack) bool { return s.power >= needed }); i >= 0 {
		return stacks[i], true
	}
	return stack{}, false
}
