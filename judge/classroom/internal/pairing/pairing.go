// Package pairing decides who plays whom. It never looks at a result, so that
// the matches of a tournament can be played in any order, on any number of machines.
package pairing

import (
	"bytes"
	"crypto/sha256"
	"fmt"

	"github.com/judge/judge/internal/sorting"
)

// A Pair is two players who meet in a round, by their indexes. Rounds count from 1.
// Neighbours in a list of pairs tend to share a player.
type Pair struct{ A, B, Round int }

// All has every player meet every other in each round.
func All(players, rounds int) (pairs []Pair) {
	for a := range players {
		for b := a + 1; b < players; b++ {
			for round := 1; round <= rounds; round++ {
				pairs = append(pairs, Pair{a, b, round})
			}
		}
	}
	return pairs
}

// Rings seats three or more players in a ring for each round, and has each meet
// both neighbours. A player's place comes from their name alone, so one who joins
// or leaves changes only three pairs of a round.
func Rings(names []string, rounds int, seed string) (pairs []Pair) {
	for round := 1; round <= rounds; round++ {
		ring, places := make([]int, len(names)), make([][sha256.Size]byte, len(names))
		for i, name := range names {
			ring[i], places[i] = i, sha256.Sum256(fmt.Appendf(nil, "%q %q %d", seed, name, round))
		}
		sorting.Sort(ring, func(a, b int) int { return bytes.Compare(places[a][:], places[b][:]) })
		for i, player := range ring {
			pairs = append(pairs, Pair{player, ring[(i+1)%len(ring)], round})
		}
	}
	return pairs
}
