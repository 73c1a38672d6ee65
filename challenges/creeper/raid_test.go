package creeper

import (
	"regexp"
	"slices"
	"testing"

	"github.com/judge/judge/reference/creeper"
)

// trickle is the raider, except that only the first few tanks of its party set out.
func trickle(tanks int) strategy {
	return func(rules creeper.Rules, view View) []Command {
		commands := raid(rules, view)
		if len(commands) == raidParty && commands[0].Do == doLand {
			return commands[:tanks]
		}
		return commands
	}
}

func TestOnlyARaidInStrengthTakesTheForts(t *testing.T) {
	seeds := uint64(1)
	if *slow {
		seeds = 40
	}
	for group, a := range builtinArenas(t, "creeper-raid") {
		for seed := range seeds {
			m := a.Map.draw(a.rules, seed)
			for _, test := range []struct {
				name string
				bot  strategy
				wins bool
			}{{"the raider", raid, true}, {"the conqueror", conquer, false}, {"a pair of tanks", trickle(2), false}} {
				if played := a.playOut(m, test.bot); played.won() != test.wins {
					t.Errorf("%s, seed %d: %s: %s", group, seed, test.name, played.ending())
				}
			}
		}
	}
}

// The statement promises dry ground around the base, and a student may land anywhere within 2 of a creeper base.
func TestARaidsMapsHaveRoomAtBothEnds(t *testing.T) {
	for group, a := range builtinArenas(t, "creeper-raid") {
		for seed := range uint64(200) {
			m := a.Map.draw(a.rules, seed)
			open := func(centre creeper.Point, r int) bool {
				for y := centre.Y - r; y <= centre.Y+r; y++ {
					for x := centre.X - r; x <= centre.X+r; x++ {
						if !(creeper.Point{X: x, Y: y}).On(m.Terrain) || m.Terrain[y][x] >= a.rules.WallHeight {
							return false
						}
					}
				}
				return true
			}
			if !open(m.Base, 4) || slices.ContainsFunc(m.CreeperBases, func(p creeper.Point) bool { return !open(p, 2) }) {
				t.Fatalf("%s, seed %d: the base is at %v, and the creeper bases at %v", group, seed, m.Base, m.CreeperBases)
			}
		}
	}
}

func TestAFailedRaidIsExplained(t *testing.T) {
	a := builtinArenas(t, "creeper-raid")["one fort"]
	for want, bot := range map[string]strategy{
		`\nno shot of yours fell within 2 of the creeper base at \S+`:                       always(),
		`with no more than 2 loaded tanks at once, which left [1-9]\d+ on its cell at best`: trickle(2),
	} {
		if m := judged(t, a, 1, bot, false); m.Share != 0 || !regexp.MustCompile(want).MatchString(m.Why) {
			t.Errorf("got %d, %q; want %q", m.Share, m.Why, want)
		}
	}
}
