package judge_test

import "testing"

const powerLevel = `
reference: func Power(e int) int { if e == 0 { return 1 }; return 3 * Power(e-1) }
inputs: {e: 0..12}
require: recursion
search: false
tests: [{count: 20, points: 10, cases: [{args: [7]}]}]
`

func TestWhatIsRequiredMustRun(t *testing.T) {
	t.Parallel()
	const (
		loop   = "; r := 1; for range e { r *= 3 }; return r"
		unused = "compile-error 0/10 | says this level requires recursion, but none of the level's inputs leads…"
		passed = "passed 10/10"
	)
	task := prepare(t, powerLevel, "seed")
	for body, want := range map[string]string{
		"if e < 0 { return 1 / Power(-e) }" + loop:                                               unused,
		"if !(e >= 0 && e < 99) { return Power(0) }" + loop:                                      unused,
		"if e < 0 || (e > 99) { return Power(0) }" + loop:                                        unused,
		"if e >= 0 { e++; e--" + loop + " }; return Power(-e)":                                   unused,
		"switch e { case -1, -2: return Power(0) }" + loop:                                       unused,
		"switch { default: return Power(0); case e >= 0: }" + loop:                               unused,
		"for range e / 99 { e += Power(0) }" + loop:                                              unused,
		"if e == 7 { return 3 * Power(6) }" + loop:                                               passed,
		"if e < 0 || !(e < 1) { return 3 * Power(e-1) }; return 1":                               passed,
		"if !(e >= 0 && e < 1) { return 3 * Power(e-1) }; return 1":                              passed,
		"switch e { case 0: return 1; case -1: return 0 }; return 3 * Power(e-1)":                passed,
		"switch { case e > 0: fallthrough; case e < -5: return 3*Power(e-1) }; return 1":         passed,
		"for range e { return 3 * Power(e-1) }; return 1":                                        passed,
		"r := 1; for i := range e { r += 2 * Power(i) }; return r":                               passed,
		"for range func(y func() bool) { _ = e > 0 && y() } { return 3 * Power(e-1) }; return 1": passed,
		"if e >= 0 { return 1 }; return 3 * Power(e-1)":                                          "wrong-answer 0/10 …",
	} {
		if got := summary(submit(t, task, "func Power(e int) int { "+body+" }")); !matches(got, want) {
			t.Errorf("%s\ngot  %s\nwant %s", body, got, want)
		}
	}
	const table = "var known = map[int]int{0: 1}; func init() { Power(12) }; "
	expect(t, submit(t, task, table+"func Power(e int) int { if known[e] == 0 { known[e] = 3 * Power(e-1) }; return known[e] }"), passed)
}
