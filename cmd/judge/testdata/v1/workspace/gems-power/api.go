// The judge has its own copy of this file, so changes to it have no effect.

package solution

// A Gem is dug by a player, and deployed on a base.
type Gem struct {
	Kind  string // "diamond", "emerald", "ruby" or "sapphire"
	Power int    // at least 1
}
