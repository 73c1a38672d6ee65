package gems_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/gems"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/internal/testkit/replaytest"
	rules "github.com/judge/judge/reference/gems"
)

// pictureAt moves the scrubber to a frame, and returns a hash of the canvas.
func pictureAt(page *browsertest.Page, frame int) int {
	replaytest.Show(page, frame)
	return browsertest.Eval[int](page, `
		new Int32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)
			.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0)`)
}

func texts(page *browsertest.Page, selector string) []string {
	return browsertest.Eval[[]string](page, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.ariaLabel ?? e.textContent)`, selector))
}

// The tests share a browser, as starting one takes longer than any of them.
func TestReplayInABrowser(t *testing.T) {
	page := browsertest.Open(t, nil)
	for _, test := range []func(*testing.T, *browsertest.Page){
		theBoardFollowsTheMatch, theHandIsTheBots, everyTurnHasWords, aStuckBotLooksStuck,
		everySeatHasItsOwnName, emptyLandHasNoOpponent, theBoardIsReadable,
	} {
		test(t, page)
	}
}

func theBoardFollowsTheMatch(t *testing.T, page *browsertest.Page) {
	match := gems.Record(t, "gems-war", 2, nil)
	page.Load(replaytest.HTML(t, "gems-war", match))
	pictures := map[int]int{} // from picture to frame
	for frame := 0; frame <= 200; frame += 25 {
		pictures[pictureAt(page, frame)] = frame
	}
	if len(pictures) != 9 {
		t.Errorf("9 frames gave %d pictures", len(pictures))
	}
	// The painter adds up the changes of 200 turns, and must arrive where the referee did.
	var mine, theirs int
	if _, err := fmt.Sscanf(match.Why, "After turn 200 your team held %d bases, and the enemy %d.", &mine, &theirs); err != nil {
		t.Fatal(err)
	}
	if got := page.Text("#figures"); !strings.Contains(got, fmt.Sprint("(your team)", mine, " bases")) || !strings.Contains(got, fmt.Sprint("(opponents)", theirs, " base")) {
		t.Errorf("the figures read %q, but %s", got, match.Why)
	}
	if got := page.Text("#outcome"); !strings.HasSuffix(got, fmt.Sprintf("(your team), by %d bases to %d", mine, theirs)) {
		t.Errorf("the outcome is %q, but %s", got, match.Why)
	}
	if pictures[pictureAt(page, 125)] != 125 {
		t.Error("a frame looks different after scrubbing back to it")
	}
	if got := page.Text("#printed"); got != "turn 125\n" {
		t.Errorf("the print is %q", got)
	}
	for _, event := range []string{"you take x=", "you bomb x=", "you reach level 2", "your team loses x="} {
		if !strings.Contains(page.Text("#events"), event) {
			t.Errorf("no event says %q", event)
		}
	}
}

func theHandIsTheBots(t *testing.T, page *browsertest.Page) {
	var hand []string
	page.Load(replaytest.HTML(t, "digger", gems.Record(t, "gems-war", 0, func(view rules.View) rules.Action {
		hand = nil
		for _, gem := range view.Hand {
			hand = append(hand, fmt.Sprint(gem.Kind, " ", gem.Power))
		}
		for _, power := range view.Bombs {
			hand = append(hand, fmt.Sprint("bomb ", power))
		}
		return rules.Action{Do: "dig"}
	})))
	replaytest.Show(page, 149) // what the bot saw in its last turn
	slices.Sort(hand)
	if shown := slices.Sorted(slices.Values(texts(page, "#panels canvas"))); len(hand) != 24 || !slices.Equal(shown, hand) {
		t.Errorf("the hand is %q, but %q is shown", hand, shown)
	}
}

func everyTurnHasWords(t *testing.T, page *browsertest.Page) {
	match := gems.Record(t, "gems-war", 0, nil)
	page.Load(replaytest.HTML(t, "gems-war", match))
	for turn, frame := range match.Replay.Frames[1:] {
		if len(frame.Words) != 4 {
			t.Errorf("%s has the words %q, for four players", frame.Label, frame.Words)
		}
		if turn%25 != 0 {
			continue
		}
		if replaytest.Show(page, turn+1); !slices.Equal(texts(page, "#words li"), frame.Words) {
			t.Errorf("%s reads %q, want %q", frame.Label, page.Text("#words"), frame.Words)
		}
	}
}

func aStuckBotLooksStuck(t *testing.T, page *browsertest.Page) {
	page.Load(replaytest.HTML(t, "stuck", gems.Record(t, "gems-settler", 1, func(rules.View) rules.Action { return rules.Action{Do: "deploy"} })))
	const fault = "you attempt an illegal action: a deploy needs at least one gem"
	if got := texts(page, "#events li"); !slices.Equal(got, []string{"turn 1 to turn 70, 70 times: " + fault}) {
		t.Errorf("the events are %q", got)
	}
	if replaytest.Show(page, 50); !slices.Contains(texts(page, "#words li"), fault) {
		t.Errorf("turn 50 reads %q", page.Text("#words"))
	}
	page.Screenshot("stuck")
}

func everySeatHasItsOwnName(t *testing.T, page *browsertest.Page) {
	page.Load(replaytest.HTML(t, "gems-war", gems.Record(t, "gems-war", 0, nil)))
	players := slices.Sorted(slices.Values(texts(page, "#legend li")[:4]))
	if want := []string{"novice 1 (ally)", "novice 2 (opponent)", "novice 3 (opponent)", "you"}; !slices.Equal(players, want) {
		t.Errorf("the players are %q, want %q", players, want)
	}
}

func emptyLandHasNoOpponent(t *testing.T, page *browsertest.Page) {
	page.Load(replaytest.HTML(t, "gems-settler", gems.Record(t, "gems-settler", 0, nil)))
	tokens := browsertest.Eval[[]string](page, `{
		const pen = board.getContext("2d"), drawn = [];
		pen.fillText = (words) => drawn.push(words);
		scrubber.dispatchEvent(new Event("input"));
		drawn.filter((words) => !/^[xy]=/.test(words));
	}`)
	replaytest.Show(page, 5)
	if all := page.Text("#replay"); !slices.Equal(tokens, []string{"Me"}) || regexp.MustCompile(`idle|opponent|A win`).MatchString(all) {
		t.Errorf("the board has %q, and the page reads %q", tokens, all)
	}
}

func theBoardIsReadable(t *testing.T, page *browsertest.Page) {
	for id, group := range map[string]int{"gems-settler": 1, "gems-raider": 1, "gems-war": 2} {
		page.Load(replaytest.HTML(t, id, gems.Record(t, id, group, nil)))
		replaytest.CheckReadable(t, page, id, 60)
		if colours := replaytest.Unexplained(page); len(colours) > 0 {
			t.Errorf("%s: the legend has nothing with %q", id, colours)
		}
	}
	for _, board := range []struct {
		width, height int
		base          string
	}{{6, 5, "."}, {10, 10, "95+96+97+98+99"}, {2, 1, "."}} {
		name := fmt.Sprintf("four a side on %d by %d", board.width, board.height)
		page.Load(replaytest.HTML(t, name, gems.RecordTeams(t, 4, board.width, board.height, board.base)))
		replaytest.CheckReadable(t, page, name, 120)
	}
}
