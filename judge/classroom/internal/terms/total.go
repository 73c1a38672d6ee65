package terms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/classroom/internal/gradebook"
)

// A summand is a part that a student has a grade for, with its weight.
type summand struct {
	part          int
	earned, worth float64
}

// total works out a student's total, or returns why there is none.
func (t *Term) total(s *Student) (why string) {
	var kept, droppable []summand
	var doubts []string
	for i, part := range t.Parts {
		switch cell := s.Cells[i]; {
		case cell.Excused || part.Worth == 0:
		case cell.Grade == nil:
			doubts = append(doubts, part.Name+": "+cell.Doubt)
		case part.Keep:
			kept = append(kept, summand{i, *cell.Grade * part.Worth / part.Max, part.Worth})
		default:
			droppable = append(droppable, summand{i, *cell.Grade * part.Worth / part.Max, part.Worth})
		}
	}
	if s.Ungraded = doubts != nil; s.Ungraded {
		if s.member.alike != "" {
			doubts = append(doubts, "they may be the same student as another row, "+s.member.alike)
		}
		return strings.Join(doubts, "; ")
	}
	if s.Excused = kept == nil && droppable == nil; s.Excused {
		return ""
	}
	drops := min(t.DropLowest, len(droppable), len(kept)+len(droppable)-1)
	worstFirst(droppable, kept, drops)
	for _, dropped := range droppable[:drops] {
		s.Cells[dropped.part].Dropped = true
	}
	earned, worth := sum(kept, droppable[drops:])
	s.share = 100 * earned / worth
	s.Score, s.Max, s.Percent = new(gradebook.Round(earned)), new(gradebook.Round(worth)), new(gradebook.Round(s.share))
	return ""
}

func sum(a, b []summand) (earned, worth float64) {
	for _, s := range slices.Concat(a, b) {
		earned, worth = earned+s.earned, worth+s.worth
	}
	return earned, worth
}

// worstFirst begins droppable with the n summands without which the percentage is highest.
//
// With unequal maximums those need not have the lowest grades. To beat a given
// percentage, it is best to drop those that fall the most points short of it.
// That gives a percentage at least as high, and repeating it ends at the highest.
func worstFirst(droppable, kept []summand, n int) {
	for best := -1.0; n > 0; {
		earned, worth := sum(kept, droppable[n:])
		if earned/worth <= best+1e-12 {
			return
		}
		best = earned / worth
		// The conversion stops a fused multiply and add, which only some processors have.
		surplus := func(s summand) float64 { return s.earned - float64(best*s.worth) }
		sorting.Sort(droppable, func(a, b summand) int {
			if difference := surplus(a) - surplus(b); max(difference, -difference) > 1e-9 {
				return cmp.Compare(difference, 0)
			}
			return cmp.Or(cmp.Compare(a.worth, b.worth), a.part-b.part)
		})
	}
}
