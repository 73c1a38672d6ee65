package creeper

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/reference/creeper"
)

// The largest map, which still fits a terminal at two columns a cell.
const (
	maxWidth  = 36
	maxHeight = 24
)

// A plan is a level's map, from which each seed draws a variation.
type plan struct {
	Terrain sketch
	Rise    int // the steps of terrain from one digit to the next
	Bumps   int // small mounds, one step high, at random places
	Scatter int // how far each letter may move, on ground of its own height
	Reserve int // the packets in each deposit
}

// A sketch is a map as text, a character for each cell: a digit is a height, #
// a wall, B the base, C a creeper base and D a deposit. A letter is as high as
// the nearest digit to its left, or else to its right.
type sketch []string

const (
	digits  = "0123456789"
	letters = "BCD"
)

// UnmarshalText reads a sketch, so that a fault in one has its place in the level.
func (s *sketch) UnmarshalText(text []byte) error {
	*s = strings.Fields(string(text))
	return s.validate()
}

func (s sketch) validate() error {
	if len(s) == 0 {
		return errors.New("the map has no terrain; under map, write terrain as rows of digits, with a B for the base")
	}
	for y, row := range s {
		if rest := []rune(strings.TrimLeft(row, digits+letters+"#")); len(rest) > 0 {
			return fmt.Errorf("row %d of the terrain has %q; use digits, # for a wall, B for the base, C for a creeper base and D for a deposit", y+1, rest[0])
		}
		if len(row) != len(s[0]) {
			return fmt.Errorf("row %d of the terrain has %d cells, but the first has %d; make them equal", y+1, len(row), len(s[0]))
		}
	}
	if len(s[0]) > maxWidth || len(s) > maxHeight {
		return fmt.Errorf("the terrain is %d wide and %d high; the limit is %d by %d", len(s[0]), len(s), maxWidth, maxHeight)
	}
	if n := s.count('B'); n != 1 {
		return fmt.Errorf("the terrain needs exactly one B for the base, but has %d", n)
	}
	return nil
}

func (s sketch) count(letter rune) int { return strings.Count(strings.Join(s, ""), string(letter)) }

// digit returns the height of a cell that is not a wall.
func (s sketch) digit(x, y int) int {
	at := strings.LastIndexAny(s[y][:x+1], digits)
	if at < 0 {
		at = strings.IndexAny(s[y], digits)
	}
	if at < 0 {
		return 0
	}
	return int(s[y][at] - '0')
}

// mirrored flips the sketch east to west, north to south, both or neither.
func (s sketch) mirrored(source *draw.Source) func(x, y int) creeper.Point {
	flipX, flipY := source.OneIn(2), source.OneIn(2)
	return func(x, y int) creeper.Point {
		if flipX {
			x = len(s[0]) - 1 - x
		}
		if flipY {
			y = len(s) - 1 - y
		}
		return creeper.Point{X: x, Y: y}
	}
}

func (p plan) validate(rules creeper.Rules) error {
	err := errors.Join(
		p.Terrain.validate(),
		setting.Within("rise", p.Rise, 1, 1000),
		setting.Within("bumps", p.Bumps, 0, 1000),
		setting.Within("scatter", p.Scatter, 0, maxWidth),
		setting.Within("reserve", p.Reserve, 0, 1_000_000),
	)
	if top := (9*p.Rise + 1) * rules.TerrainStep; err == nil && top >= rules.WallHeight {
		return fmt.Errorf("with rise %d the ground can be %d high, which is a wall; lower rise, or raise the rule wall_height", p.Rise, top)
	}
	return err
}

// draw makes a map from the plan: mirrored, with its letters scattered, and with bumps.
func (p plan) draw(rules creeper.Rules, seed uint64) creeper.Map {
	s := draw.New(seed)
	place := p.Terrain.mirrored(s)
	m := creeper.Map{Terrain: newGrid(len(p.Terrain[0]), len(p.Terrain), zero)}
	var marks []byte
	var spots []creeper.Point
	for y, row := range p.Terrain {
		for x, c := range []byte(row) {
			at := place(x, y)
			m.Terrain[at.Y][at.X] = p.Terrain.digit(x, y) * p.Rise * rules.TerrainStep
			if c == '#' {
				m.Terrain[at.Y][at.X] = rules.WallHeight
			} else if strings.IndexByte(letters, c) >= 0 {
				marks, spots = append(marks, c), append(spots, at)
			}
		}
	}
	for i, mark := range marks {
		spots[i] = p.scatter(s, m.Terrain, spots, spots[i])
		switch mark {
		case 'B':
			m.Base = spots[i]
		case 'C':
			m.CreeperBases = append(m.CreeperBases, spots[i])
		case 'D':
			m.Deposits = append(m.Deposits, creeper.Deposit{At: spots[i], Reserve: p.Reserve})
		}
	}
	p.bump(s, m.Terrain, rules)
	return m
}

// scatter draws a cell near from, as high as it, that no other letter has taken.
func (p plan) scatter(s *draw.Source, terrain [][]int, taken []creeper.Point, from creeper.Point) creeper.Point {
	choices := []creeper.Point{from}
	for to := range creeper.Disc(terrain, from, p.Scatter) {
		if terrain[to.Y][to.X] == terrain[from.Y][from.X] && !slices.Contains(taken, to) {
			choices = append(choices, to)
		}
	}
	return draw.Pick(s, choices...)
}

// bump raises small patches of ground by a step. Patches that overlap merge.
func (p plan) bump(s *draw.Source, terrain [][]int, rules creeper.Rules) {
	raised := map[creeper.Point]bool{}
	for range p.Bumps {
		centre := creeper.Point{X: s.Int(0, len(terrain[0])-1), Y: s.Int(0, len(terrain)-1)}
		for at := range creeper.Disc(terrain, centre, 1) {
			if !raised[at] && terrain[at.Y][at.X] < rules.WallHeight {
				raised[at] = true
				terrain[at.Y][at.X] += rules.TerrainStep
			}
		}
	}
}
