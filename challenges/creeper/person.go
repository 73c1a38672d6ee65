package creeper

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/typed"
	"github.com/judge/judge/reference/creeper"
)

// A person types the commands of a match. Each is carried out at once, and only waiting lets time pass.
type person struct {
	*match
	ask     game.Person
	news    []string
	heard   int       // the frames whose events have been told
	given   []Command // in this second
	waiting int       // seconds
}

// byHand plays a match with a person in the bot's place.
func (a *arena) byHand(seed uint64, ask game.Person) (game.Match, error) {
	p := &person{ask: ask}
	result, err := a.judge(seed, p.turn, true)
	if err != nil {
		return result, err
	}
	return result, ask(p.prompt(nil))
}

// turn is a player.
func (p *person) turn(m *match) ([]Command, error) {
	p.match, p.given = m, nil
	for p.waiting == 0 {
		if err := p.ask(p.prompt(p.commands())); err != nil {
			return nil, err
		}
	}
	p.waiting--
	return p.given, nil
}

func (p *person) prompt(commands []game.Command) game.Prompt {
	for _, frame := range p.recording.frames[p.heard:] {
		for _, event := range frame.Events {
			p.news = append(p.news, frame.Label+": "+event)
		}
	}
	prompt := game.Prompt{When: creeper.Seconds(p.Tick), News: p.news, Standing: p.standing(), Commands: commands}
	p.news, p.heard = nil, len(p.recording.frames)

	places := fmt.Sprintf("your base is %s at %v", p.Base.Mode, p.Base.At)
	if p.goal.AwaySeconds > 0 {
		places += fmt.Sprintf(", and may fly for %s more", creeper.Seconds(max(p.awayLeft(), 0)))
	}
	for _, d := range p.Deposits {
		places += fmt.Sprint("; deposit at ", d.At)
	}
	for _, at := range p.CreeperBases {
		places += fmt.Sprint("; creeper base at ", at)
	}
	if prompt.Board = p.board(); !p.over() {
		prompt.Board = append(prompt.Board, places, prompt.Standing)
	}
	return prompt
}

func (p *person) standing() string {
	state := fmt.Sprintf("Creeper bases: %d.", len(p.CreeperBases))
	if p.goal.Win == toTap {
		state = fmt.Sprintf("Income: %d. Deposits tapped: %d.", p.Income, len(p.Tapped()))
	}
	return fmt.Sprintf("%s Time left: %d s.\nGoal: %v.", state, p.secondsLeft(), p.goal)
}

func (p *person) secondsLeft() int { return p.goal.Seconds - p.Tick/creeper.TicksPerSecond }

func kinds() []string {
	return []string{
		string(creeper.Collector), string(creeper.Relay), string(creeper.Reactor),
		string(creeper.Siphon), string(creeper.CannonTank), string(creeper.Nullifier),
	}
}

func (p *person) commands() []game.Command {
	var costs []string
	for _, kind := range kinds() {
		cost, _ := p.Rules.Cost(creeper.Kind(kind))
		costs = append(costs, fmt.Sprint(kind, " ", cost))
	}
	return []game.Command{
		{
			Name: doBuild, Args: "KIND X Y", Examples: []string{"build collector 12 7"}, Run: p.build,
			Does: fmt.Sprintf("Lay out a building site. It gets packets if it is within %d cells of your network, or %d by a relay. The costs in packets are: %s.",
				p.Rules.LinkRange, p.Rules.LinkRange*p.Rules.RelayBoost, strings.Join(costs, ", ")),
		},
		{Name: "move", Args: "ID X Y", Does: `Fly a tank or the base to a cell, and land there. Also "land".`, Examples: []string{"move 4 9 7", "move base 20 3"}, Run: p.fly(doLand)},
		{Name: doLand, Run: p.fly(doLand)},
		{Name: doHover, Args: "ID X Y", Does: "Fly there, and stay in the air.", Examples: []string{"hover 4 9 7"}, Run: p.fly(doHover)},
		{Name: doOrbit, Does: `Take the base off the map; "move base" lands it again.`, Run: p.orbit},
		{Name: "list", Does: "List your buildings, with their IDs.", Run: p.list},
		{Name: "cell", Args: "X Y", Does: "Show the height of a cell, and the depth of its fluid.", Examples: []string{"cell 12 7"}, Run: p.cell},
		{Name: "wait", Args: "[SECONDS]", Does: "Let a second pass, or several. No other command takes time.", Examples: []string{"wait 10", "wait end"}, Run: p.wait},
	}
}

func (p *person) tell(format string, args ...any) {
	p.news = append(p.news, fmt.Sprintf(format, args...))
}

func (p *person) give(c Command) error {
	err := p.carryOut(c)
	if err == nil {
		p.given = append(p.given, c)
	}
	return err
}

// readCell reads the last words of a command, whose example shows where they go.
func readCell(args []string, example string) (at creeper.Point, err error) {
	if len(args) != len(strings.Fields(example))-1 {
		return at, fmt.Errorf("write it as in %q, with the cell's x and y at the end", example)
	}
	args = args[len(args)-2:]
	x, xErr := typed.Number(strings.TrimPrefix(args[0], "x="), "x")
	y, yErr := typed.Number(strings.TrimPrefix(args[1], "y="), "y")
	return creeper.Point{X: x, Y: y}, cmp.Or(xErr, yErr)
}

func (p *person) build(args []string) error {
	args = slices.DeleteFunc(args, func(word string) bool { return word == "a" || word == "at" })
	at, err := readCell(args, "build collector 12 7")
	if err != nil {
		return err
	}
	kind, err := typed.Choice(args[0], "a kind of building", kinds()...)
	if err == nil {
		err = p.give(Command{Do: doBuild, Kind: creeper.Kind(kind), At: at})
	}
	if err == nil {
		p.tell("you lay out a %s at %v, with the ID %d", kind, at, p.Buildings[len(p.Buildings)-1].ID)
	}
	return err
}

//go:noinline // for size
func (p *person) fly(do string) func([]string) error {
	return func(args []string) error {
		args = slices.DeleteFunc(args, func(word string) bool { return word == "to" || word == "at" })
		at, err := readCell(args, do+" base 20 3")
		if err != nil {
			return err
		}
		c, who := Command{Do: do, At: at}, "the base"
		if args[0] != "base" {
			if c.ID, err = typed.Number(args[0], "an ID"); err != nil {
				return errors.New(`name what flies by its ID, which "list" shows, or as "base"`)
			}
		}
		if c.ID != p.Base.ID {
			who = fmt.Sprint("tank ", c.ID)
		}
		if err = p.give(c); err == nil {
			p.tell("you send %s to %s at %v", who, do, at)
		}
		return err
	}
}

func (p *person) orbit(args []string) error {
	err := typed.None(args)
	if err == nil {
		err = p.give(Command{Do: doOrbit})
	}
	if err == nil {
		p.tell("you take the base into orbit; it can land in %s", creeper.Seconds(p.OrbitLeft()))
	}
	return err
}

func (p *person) list(args []string) error {
	if err := typed.None(args); err != nil {
		return err
	}
	var lines []string
	for _, b := range p.Buildings {
		line := fmt.Sprintf("%3d  %s at %v", b.ID, b.Kind, b.At)
		switch {
		case !b.Built():
			line += fmt.Sprintf(", lacks %d packets", b.Missing)
		case b.Kind == creeper.CannonTank:
			line += fmt.Sprintf(", health %d, ammunition %d", b.Health, b.Ammo)
		case b.Kind == creeper.Nullifier && b.FiresAt > p.Tick:
			line += ", fires at " + creeper.Seconds(b.FiresAt)
		}
		if b.Mode != creeper.Landed {
			line += ", " + string(b.Mode)
		} else if !b.Connected() && slices.IndexFunc(p.given, func(c Command) bool { return c.At == b.At }) < 0 { // links are made as time passes
			line += ", not connected"
		}
		lines = append(lines, line)
	}
	p.tell("%s", strings.Join(lines, "\n"))
	return nil
}

func (p *person) cell(args []string) error {
	at, err := readCell(args, "cell 12 7")
	switch {
	case err != nil:
		return err
	case !at.On(p.Terrain):
		return fmt.Errorf("that cell is off the map, whose last is (%d, %d)", len(p.Terrain[0])-1, len(p.Terrain)-1)
	}
	p.tell("%v has the height %d, and fluid %d deep", at, p.Terrain[at.Y][at.X], p.Fluid[at.Y][at.X])
	return nil
}

func (p *person) wait(args []string) (err error) {
	p.waiting, err = typed.Wait(args, "seconds", p.secondsLeft())
	return err
}
