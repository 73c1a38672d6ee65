package judge

import (
	"slices"

	"github.com/judge/judge/levels"
)

// ToShow picks the one group whose failure is shown, of those with the level's verdict. It is nil if the level is passed.
func (r LevelResult) ToShow() *GroupResult {
	best := r.FirstFailed()
	for i, group := range r.Groups {
		if best != nil && group.Verdict == best.Verdict && isClearer(group.Failure, best.Failure) {
			best = &r.Groups[i]
		}
	}
	return best
}

// isClearer prefers a mistake that the level can name, and then a smaller input.
// Matches of a game have no size, and are taken in order.
func isClearer(a, b *Failure) bool {
	switch {
	case a == nil || b == nil:
		return a != nil
	case a.Mistake != b.Mistake:
		return a.Mistake
	default:
		return a.Want != "" && len(a.Call) < len(b.Call)
	}
}

// ToTrace picks the group whose failure Task.Trace follows, or nil if no case of the level can be traced.
// That is the one that is shown, unless it is hidden, or a bot that misses a goal there crashes in another.
func (r LevelResult) ToTrace(level *levels.Level) *GroupResult {
	canTrace := func(g GroupResult) bool {
		return g.Failure != nil && !g.Hidden && g.Failure.Call != "" && g.Verdict != JudgeError && (level.Kind != levels.Tests || testIn(g.Failure.Call) != "")
	}
	shown := r.ToShow()
	if shown == nil {
		return nil
	}
	instead := slices.IndexFunc(r.Groups, func(g GroupResult) bool {
		return canTrace(g) && (shown.Hidden || level.Kind == levels.Game && shown.Verdict == WrongAnswer && g.Verdict != WrongAnswer)
	})
	switch {
	case instead >= 0:
		return &r.Groups[instead]
	case canTrace(*shown):
		return shown
	}
	return nil
}
