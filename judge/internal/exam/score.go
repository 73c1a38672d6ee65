package exam

import (
	"cmp"
	"context"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/sorting"
)

// Score returns the points for shares, which has one entry for each case tried.
func (g *Group) Score(ctx context.Context, shares []int) (int, error) {
	cases, err := g.Cases(ctx)
	if err != nil {
		return 0, err
	}
	earned, all := sum(shares), len(cases)*game.Full
	if earned == all {
		return g.Points, nil
	}
	if !g.Partial || earned == 0 {
		return 0, nil
	}
	free, err := g.baseline.get(func() (int, error) { return g.exam.freeShares(ctx, cases) })
	if err != nil || earned <= free {
		return 0, err
	}
	return int(int64(g.Points) * int64(earned-free) / int64(all-free)), nil
}

func sum(shares []int) int {
	total := 0
	for _, share := range shares {
		total += share
	}
	return total
}

// BestConstant returns the one answer that does best on all of cases, and its share on each.
func (e *Exam) BestConstant(ctx context.Context, cases []*Case) (Answer, []int, error) {
	var best Answer
	var bestShares []int
	for _, answer := range e.constants(cases) {
		shares := make([]int, len(cases))
		for i, c := range cases {
			var err error
			if shares[i], err = e.share(ctx, c, answer); err != nil {
				return nil, nil, err
			}
		}
		if best == nil || sum(shares) > sum(bestShares) {
			best, bestShares = answer, shares
		}
	}
	return best, bestShares, nil
}

// share is Mark without the reasons. An answer that breaks the check earns nothing.
func (e *Exam) share(ctx context.Context, c *Case, answer Answer) (int, error) {
	if e.check == nil {
		if e.differing(e.comparer(), c.Want, answer) < 0 {
			return game.Full, nil
		}
		return 0, nil
	}
	mark, err := e.Mark(ctx, c, answer)
	if isLevelFault(err) {
		return 0, nil
	}
	return mark.Share, err
}

// constants returns the answers worth trying on every case: the commonest right
// ones, and the zero value.
func (e *Exam) constants(cases []*Case) []Answer {
	const most = 24
	var texts []string
	answers, times := map[string]Answer{}, map[string]int{}
	for _, c := range cases {
		answer := slices.Clone(c.Want)
		for i := range answer {
			if e.Level.Compare.Unordered {
				answer[i] = answer[i].Sorted()
			}
		}
		text := e.Show(answer)
		if times[text]++; times[text] == 1 {
			texts, answers[text] = append(texts, text), answer
		}
	}
	sorting.Stable(texts, func(a, b string) int { return cmp.Or(times[b]-times[a], len(a)-len(b)) })
	var constants []Answer
	for _, text := range texts[:min(len(texts), most)] {
		constants = append(constants, answers[text])
	}
	var zero Answer
	for _, p := range e.parts {
		zero = append(zero, p.typ.Zero())
	}
	return append(constants, zero)
}
