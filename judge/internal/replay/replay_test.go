package replay_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/gems"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge/internal/replay"
)

// gemMatch records 100 turns between teams of two built-in bots.
func gemMatch(t *testing.T, red, blue string) game.Match {
	t.Helper()
	defaults := func(any) error { return nil }
	parts, err := gems.Game().Parts(defaults)
	if err != nil {
		t.Fatal(err)
	}
	arena := parts.Arenas["Match"]
	versus, err := arena.Versus(defaults)
	if err != nil {
		t.Fatal(err)
	}
	var teams [2][]game.Player
	for side, name := range []string{red, blue} {
		teams[side] = []game.Player{{Name: name + " 1", Bot: arena.Bots[name]()}, {Name: name + " 2", Bot: arena.Bots[name]()}}
	}
	match, err := versus.Play(1, teams, true)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestOnePlayerShowsManyPackedMatches(t *testing.T) {
	matches := []game.Match{gemMatch(t, "champion", "veteran"), gemMatch(t, "idle", "novice")}
	matches[0].Replay.Crash = &game.Crash{Message: "boom"}
	page := browsertest.Open(t, []byte(`<!DOCTYPE html><meta charset="utf-8"><button id="other">x</button><p id="text">x</p>`+replay.Player(matches[0].Replay.Painter)))
	for i, match := range matches {
		packed, err := replay.Pack(match)
		if t.Logf("packed into %d bytes", len(packed)); err != nil || len(packed) > 5000 {
			t.Fatalf("packed into %d bytes: %v", len(packed), err)
		}
		browsertest.Eval[bool](page, fmt.Sprintf("replayPlayer.open(%q), true", packed))
		page.Wait(fmt.Sprintf("outcome.textContent === %q", match.Replay.Outcome))
		if label, crash, verdict := page.Text("#label"), page.Text("#crash-message"), page.Text("#verdict"); label != "start" || (crash != "") != (i == 0) || verdict != "" {
			t.Errorf("match %d starts at %q, with the crash %q and the verdict %q", i, label, crash, verdict)
		}
		page.Click("#forward")
	}
	page.Click("#other")
	if page.Do(chromedp.KeyEvent(" ")); page.Text("#play") != "Play" {
		t.Error("a key that was pressed elsewhere on the page started the player")
	}
	if got := browsertest.Eval[string](page, "getComputedStyle(text).marginTop"); got != "16px" {
		t.Errorf("the player's style has given the page's own paragraph a margin of %s", got)
	}
}
