package waves

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/typed"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/waves"
)

// A person puts a wave's order together by typing, and then gives it as a bot would.
type person struct {
	arena   *arena
	ask     game.Person
	news    []string
	turn    turn // as it would go with the order so far
	waiting int  // waves to be fought without another prompt
}

// byHand plays a match with a person in the bot's place.
func (k kit) byHand(settings game.Settings, seed uint64, ask game.Person) (game.Match, error) {
	a, err := k.newArena(settings)
	if err != nil {
		return game.Match{}, err
	}
	p := &person{arena: a, ask: ask}
	match, err := a.referee(seed, p.play, true)
	if err != nil {
		return match, err
	}
	return match, ask(game.Prompt{When: "the end", News: p.news, Board: match.Board})
}

// play is a game.Bot.
func (p *person) play(view, order any) (string, error) {
	p.turn = turn{sighted: view.(waves.View)}
	err := p.plan(waves.Order{})
	for err == nil && p.waiting == 0 {
		err = p.ask(p.prompt())
	}
	p.waiting--
	p.news = append(p.news, fmt.Sprintf("wave %d: %s", p.turn.sighted.Wave, p.turn.impact()))
	*order.(*waves.Order) = p.turn.order
	return "", err
}

// plan makes an order the one for this wave, if the colony can pay for it.
func (p *person) plan(order waves.Order) error {
	trial := waves.Colony{Rules: p.arena.kit.Rules, View: p.turn.sighted}
	if err := trial.Buy(order); err != nil {
		return fmt.Errorf("this wave's order would be %s: %w", goods(order), err)
	}
	p.turn.order, p.turn.armed = order, trial.View
	p.turn.battle = trial.Rules.Fight(trial.Pirates, waves.Defences{Mortars: trial.Mortars, Cannons: trial.Cannons, Torpedoes: trial.Torpedoes})
	return nil
}

// forecast says what the wave would do if it were fought now.
func (p *person) forecast() string {
	return fmt.Sprintf("coins left: %d; the wall of %d would lose %d", p.turn.armed.Coins, p.turn.sighted.Wall, p.turn.rammed())
}

func (p *person) prompt() game.Prompt {
	v, r := p.turn.armed, p.arena.kit.Rules
	prompt := game.Prompt{
		When:     fmt.Sprint("wave ", v.Wave),
		News:     p.news,
		Standing: fmt.Sprintf("Waves survived: %d. Goal: survive %s.", v.Wave-1, english.Count(p.arena.Goal, "wave")),
		Commands: []game.Command{
			{
				Name: "buy", Args: "[NUMBER] THING", Examples: []string{"buy mine", "buy 3 cannons", "buy 1 mortar 2 torpedoes"}, Run: p.buy,
				Does: fmt.Sprintf("A mine earns %d coins after each wave. A mortar does %d damage to every ship, and a cannon %d to one. A torpedo does %d to one ship, of this wave only.",
					r.MineIncome, r.MortarDamage, r.CannonDamage, r.TorpedoDamage),
			},
			{Name: "undo", Does: "Take back all that you have bought for this wave.", Run: p.undo},
			{Name: "fight", Args: "[WAVES]", Does: `Fight this wave, or several without buying more. Also "wait".`, Examples: []string{"fight", "fight 3", "fight end"}, Run: p.fight},
			{Name: "wait", Run: p.fight},
		},
	}
	p.news = nil
	board := p.turn.board()
	prompt.Board = board[:len(board)-1] // the last line tells the battle as if it had been fought
	prompt.Board = append(prompt.Board, p.forecast(),
		fmt.Sprintf("prices: mine %d, mortar %d, cannon %d, torpedo %d; income %d", v.MinePrice, r.MortarPrice, r.CannonPrice, r.TorpedoPrice, r.Earnings(v.Mines)),
		prompt.Standing)
	return prompt
}

func (p *person) buy(args []string) error {
	const usage = `name what to buy, as in "buy mine" or "buy 3 cannons"`
	order, count := p.turn.order, 1
	counts := map[string]*int{"mines": &order.Mines, "mortars": &order.Mortars, "cannons": &order.Cannons, "torpedoes": &order.Torpedoes}
	if len(args) == 2 && isNumber(args[1]) { // "buy cannons 3"
		args = []string{args[1], args[0]}
	}
	if len(args) == 0 || isNumber(args[len(args)-1]) {
		return errors.New(usage)
	}
	for i, word := range args {
		var err error
		switch {
		case word == "a" || word == "and":
		case !isNumber(word):
			if word, err = typed.Choice(word, "for sale", "mines", "mortars", "cannons", "torpedoes"); err == nil {
				*counts[word], count = *counts[word]+count, 1
			}
		case isNumber(args[i+1]):
			err = errors.New(usage)
		default:
			count, err = typed.Number(word, "the number to buy")
			if err == nil && count < 1 {
				err = errors.New(`the number to buy starts at 1; "undo" takes this wave's order back`)
			}
		}
		if err != nil {
			return err
		}
	}
	return p.change(order)
}

func isNumber(word string) bool { return strings.ContainsAny(word[:1], "-0123456789") }

func (p *person) undo(args []string) error {
	if err := typed.None(args); err != nil {
		return err
	}
	return p.change(waves.Order{})
}

func (p *person) change(order waves.Order) error {
	err := p.plan(order)
	if err == nil {
		p.news = append(p.news, "your order: "+cmp.Or(goods(order), "nothing"), p.forecast())
	}
	return err
}

func (p *person) fight(args []string) (err error) {
	p.waiting, err = typed.Wait(args, "waves", lastWave)
	return err
}
