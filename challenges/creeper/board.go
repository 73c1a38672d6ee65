package creeper

import (
	"fmt"
	"strings"

	"github.com/judge/judge/reference/creeper"
)

// board draws the match as text, two columns to a cell: what stands there, then its ground.
func (m *match) board() []string {
	things := m.symbols()
	lines := []string{"   "}
	for x := 0; x < len(m.Terrain[0]); x += 5 {
		lines[0] += fmt.Sprintf("%-10d", x)
	}
	lines[0] = strings.TrimRight(lines[0], " ")
	top := m.highestGround()
	for y, row := range m.Terrain {
		line := fmt.Appendf(nil, "%2d ", y)
		for x, height := range row {
			cell := [2]byte{groundSymbols[height*len(groundSymbols)/(max(top, height)+1)], ' '}
			if height >= m.Rules.WallHeight {
				cell = [2]byte{'#', '#'}
			} else if m.Fluid[y][x] > 0 {
				cell = [2]byte{'~', '~'}
			}
			if thing, ok := things[creeper.Point{X: x, Y: y}]; ok {
				copy(cell[:], thing)
			}
			line = append(line, cell[:]...)
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	status := fmt.Sprintf("%s, income %d, store %d of %d", creeper.Seconds(m.Tick), m.Income, m.Stored, m.Rules.StoreCapacity)
	if m.Base.Mode == creeper.Orbiting {
		status += ", base in orbit"
	}
	return append(lines, status,
		"B base  C collector  L relay  R reactor  S siphon  T tank  N nullifier",
		"small letter: unfinished  ! not connected  ^ hovering  $ deposit",
		"@ creeper base  ~ fluid  # wall  ground: blank is low, . higher, : highest")
}

const groundSymbols = " .:"

// symbols returns the one or two characters for each cell on which something stands.
func (m *match) symbols() map[creeper.Point]string {
	symbols := map[creeper.Point]string{}
	for _, d := range m.Deposits {
		symbols[d.At] = "$"
	}
	for _, p := range m.CreeperBases {
		symbols[p] = "@"
	}
	for _, b := range m.Buildings {
		symbol := letter(b.Kind)
		if !b.Built() {
			symbol = strings.ToLower(symbol)
		}
		switch {
		case b.Mode == creeper.Orbiting:
			continue
		case b.Mode == creeper.Hovering:
			symbol += "^"
		case !b.Connected() && !m.Lost:
			symbol += "!"
		}
		symbols[b.At] = symbol
	}
	if m.Lost {
		symbols[m.Base.At] = letter(creeper.CommandBase)
	}
	return symbols
}

// letter stands for a kind of building, on the board and in a replay.
func letter(kind creeper.Kind) string {
	if kind == creeper.Relay {
		return "L" // R is the reactor
	}
	return strings.ToUpper(string(kind[:1]))
}

// highestGround returns the greatest height that is not a wall.
func (m *match) highestGround() int {
	top := 0
	for _, row := range m.Terrain {
		for _, height := range row {
			if height < m.Rules.WallHeight {
				top = max(top, height)
			}
		}
	}
	return top
}
