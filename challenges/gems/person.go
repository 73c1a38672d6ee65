package gems

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/typed"
	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/reference/gems"
)

// byHand plays a level's own match with a person in the student's seat.
func (k kit) byHand(settings game.Settings, seed uint64, ask game.Person) (game.Match, error) {
	a, err := k.newArena(settings)
	if err != nil {
		return game.Match{}, err
	}
	return a.judge(seed, game.Player{Person: ask}, true)
}

// A person sits in the student's seat of a table, and types the actions.
type person struct {
	*table
	ask     game.Person
	goal    goal
	news    []string
	action  gems.Action // the last that was played
	waiting int         // turns still to be spent waiting
}

// seatPerson lets a person take the student's seat. It does nothing for nil.
func (t *table) seatPerson(ask game.Person, g goal) {
	if ask != nil {
		t.person = &person{table: t, ask: ask, goal: g}
	}
}

// move plays the person's next action, which is always legal.
func (p *person) move() (gems.Action, error) {
	if p.waiting > 0 {
		p.waiting--
		return p.action, p.Act(p.action)
	}
	err := p.ask(p.prompt(p.commands()))
	return p.action, err
}

// hear tells the person of a move, and after the last one shows how the match ended.
func (p *person) hear(m move) error {
	if !p.absent(m.seat) {
		p.news = append(p.news, p.words(m))
	}
	if p.Over() {
		return p.ask(p.prompt(nil))
	}
	return nil
}

func (p *person) prompt(commands []game.Command) game.Prompt {
	prompt := game.Prompt{When: fmt.Sprint("turn ", p.Turn), News: p.news, Commands: commands}
	p.news = nil
	prompt.Standing = fmt.Sprint("Bases: your team ", p.Held(p.team()))
	if enemy := p.Held(gems.Enemy(p.team())); enemy > 0 || !p.alone {
		prompt.Standing += fmt.Sprint(", the enemy ", enemy)
	}
	prompt.Standing += ". Goal: " + p.goal.describe(p.Turns) + "."

	prompt.Board = p.overview(min(p.Turn, p.Turns))
	for i, other := range p.Seats {
		if i != p.student && !p.absent(i) {
			prompt.Board = append(prompt.Board, fmt.Sprintf("%s is at x=%d, y=%d, on level %d", p.called(i), other.X, other.Y, other.Level))
		}
	}
	here := "unowned"
	if base := p.here(); base.Team != gems.Unowned {
		here = fmt.Sprintf("%s, power %d: %s", p.side(base.Team), p.Rules.CombinedPower(base.Gems), listed(base.Gems))
	}
	bombs := strings.Trim(fmt.Sprint(slices.Sorted(slices.Values(p.me().Bombs))), "[]")
	prompt.Board = append(prompt.Board, prompt.Standing, "this base:  "+here, "your gems:  "+listed(p.me().Hand), "your bombs: "+cmp.Or(bombs, "none"))
	return prompt
}

func (p *person) me() gems.Seat   { return p.Seats[p.student] }
func (p *person) here() gems.Base { return p.Bases[p.me().Y][p.me().X] }

// listed names gems, weakest first.
func listed(stack []gems.Gem) string {
	var names []string
	for _, gem := range sorting.Sorted(slices.Values(stack), func(a, b gems.Gem) int {
		return cmp.Or(cmp.Compare(a.Power, b.Power), cmp.Compare(a.Kind, b.Kind))
	}) {
		names = append(names, fmt.Sprint(gem.Kind, " ", gem.Power))
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}

func (p *person) commands() []game.Command {
	deploys := []string{"deploy 3", "deploy ruby 3"}
	if !p.Rules.Beginner {
		deploys = append(deploys, "deploy 3 4 5", "deploy r3 d4")
	}
	commands := []game.Command{
		{Name: "dig", Does: "Find a gem or a bomb.", Run: p.dig},
		{
			Name: "deploy", Args: "[GEM...]", Examples: deploys, Run: p.deploy,
			Does: "Put gems on this base. A gem is a power, or a kind and a power. With none named, your weakest gem that takes the base.",
		},
		{Name: "bomb", Args: "[POWER]", Does: "Weaken this enemy base, with your strongest bomb if none is named.", Examples: []string{"bomb 2"}, Run: p.bomb},
		{Name: "walk", Args: "DIRECTION", Does: "Move one tile north (up), east (right), south (down) or west (left).", Examples: []string{"walk east", "east", "e"}, Run: p.walk},
		{Name: "wait", Args: "[TURNS]", Does: "Do nothing for one turn, or for several.", Examples: []string{"wait 5", "wait end"}, Run: p.wait},
	}
	for _, direction := range directions() {
		walk := func(args []string) error { return p.walk(append([]string{direction}, args...)) }
		commands = append(commands, game.Command{Name: direction, Run: walk}, game.Command{Name: direction[:1], Run: walk})
	}
	return commands
}

func directions() []string { return []string{"north", "east", "south", "west"} }

// onScreen gives the direction for each way across the printed board.
func onScreen() map[string]string {
	return map[string]string{"up": "north", "right": "east", "down": "south", "left": "west"}
}

// try plays an action if it is legal.
func (p *person) try(action gems.Action) error {
	before := *p.Match
	if err := p.Act(action); err != nil {
		*p.Match = before // an illegal action changes only whose turn it is
		return err
	}
	p.action = action
	return nil
}

func (p *person) dig(args []string) error {
	if err := typed.None(args); err != nil {
		return err
	}
	return p.try(dig())
}

func (p *person) walk(args []string) error {
	if len(args) == 0 {
		return errors.New(`walk needs a direction, as in "walk east"`)
	}
	direction, err := typed.Choice(cmp.Or(onScreen()[args[0]], args[0]), "a direction", directions()...)
	if err = cmp.Or(err, typed.None(args[1:])); err != nil {
		return err
	}
	return p.try(gems.Action{Do: "walk", Direction: direction})
}

func (p *person) wait(args []string) error {
	turns, err := typed.Wait(args, "turns", p.Turns-p.Turn+1)
	if err != nil {
		return err
	}
	p.waiting = turns - 1
	return p.try(idle(p.View()))
}

func (p *person) bomb(args []string) error {
	switch bombs := p.me().Bombs; {
	case len(bombs) == 0:
		return errors.New("you have no bomb; dig finds one now and then")
	case len(args) == 0:
		return p.try(gems.Action{Do: "bomb", Power: slices.Max(bombs)})
	}
	power, err := typed.Number(args[0], "a bomb's power")
	if err = cmp.Or(err, typed.None(args[1:])); err != nil {
		return err
	}
	return p.try(gems.Action{Do: "bomb", Power: power})
}

func (p *person) deploy(args []string) error {
	hand := p.me().Hand
	switch i := p.Rules.PickGem(hand, p.here(), p.team()); {
	case len(hand) == 0:
		return errors.New("you have no gem; dig for one first")
	case len(args) > 0:
	case i >= 0:
		return p.try(deploy(hand[i]))
	case p.here().Team == p.team():
		return errors.New("this base is your team's already")
	default:
		return fmt.Errorf("it takes a power of %d to win this base, and no one gem of yours has that", p.Rules.PowerToTake(p.here()))
	}
	wanted, err := readGems(args)
	if err != nil {
		return err
	}
	stack, err := choose(hand, wanted)
	if err != nil {
		return err
	}
	return p.try(deploy(stack...))
}

// readGems reads words such as "3", "r3" and "ruby 3". A gem that was typed without a kind has none.
func readGems(args []string) (wanted []gems.Gem, err error) {
	text := strings.Join(args, " ")
	for gem := regexp.MustCompile(`^ ?([a-z]*) ?(\d+)`); text != ""; {
		parts := gem.FindStringSubmatch(text)
		if parts == nil {
			return nil, fmt.Errorf(`%.20q is not a gem; write a power, or a kind and a power, as in "3", "ruby 3" or "r3"`, strings.TrimSpace(text))
		}
		var next gems.Gem
		if parts[1] != "" {
			if next.Kind, err = typed.Choice(parts[1], "a kind of gem", gems.Kinds()...); err != nil {
				return nil, err
			}
		}
		if next.Power, err = typed.Number(parts[2], "a gem's power"); err != nil {
			return nil, err
		}
		wanted, text = append(wanted, next), text[len(parts[0]):]
	}
	return wanted, nil
}

// choose finds the wanted gems in a hand. Those without a kind get the kind that
// makes all alike, if there is one, as that multiplies their power.
func choose(hand, wanted []gems.Gem) ([]gems.Gem, error) {
	for _, kind := range gems.Kinds() {
		alike := slices.Clone(wanted)
		for i := range alike {
			alike[i].Kind = cmp.Or(alike[i].Kind, kind)
		}
		if _, missing := gems.Without(hand, alike); len(missing) == 0 && len(gems.CountKinds(alike)) == 1 {
			return alike, nil
		}
	}
	rest, missing := gems.Without(hand, wanted) // no gem is without a kind, so those are all missing
	stack, _ := gems.Without(wanted, missing)
	for _, gem := range missing {
		i := slices.IndexFunc(rest, func(held gems.Gem) bool { return gem.Kind == "" && held.Power == gem.Power })
		if i < 0 {
			return nil, fmt.Errorf("you are short of a gem: %s %d; you have %s", cmp.Or(gem.Kind, "one of power"), gem.Power, listed(hand))
		}
		stack = append(stack, rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
	return stack, nil
}
