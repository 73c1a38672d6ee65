package levels

import (
	"fmt"
	"net/netip"
	"reflect"
	"testing"
)

type spot struct{ X, Y int }

type settings struct {
	spot
	MaxHPGain int
	Odds      float64
	Small     uint8
	Walls     []spot
	Costs     map[string]spot
	Goal      *spot
	Custom    netip.Addr // reads itself from text
	Open      bool
	Pair      [2]string
}

func TestDecodeLaysDataOverDefaults(t *testing.T) {
	costs, goal := map[string]spot{"tank": {1, 2}, "relay": {3, 4}}, &spot{5, 6}
	got := settings{Odds: 0.5, Walls: []spot{{7, 7}, {8, 8}}, Costs: costs, Goal: goal}
	err := yamlData(`{x: -1, max_hp_gain: "12", walls: [{y: 1}], costs: {tank: {y: 9}}, goal: {x: 0}, custom: "::1", open: yes, pair: [a, 2]}`).Decode(&got)
	want := settings{
		spot: spot{X: -1}, MaxHPGain: 12, Odds: 0.5, Walls: []spot{{0, 1}},
		Costs: map[string]spot{"tank": {1, 9}, "relay": {3, 4}}, Goal: &spot{0, 6},
		Custom: netip.IPv6Loopback(), Open: true, Pair: [2]string{"a", "2"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
	if costs["tank"].Y != 2 || goal.X != 5 {
		t.Error("the defaults were changed in place")
	}
}

func TestDecodeReportsEveryFault(t *testing.T) {
	err := yamlData("max_hp_gian: 1\nsmall: 256\nwalls: [{x: 1.5}]\nodds: even\npair: [a]").Decode(&settings{})
	const want = `a.yaml:1:1: unknown key "max_hp_gian" in the settings; did you mean "max_hp_gain"?
a.yaml:2:8: small is 256, which is past the limit of 255; lower it
a.yaml:3:13: x must be a whole number, but is "1.5"
a.yaml:4:7: expected a number such as 0.5 or 1e-9, but found "even"
a.yaml:5:7: pair must be a list of 2, but has 1`
	if got := fmt.Sprint(err); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
