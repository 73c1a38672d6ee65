package creeper

import (
	"fmt"
	"testing"

	"github.com/judge/judge/challenges/game"
)

func TestThinningKeepsEventsAndPrints(t *testing.T) {
	frames := thin([]game.Frame{
		{Label: "0"},
		{Label: "1", Printed: "a", Events: []string{"e1"}},
		{Label: "2", Printed: "b", Events: []string{"e2"}},
		{Label: "3", Events: []string{"1", "2", "3", "4", "5", "end"}},
	}, 2)
	got := fmt.Sprintf("%q", []any{frames[1].Label, frames[1].Printed, frames[1].Events, frames[2].Events})
	if want := `["2" "ab" ["e1" "e2"] ["3 more events" "4" "5" "end"]]`; len(frames) != 3 || got != want {
		t.Errorf("got %d frames with %s, want 3 with %s", len(frames), got, want)
	}
}
