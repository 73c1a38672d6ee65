package creeper

import (
	"errors"
	"fmt"
	"slices"

	"github.com/judge/judge/reference/creeper"
)

// A View is the game as a bot sees it. api.go.txt has the students' copy of
// these types, with a comment on each field.
type View struct {
	Second       int
	Terrain      [][]int
	Fluid        [][]int
	Base         Building
	Buildings    []Building
	CreeperBases []creeper.Point
	Deposits     []creeper.Deposit
	Stored       int
	Income       int
	AwayLeft     int
	OrbitLeft    int
	Refused      []string
}

// A Building is what a bot sees of one.
type Building struct {
	ID        int
	Kind      creeper.Kind
	At        creeper.Point
	Mode      creeper.Mode
	Goal      creeper.Point
	Built     bool
	Connected bool
	Health    int
	Ammo      int
}

// A Command is one order of a bot's.
type Command struct {
	Do   string
	Kind creeper.Kind
	ID   int
	At   creeper.Point
}

// The things that a Command can do.
const (
	doBuild = "build"
	doHover = "hover"
	doLand  = "land"
	doOrbit = "orbit"
)

// String returns the command as a student would write it, without the fields that play no part.
func (c Command) String() string {
	at := fmt.Sprintf("At: Point{%d, %d}", c.At.X, c.At.Y)
	switch c.Do {
	case doBuild:
		return fmt.Sprintf("{Do: %q, Kind: %.20q, %s}", c.Do, c.Kind, at)
	case doHover, doLand:
		return fmt.Sprintf("{Do: %q, ID: %d, %s}", c.Do, c.ID, at)
	}
	return fmt.Sprintf("{Do: %.20q}", c.Do)
}

// view shares the world's grids, so it is good only until the next step.
func (m *match) view() View {
	view := View{
		Second:       m.Tick / creeper.TicksPerSecond,
		Terrain:      m.Terrain,
		Fluid:        m.Fluid,
		Base:         viewOf(m.Base),
		CreeperBases: slices.Clone(m.CreeperBases),
		Deposits:     slices.Clone(m.Deposits),
		Stored:       m.Stored,
		Income:       m.Income,
		AwayLeft:     m.awayLeft() / creeper.TicksPerSecond,
		OrbitLeft:    (m.OrbitLeft() + creeper.TicksPerSecond - 1) / creeper.TicksPerSecond,
		Refused:      m.refused,
	}
	for _, b := range m.Buildings[1:] {
		view.Buildings = append(view.Buildings, viewOf(b))
	}
	return view
}

func viewOf(b *creeper.Building) Building {
	return Building{b.ID, b.Kind, b.At, b.Mode, b.Goal, b.Built(), b.Connected(), b.Health, b.Ammo}
}

// maxCommands bounds the work of one turn. It is enough for a command on every cell of any map.
const maxCommands = maxWidth * maxHeight

// maxRefused bounds what a bot is told of one turn's refused commands.
const maxRefused = 5

// obey carries out a turn's commands in order. One that is refused changes nothing.
func (m *match) obey(commands []Command) {
	m.refused = nil
	if len(commands) > maxCommands {
		m.refuse(fmt.Sprintf("only the first %d commands of a turn are read", maxCommands))
		commands = commands[:maxCommands]
	}
	for _, c := range commands {
		if err := m.carryOut(c); err != nil && len(m.refused) < maxRefused {
			m.refuse(fmt.Sprintf("%v was refused: %v", c, err))
		}
	}
}

func (m *match) refuse(why string) {
	m.refused = append(m.refused, why)
	if m.firstRefused == "" {
		m.firstRefused = fmt.Sprintf("at %s, %s", creeper.Seconds(m.Tick), why)
	}
}

func (m *match) carryOut(c Command) error {
	liftsBase := c.Do == doOrbit || c.ID == m.Base.ID && (c.Do == doHover || c.Do == doLand)
	switch {
	case liftsBase && m.goal.AwaySeconds == 0:
		return errors.New("in this level the base, whose ID is 0, must stay on the ground")
	case c.Do == doBuild:
		return m.Build(c.Kind, c.At)
	case c.Do == doHover:
		return m.Hover(c.ID, c.At)
	case c.Do == doLand:
		return m.Land(c.ID, c.At)
	case c.Do == doOrbit:
		m.Orbit()
		return nil
	}
	return errors.New(`the commands are "build", "hover", "land" and "orbit"`)
}
