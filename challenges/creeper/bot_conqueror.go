package creeper

import (
	"slices"

	"github.com/judge/judge/reference/creeper"
)

// conquer spreads a grid of collectors and relays over the dry ground, flies its idle
// tanks to the front, and builds a nullifier as soon as one would be in range.
func conquer(rules creeper.Rules, view View) []Command {
	if view.Second%2 == 1 {
		return nil
	}
	c := campaign{rules: rules, View: view, taken: map[creeper.Point]bool{view.Base.At: true}}
	c.survey()
	for _, d := range view.Deposits {
		if c.free(d.At) {
			c.build(creeper.Siphon, d.At)
		}
	}
	c.nullify()
	c.advance()
	c.spend()
	return c.commands
}

// A campaign is one turn of the conqueror.
type campaign struct {
	View
	rules    creeper.Rules
	commands []Command

	taken      map[creeper.Point]bool
	posts      []creeper.Point // the base, and its working collectors and relays
	front      []creeper.Point // free cells beside the posts that have fluid near
	nullifiers []creeper.Point
	idle       []Building // tanks with nothing to shoot at
	tanks      int
	sites      int // unfinished, and connected
}

// gridGap is the distance between the conqueror's posts.
const gridGap = 3

func (c *campaign) survey() {
	c.posts = []creeper.Point{c.Base.At}
	for _, b := range c.Buildings {
		c.taken[b.Goal] = true
		if b.Connected && !b.Built {
			c.sites++
		}
		switch {
		case b.Kind == creeper.Nullifier:
			c.nullifiers = append(c.nullifiers, b.At)
		case (b.Kind == creeper.Collector || b.Kind == creeper.Relay) && b.Built && b.Connected:
			c.posts = append(c.posts, b.At)
		case b.Kind == creeper.CannonTank:
			c.tanks++
			if b.Built && b.Mode == creeper.Landed && (!b.Connected || b.Ammo == c.rules.TankAmmo && !c.fluidAt(b.At, 4)) {
				c.idle = append(c.idle, b)
			}
		}
	}
	for _, post := range c.posts {
		if !c.fluidAt(post, 4) {
			continue
		}
		for _, p := range around(post, 1) {
			if c.free(p) {
				c.front = append(c.front, p)
				break
			}
		}
	}
}

// nullify lays out a nullifier beside a post, for each creeper base that has none.
func (c *campaign) nullify() {
	radius := c.rules.NullifierRadius
	for _, target := range c.CreeperBases {
		for _, post := range c.posts {
			if !post.Within(radius+2, target) || creeper.Nullified(target, c.nullifiers, radius) > 0 {
				continue
			}
			for _, p := range around(post, 2) {
				if p.Within(radius, target) && c.free(p) && !c.fluidAt(p, 1) {
					c.build(creeper.Nullifier, p)
					c.nullifiers = append(c.nullifiers, p)
					break
				}
			}
		}
	}
}

// advance sends each idle tank to the nearest place at the front.
func (c *campaign) advance() {
	for _, tank := range c.idle {
		if p, ok := c.claimFront(tank.At); ok {
			c.commands = append(c.commands, Command{Do: doLand, ID: tank.ID, At: p})
		}
	}
}

// spend lays out what the income can pay for: tanks while it can feed them, and collectors.
func (c *campaign) spend() {
	most := 2 + c.Income/50
	if c.sites < most && c.Income >= 90+15*c.tanks {
		if p, ok := c.claimFront(c.Base.At); ok {
			c.build(creeper.CannonTank, p)
		}
	}
	for _, post := range c.posts {
		for _, p := range around(post, gridGap) {
			if c.sites < most && c.free(p) && !c.fluidAt(p, 1) {
				c.build(c.postKind(p), p)
			}
		}
	}
}

// postKind makes every fourth post a relay, as ordinary links would starve the front.
func (c *campaign) postKind(p creeper.Point) creeper.Kind {
	if (p.X-c.Base.At.X)%2 != 0 && (p.Y-c.Base.At.Y)%2 != 0 {
		return creeper.Relay
	}
	return creeper.Collector
}

// claimFront takes the place at the front that is nearest to p.
func (c *campaign) claimFront(p creeper.Point) (creeper.Point, bool) {
	c.front = slices.DeleteFunc(c.front, func(f creeper.Point) bool { return c.taken[f] })
	if len(c.front) == 0 {
		return p, false
	}
	nearest := slices.MinFunc(c.front, func(a, b creeper.Point) int { return p.SquaredDistance(a) - p.SquaredDistance(b) })
	c.taken[nearest] = true
	return nearest, true
}

func (c *campaign) build(kind creeper.Kind, at creeper.Point) {
	c.commands = append(c.commands, build(kind, at))
	c.taken[at] = true
	c.sites++
}

func (c *campaign) free(p creeper.Point) bool {
	return buildable(c.rules, c.View, p) && !c.taken[p]
}

// fluidAt reports whether there is fluid at a distance from p, in any of the four directions.
func (c *campaign) fluidAt(p creeper.Point, distance int) bool {
	for _, q := range around(p, distance) {
		if q.On(c.Fluid) && c.Fluid[q.Y][q.X] > 0 {
			return true
		}
	}
	return false
}

func around(p creeper.Point, distance int) [4]creeper.Point {
	return [4]creeper.Point{{X: p.X, Y: p.Y - distance}, {X: p.X + distance, Y: p.Y}, {X: p.X, Y: p.Y + distance}, {X: p.X - distance, Y: p.Y}}
}
