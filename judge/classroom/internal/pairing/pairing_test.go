package pairing

import (
	"fmt"
	"slices"
	"testing"
)

func TestAllPairsMeetOnceInEachRound(t *testing.T) {
	want := []Pair{{0, 1, 1}, {0, 1, 2}, {0, 2, 1}, {0, 2, 2}, {1, 2, 1}, {1, 2, 2}}
	if got := All(3, 2); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRingsGiveEveryoneTwoOpponentsAndSurviveALateEntry(t *testing.T) {
	const players, rounds = 41, 5
	var names []string
	for i := range players + 1 {
		names = append(names, fmt.Sprint("student", i))
	}
	before, after := Rings(names[:players], rounds, "seed"), Rings(names, rounds, "seed")
	games, opponents := map[[2]int]int{}, map[[2]int]bool{}
	for _, p := range before {
		games[[2]int{p.A, p.Round}]++
		games[[2]int{p.B, p.Round}]++
		opponents[[2]int{min(p.A, p.B), max(p.A, p.B)}] = true
	}
	for key, n := range games {
		if n != 2 || len(games) != players*rounds {
			t.Fatalf("player %d has %d opponents in round %d", key[0], n, key[1])
		}
	}
	if len(opponents) < len(before)*3/4 {
		t.Errorf("only %d of %d pairs are different", len(opponents), len(before))
	}
	if lost := slices.DeleteFunc(before, func(p Pair) bool { return slices.Contains(after, p) }); len(lost) != rounds {
		t.Errorf("a late entry parts %d pairs in %d rounds", len(lost), rounds)
	}
}
