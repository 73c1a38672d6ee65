package creeper

import "testing"

func TestInARaidAShotThatLeavesACreeperBaseDryDestroysIt(t *testing.T) {
	for _, test := range []struct {
		name            string
		raids           bool
		onBase, fluidAt int // the creeper base's depth, and the x of other fluid
		stands          bool
	}{
		{"left dry", true, 400, 8, false},
		{"left wet", true, 401, 8, true},
		{"dry, but not hit", true, 0, 6, true},
		{"without the rule", false, 400, 8, true},
	} {
		s := newSandbox(t, rich, still, func(r *Rules, m *Map) {
			r.Raids, r.EmitAmount, m.CreeperBases = test.raids, 0, []Point{{9, 5}}
		})
		s.loadedTank(4, 5)
		s.Fluid[5][9], s.Fluid[5][test.fluidAt] = test.onBase, 1
		s.Step()
		if len(s.Shots) != 1 || (len(s.CreeperBases) == 1) != test.stands {
			t.Errorf("%s: after the shots %v, the creeper bases are %v", test.name, s.Shots, s.CreeperBases)
		}
	}
}
