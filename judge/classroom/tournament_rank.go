package classroom

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/rating"
)

// A tally adds up the matches of a tournament.
type tally struct {
	*Tournament
	row     map[string]*Standing
	player  map[string]int // the index of a student's rating
	players int
	records map[[2]int]*rating.Record
}

// rank sorts the matches, and works out the standings from them.
func (t *Tournament) rank() {
	sorting.Sort(t.Matches, func(a, b TournamentMatch) int {
		return cmp.Or(a.Round-b.Round,
			cmp.Compare(slices.Min(a.Bots), slices.Min(b.Bots)), cmp.Compare(slices.Max(a.Bots), slices.Max(b.Bots)),
			slices.Compare(a.Bots, b.Bots))
	})
	sums, perGame := newTally(t), 1
	sums.noteForfeits()
	counted := slices.DeleteFunc(slices.Clone(t.Matches), func(m TournamentMatch) bool {
		return m.Forfeit != nil && m.Forfeit.Verdict == judge.JudgeError
	})
	if t.Format == SameMaps {
		perGame = max(1, sums.players-1) // one map says no more of a bot for being compared with many others
		sums.compareAlone(counted)
	} else {
		sums.compareDuels(counted)
	}
	sums.rate(perGame)

	sorting.Stable(t.Standings, t.order)
	for i := range t.Standings {
		if s := &t.Standings[i]; s.Rating != nil {
			if s.Rank = i + 1; i > 0 && t.order(*s, t.Standings[i-1]) == 0 {
				s.Rank = t.Standings[i-1].Rank
			}
		}
	}
}

// order puts the better of two bots first. The margin breaks a tie only where all have met the same opponents.
func (t *Tournament) order(a, b Standing) int {
	switch {
	case a.Rating == nil || b.Rating == nil:
		return cmp.Compare(b.Status.precedence(), a.Status.precedence())
	case t.Format == Rings:
		return b.Rating.Value - a.Rating.Value
	}
	return cmp.Or(b.Rating.Value-a.Rating.Value, (b.Won-b.Lost)-(a.Won-a.Lost), b.Margin-a.Margin)
}

func (s BotStatus) precedence() int {
	return slices.Index([]BotStatus{BotMissing, BotCompileError, BotRunsAway, BotJudgeError, BotRanked}, s)
}

// newTally gives each bot that plays a rating to be found. In rings, copies of one
// bot meet different opponents, so they share theirs.
func newTally(t *Tournament) *tally {
	sums := &tally{Tournament: t, row: map[string]*Standing{}, player: map[string]int{}, records: map[[2]int]*rating.Record{}}
	for i := range t.Standings {
		s := &t.Standings[i]
		switch sums.row[s.Student] = s; {
		case s.Status != BotRanked:
		case s.SameAs != "" && t.Format == Rings:
			sums.player[s.Student] = sums.player[s.SameAs]
		default:
			sums.player[s.Student] = sums.players
			sums.players++
		}
	}
	return sums
}

// noteForfeits gives a bot's first forfeit as its reason.
func (sums *tally) noteForfeits() {
	first, played := map[string]*Forfeit{}, map[string]int{}
	for _, m := range sums.Matches {
		for _, bot := range m.Bots {
			played[bot]++
		}
		switch f := m.Forfeit; {
		case f == nil:
		case f.Verdict == judge.JudgeError:
			sums.Warnings = append(sums.Warnings, fmt.Sprintf(
				"%s could not be run in round %d, so that match counts for nobody; run the tournament again to play it", f.Bot, m.Round))
		default:
			sums.row[f.Bot].Forfeits++
			first[f.Bot] = cmp.Or(first[f.Bot], f)
		}
	}
	for bot, f := range first {
		sums.row[bot].Reason = fmt.Sprintf("forfeited %d of %d: %s", sums.row[bot].Forfeits, played[bot], f)
	}
}

func (sums *tally) compareDuels(matches []TournamentMatch) {
	for _, m := range matches {
		switch {
		case m.Forfeit == nil:
			sums.add(m.Bots[0], m.Bots[1], m.Scores[0]-m.Scores[1], true)
		case m.Forfeit.Bot == m.Bots[0]:
			sums.add(m.Bots[0], m.Bots[1], -1, false)
		default:
			sums.add(m.Bots[0], m.Bots[1], 1, false)
		}
	}
}

// compareAlone compares every two matches of a round. Any score beats a forfeit.
func (sums *tally) compareAlone(matches []TournamentMatch) {
	for i, a := range matches {
		for _, b := range matches[i+1:] {
			if b.Round != a.Round {
				break
			}
			if a.Forfeit == nil && b.Forfeit == nil {
				sums.add(a.Bots[0], b.Bots[0], a.Scores[0]-b.Scores[0], true)
			} else {
				sums.add(a.Bots[0], b.Bots[0], len(a.Scores)-len(b.Scores), false)
			}
		}
	}
}

// add counts a result, in which a is ahead of b by lead. scored says that lead is a difference of scores.
func (sums *tally) add(a, b string, lead int, scored bool) {
	if sums.player[a] > sums.player[b] {
		a, b, lead = b, a, -lead
	}
	first, second, pair := sums.row[a], sums.row[b], [2]int{sums.player[a], sums.player[b]}
	record := sums.records[pair]
	if record == nil {
		record = &rating.Record{A: pair[0], B: pair[1]}
		sums.records[pair] = record
	}
	switch {
	case lead > 0:
		first.Won, second.Lost, record.Won = first.Won+1, second.Lost+1, record.Won+1
	case lead < 0:
		first.Lost, second.Won, record.Lost = first.Lost+1, second.Won+1, record.Lost+1
	default:
		first.Drawn, second.Drawn, record.Drawn = first.Drawn+1, second.Drawn+1, record.Drawn+1
	}
	if scored {
		first.Margin, second.Margin = first.Margin+lead, second.Margin-lead
	}
}

func (sums *tally) rate(perGame int) {
	if sums.players == 0 {
		return
	}
	var records []rating.Record // in any order, as sums of integers do not depend on it
	for _, record := range sums.records {
		if record.A != record.B {
			records = append(records, *record)
		}
	}
	ratings := rating.Rate(sums.players, records, perGame)
	for student, player := range sums.player {
		sums.row[student].Rating = new(Rating(ratings[player]))
	}
}
