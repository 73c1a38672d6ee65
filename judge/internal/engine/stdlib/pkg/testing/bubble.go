package testing

import "github.com/judge/judge/judge/internal/engine/protocol"

// outside is what a record sets aside during a synctest.Test.
type outside struct {
	failed, skipped, finished bool
	cleaning                  []protocol.Frame
}

// EnterBubble starts a synctest.Test.
func (c *record) EnterBubble() {
	c.outside = &outside{c.failed, c.skipped, c.finished, c.cleaning}
	c.failed, c.cleaning = false, nil
}

// LeaveBubble ends it, and the whole test too if it failed.
func (c *record) LeaveBubble() {
	before, failedInside := c.outside, c.failed
	c.outside, c.failed, c.skipped, c.finished, c.cleaning = nil, before.failed, before.skipped, before.finished, before.cleaning
	if failedInside {
		c.FailNow()
	}
}

func (c *record) forbidInBubble(method string) {
	if c.outside != nil {
		c.misuse("testing: t." + method + " called inside synctest bubble")
	}
}
