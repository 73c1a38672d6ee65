package gems

import (
	"math/rand/v2"
	"slices"
)

// A Player is what everyone can see of a player.
type Player struct {
	Team  string
	X, Y  int
	Level int
}

// A Seat is a player, with what only that player knows.
type Seat struct {
	Player
	Hand  []Gem
	Bombs []int // their powers
	Taken int   // the bases taken so far, those lost again included

	// Each player has dice of their own, so that one player's luck does not
	// depend on how often the others dig.
	dice *rand.Rand
}

// A View is what a player knows when it is their turn.
type View struct {
	Turn, Turns int
	Team        string
	X, Y        int
	Level       int
	Hand        []Gem
	Bombs       []int
	Bases       [][]Base
	Others      []Player
}

// A Match is a game in progress. In each turn the players act one after
// another, in the order of their seats.
type Match struct {
	Rules Rules
	Bases [][]Base // indexed [y][x]; north is y-1
	Seats []Seat
	Turn  int // counts from 1
	Turns int // the number of the last turn

	next int // the seat that acts next
}

// NewMatch starts a match on a map of unowned bases. It deals the players at
// random into two teams of the same size, and puts each on a random tile.
func (r Rules) NewMatch(dice *rand.Rand, width, height, teamSize, turns int) *Match {
	m := &Match{Rules: r, Turn: 1, Turns: turns}
	for range height {
		m.Bases = append(m.Bases, make([]Base, width))
	}
	for _, card := range dice.Perm(2 * teamSize) {
		team := Red
		if card >= teamSize {
			team = Blue
		}
		m.Seats = append(m.Seats, Seat{
			Player: Player{Team: team, X: dice.IntN(width), Y: dice.IntN(height), Level: r.Level(0)},
			dice:   rand.New(rand.NewPCG(dice.Uint64(), dice.Uint64())),
		})
	}
	return m
}

// Next returns the seat of the player who acts next.
func (m *Match) Next() int { return m.next }

// Over reports whether the last turn has been played.
func (m *Match) Over() bool { return m.Turn > m.Turns }

// View returns what the next player knows. It is for reading only: its slices
// are those of the match.
func (m *Match) View() View {
	me := m.Seats[m.next]
	view := View{
		Turn: m.Turn, Turns: m.Turns,
		Team: me.Team, X: me.X, Y: me.Y, Level: me.Level,
		Hand: me.Hand, Bombs: me.Bombs, Bases: m.Bases,
	}
	for i, other := range m.Seats {
		if i != m.next {
			view.Others = append(view.Others, other.Player)
		}
	}
	return view
}

// Act plays the next player's action. An illegal action changes nothing and
// wastes the turn; the error says why it is illegal.
func (m *Match) Act(action Action) error {
	err := m.perform(&m.Seats[m.next], action)
	if m.next++; m.next == len(m.Seats) {
		m.next = 0
		m.Turn++
	}
	return err
}

// Held counts the bases of a team.
func (m *Match) Held(team string) int {
	held := 0
	for _, base := range slices.Concat(m.Bases...) {
		if base.Team == team {
			held++
		}
	}
	return held
}

// Lead is how many more bases a team holds than its enemy. After the last turn
// a positive lead wins, and 0 is a draw.
func (m *Match) Lead(team string) int { return m.Held(team) - m.Held(Enemy(team)) }

// Enemy returns the other team.
func Enemy(team string) string {
	if team == Red {
		return Blue
	}
	return Red
}
