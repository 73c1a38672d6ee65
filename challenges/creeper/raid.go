package creeper

import (
	"fmt"
	"slices"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/creeper"
)

// An assault is how near the tanks have come to destroying one creeper base.
type assault struct {
	shallowest int // the least fluid that a shot left on its cell
	mostTanks  int // that had landed in range with ammunition, at one time
}

// noteAssaults looks at the shots of the last tick, in a match with raids.
func (m *match) noteAssaults() {
	for _, base := range m.CreeperBases {
		hit := slices.ContainsFunc(m.Shots, func(shot creeper.Shot) bool { return shot.To.Within(m.Rules.ShotRadius, base) })
		if !hit {
			continue
		}
		tanks := 0
		for _, b := range m.Buildings {
			if b.Mode == creeper.Landed && b.Ammo > 0 && b.At.Within(m.Rules.TankRange, base) {
				tanks++
			}
		}
		depth := m.Fluid[base.Y][base.X]
		best, seen := m.assaults[base]
		if !seen || depth < best.shallowest {
			best.shallowest = depth
		}
		best.mostTanks = max(best.mostTanks, tanks, 1)
		m.assaults[base] = best
	}
}

// raidReport says why the tanks did not destroy a creeper base that still stands.
func (m *match) raidReport() string {
	for _, base := range m.CreeperBases {
		if best, seen := m.assaults[base]; seen {
			return fmt.Sprintf("you hit the creeper base at %v with no more than %s at once, which left %d on its cell at best",
				base, english.Count(best.mostTanks, "loaded tank"), best.shallowest)
		}
	}
	return fmt.Sprintf("no shot of yours fell within %d of the creeper base at %v", m.Rules.ShotRadius, m.CreeperBases[0])
}
