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
	Hook      func()
}

func TestDecodeOverridesDefaults(t *testing.T) {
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

func TestDecodeAcceptsShortForms(t *testing.T) {
	got := settings{Odds: 0.5}
	err := yamlData("Small: 2e2\nodds:\nwalls: {x: 1}\nopen: on").Decode(&got)
	if want := (settings{Small: 200, Odds: 0.5, Walls: []spot{{X: 1}}, Open: true}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestDecodeReportsEveryFault(t *testing.T) {
	err := yamlData(`max_hp_gian: 1
small: 256
walls: [{x: 1.5}, {y:2}]
odds: even
pair: [a]
goal: [1, 2]
costs: {tank: 3}
custom: nowhere
hook: 1
open: yes
OPEN: no`).Decode(&settings{})
	const want = `a.yaml:1:1: this block has no key "max_hp_gian"; did you mean max_hp_gain?
a.yaml:2:8: 256 is out of range for small; write a number from 0 to 255
a.yaml:3:13: found "1.5" for x; write a whole number, such as 3
a.yaml:3:20: walls has no key "y:2"; put a space after the colon
a.yaml:4:7: found "even" for odds; write a number, such as 2.5
a.yaml:5:7: pair has 2 items, but this list has 1
a.yaml:6:7: found a list for goal; write {x: …, y: …}
a.yaml:7:15: found "3" for tank; write {x: …, y: …}
a.yaml:8:9: ParseAddr("nowhere"): unable to parse IP
a.yaml:9:7: hook cannot be set in a level; delete it
a.yaml:11:1: open is given twice; remove one`
	if got := fmt.Sprint(err); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
