package testing

func (*record) EnterBubble()
func (*record) LeaveBubble()

// DriverBubble is synctest.Test, given the function that runs a bubble. The T
// inside has its own cleanups and context, and shares all else with t.
func DriverBubble(t *T, f func(*T), run func(root func())) {
	inside := &T{common{rec: t.record()}}
	t.rec.EnterBubble()
	run(func() {
		defer inside.cleanUp()
		f(inside)
	})
	t.rec.LeaveBubble()
}
