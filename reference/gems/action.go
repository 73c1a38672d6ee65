package gems

import (
	"errors"
	"fmt"
	"slices"
)

// An Action is what a player does with a turn, on the tile where they stand.
type Action struct {
	Do        string // "walk", "dig", "deploy", "bomb" or "wait"
	Direction string // for a walk: "north", "east", "south" or "west"
	Gems      []Gem  // for a deploy: gems from the hand
	Power     int    // for a bomb: the power of one of the player's bombs
}

func (m *Match) perform(seat *Seat, action Action) error {
	switch action.Do {
	case "walk":
		return m.walk(seat, action.Direction)
	case "dig":
		m.dig(seat)
		return nil
	case "deploy":
		return m.deploy(seat, action.Gems)
	case "bomb":
		return m.bomb(seat, action.Power)
	case "wait":
		return nil
	}
	return fmt.Errorf(`Action.Do is %.20q, but must be "walk", "dig", "deploy", "bomb" or "wait"`, action.Do)
}

// walk moves a player by one tile. Nothing is in the way but the map's edge.
func (m *Match) walk(seat *Seat, direction string) error {
	x, y := seat.X, seat.Y
	switch direction {
	case "north":
		y--
	case "east":
		x++
	case "south":
		y++
	case "west":
		x--
	default:
		return fmt.Errorf(`Action.Direction is %.20q, but must be "north", "east", "south" or "west"`, direction)
	}
	if y < 0 || y >= len(m.Bases) || x < 0 || x >= len(m.Bases[y]) {
		return fmt.Errorf("walking %s from x=%d, y=%d leaves the map", direction, seat.X, seat.Y)
	}
	seat.X, seat.Y = x, y
	return nil
}

// dig gives a player a gem or a bomb.
func (m *Match) dig(seat *Seat) {
	r, kinds := m.Rules, Kinds()
	isBomb := seat.dice.IntN(100) < r.BombPercent
	kind := kinds[seat.dice.IntN(len(kinds))]
	power := r.MinPower + seat.dice.IntN(r.TopPower(seat.Level)-r.MinPower+1)
	if isBomb {
		seat.Bombs = append(seat.Bombs, power)
	} else {
		seat.Hand = append(seat.Hand, Gem{kind, power})
	}
	if len(seat.Bombs) > r.HandSize {
		i := weakest(seat.Bombs)
		seat.Bombs = slices.Delete(seat.Bombs, i, i+1)
	}
	if len(seat.Hand) > r.HandSize {
		i := weakest(Powers(seat.Hand))
		seat.Hand = slices.Delete(seat.Hand, i, i+1)
	}
}

// weakest returns the index of the first of the lowest powers.
func weakest(powers []int) int { return slices.Index(powers, slices.Min(powers)) }

func (m *Match) deploy(seat *Seat, gems []Gem) error {
	rest, missing := Without(seat.Hand, gems)
	if len(missing) > 0 {
		return fmt.Errorf("the hand has no Gem{%.20q, %d} left to deploy", missing[0].Kind, missing[0].Power)
	}
	base := &m.Bases[seat.Y][seat.X]
	after, err := m.Rules.Deploy(*base, seat.Team, gems)
	if err != nil {
		return err
	}
	if base.Team != seat.Team {
		seat.Taken++
		seat.Level = m.Rules.Level(seat.Taken)
	}
	*base, seat.Hand = after, rest
	return nil
}

func (m *Match) bomb(seat *Seat, power int) error {
	base := &m.Bases[seat.Y][seat.X]
	if base.Team != Enemy(seat.Team) {
		return errors.New("a bomb works only on an enemy base")
	}
	i := slices.Index(seat.Bombs, power)
	if i < 0 {
		return fmt.Errorf("there is no bomb of power %d among the bombs %v", power, seat.Bombs)
	}
	seat.Bombs = slices.Delete(seat.Bombs, i, i+1)
	if base.Gems = m.Rules.Bomb(base.Gems, power); len(base.Gems) == 0 {
		base.Team = Unowned
	}
	return nil
}
