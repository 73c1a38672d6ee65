// Package rating turns wins, draws and losses into Elo ratings with intervals.
//
// The ratings are those under which the results are most likely (the
// Bradley-Terry model), so the order of the games plays no part. All arithmetic
// is on integers: floating point rounds differently from one processor to the
// next, and two players with the same results must get the very same rating.
package rating

import (
	"math/big"
	"slices"
)

// Average is the mean of the ratings.
const Average = 1500

// A Record is all the games between two players.
type Record struct {
	A, B             int
	Won, Drawn, Lost int // by A
}

// A Rating is a player's strength. One that is 400 above another is expected to win 10 games in 11.
type Rating struct {
	Value     int
	Low, High int // the 95% interval
}

const (
	certain = 1 << 30 // a probability of 1
	point   = 1 << 12 // of rating, as ratings are held here
	farGap  = 3600    // the points beyond which the odds round to certainty
	// slope is the change in rating that changes the odds by a factor of e: 400 / ln 10.
	slope = 173_717_793 * point / 1_000_000

	maxPasses = 3000
	maxStep   = 100 * point
)

// Rate returns a rating for each of so many players. Where results are not
// independent, perGame says how many of them weigh as much as one game.
//
// Every player is given one draw against an average player too, so that a player
// who wins or loses every game has a finite rating.
func Rate(players int, records []Record, perGame int) []Rating {
	m := model{records: records, perGame: int64(perGame), odds: oddsTable(), ratings: make([]int64, players)}
	for range maxPasses {
		if m.improve() < point/512 {
			break
		}
	}
	var sum int64
	for _, r := range m.ratings {
		sum += r
	}
	_, information := m.measure()
	ratings := make([]Rating, players)
	for i, r := range m.ratings {
		value := Average + rounded(r-sum/int64(players))
		// The standard error is slope / sqrt(information), in games.
		squared := big.NewInt(certain * m.perGame)
		squared.Mul(squared, big.NewInt(slope*slope)).Div(squared, big.NewInt(information[i]))
		reach := rounded(squared.Sqrt(squared).Int64() * 196 / 100)
		ratings[i] = Rating{value, value - reach, value + reach}
	}
	return ratings
}

func rounded(rating int64) int { return int((rating + point/2) >> 12) }

type model struct {
	records []Record
	perGame int64
	odds    []int64
	ratings []int64
}

// oddsTable returns the chance of the weaker player, for each gap in whole points.
func oddsTable() []int64 {
	const (
		scale = 1 << 31
		ratio = 2_135_157_251 // scale * 10^(-1/400)
	)
	table, against := make([]int64, farGap+2), int64(scale)
	for gap := range table {
		table[gap] = max(1, certain*against/(scale+against))
		against = (against*ratio + scale/2) / scale
	}
	return table
}

// chance returns the expected result of a player who is ahead by lead.
func (m *model) chance(lead int64) int64 {
	if lead > 0 {
		return certain - m.chance(-lead)
	}
	gap := min(-lead, farGap*point)
	below, above := m.odds[gap/point], m.odds[gap/point+1]
	return below + (above-below)*(gap%point)/point
}

// measure returns by how much each player has done better than the ratings
// predict, and the variance of that: how much the results say about the player.
func (m *model) measure() (surplus, information []int64) {
	surplus, information = make([]int64, len(m.ratings)), make([]int64, len(m.ratings))
	variance := func(p int64) int64 { return max(1, p*(certain-p)/certain) }
	for i, r := range m.ratings {
		p := m.chance(r)
		surplus[i], information[i] = m.perGame*(certain/2-p), m.perGame*variance(p)
	}
	for _, r := range m.records {
		games, p := int64(r.Won+r.Drawn+r.Lost), m.chance(m.ratings[r.A]-m.ratings[r.B])
		ahead := int64(2*r.Won+r.Drawn)*(certain/2) - games*p
		surplus[r.A] += ahead
		surplus[r.B] -= ahead
		information[r.A] += games * variance(p)
		information[r.B] += games * variance(p)
	}
	return surplus, information
}

// improve moves every rating at once, by half of Newton's step, and returns the longest move.
func (m *model) improve() int64 {
	surplus, information := m.measure()
	moves := make([]int64, len(m.ratings))
	for i := range m.ratings {
		step := min(max(surplus[i]*point/information[i]*(slope/point)/2, -maxStep), maxStep)
		m.ratings[i] += step
		moves[i] = max(step, -step)
	}
	return slices.Max(moves)
}
