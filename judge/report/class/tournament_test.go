package class

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

// hostileFolder is as much of hostile as a folder's name can hold on every system.
const hostileFolder = "=1+1 &lt;b&gt; {{player}} 'x'"

// playedTournament returns a tournament whose bots try to publish SECRET in each way that they can.
func playedTournament(t *testing.T, level, signature, body string, builtin ...string) (tournament *classroom.Tournament, out string) {
	t.Helper()
	course, err := levels.Builtin()
	check(t, err)
	dir, out, head := t.TempDir(), t.TempDir(), "package solution\n\nfunc Play(view View) "+signature
	for name, text := range map[string]string{
		hostileFolder + "/bot.go": head + "{\n\tprintln(\"SECRET\")\n\t" + body + "\n}\n",
		"bob/bot.go":              head + "{ panic(\"SECRET\") }\n",
		"cy/bot.go":               head + "{ SECRET }\n",
		"roster.csv":              "username,name,email\nbob,\"" + strings.ReplaceAll(hostile, `"`, `""`) + "\",SECRET@example.edu\n",
	} {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	tournament, err = classroom.PlayTournament(t.Context(), dir, classroom.TournamentOptions{
		Options: classroom.Options{Course: course, Seed: "SECRET", Roster: filepath.Join(dir, "roster.csv")},
		Level:   level, Rounds: 1, Bots: builtin,
	})
	check(t, err)
	t.Cleanup(func() { check(t, tournament.Close()) })
	check(t, WriteTournament(out, tournament))
	return tournament, out
}

// published returns the page, having checked that nothing which is published tells a secret.
func published(t *testing.T, tournament *classroom.Tournament, out string) []byte {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(out, "tournament.html"))
	check(t, err)
	standings, err := os.ReadFile(filepath.Join(out, "standings.csv"))
	check(t, err)
	all := string(page) + string(standings)
	for _, m := range tournament.Matches {
		packed, _ := tournament.Replay(m)
		replay, err := io.ReadAll(flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed))))
		check(t, err)
		all += string(replay)
	}
	if before, _, tells := strings.Cut(all, "SECRET"); tells {
		t.Errorf("a secret follows %q", before[max(0, len(before)-100):])
	}
	if !bytes.Contains(standings, []byte(",'"+hostileFolder+",")) {
		t.Errorf("a formula is not defused in:\n%s", standings)
	}
	return page
}

func TestTheTournamentPage(t *testing.T) {
	teams, out := playedTournament(t, "gems-settler", "Action", `return Action{Do: "SECRET"}`, "settler")
	html := published(t, teams, out)
	solo, out := playedTournament(t, "creeper-settler", "[]Command", `return []Command{{Do: "SECRET"}}`, "settler")
	soloHTML := published(t, solo, out)

	page := browsertest.Open(t, html)
	want := func(selector string, texts ...string) {
		t.Helper()
		for _, text := range texts {
			if got := page.Text(selector); !strings.Contains(got, text) {
				t.Errorf("%s lacks %q:\n%s", selector, text, got)
			}
		}
	}
	press := func(keys ...string) {
		for _, key := range keys {
			page.Do(chromedp.KeyEvent(key))
		}
	}
	fits := func(name string) {
		t.Helper()
		const overflows = `[document.documentElement, ...document.querySelectorAll("dialog[open]")].some((e) => e.scrollWidth > e.clientWidth)`
		if page.Screenshot(name); browsertest.Eval[bool](page, overflows) {
			t.Errorf("%s scrolls sideways", name)
		}
	}
	fits("tournament")
	want("#standings tbody tr", "settler (built-in)")
	want("#standings", hostileFolder, hostile, "forfeited 4 of 4: crashed in turn 1, at bot.go:3")
	want("#absent", "cy: does not compile, at bot.go:3")
	want("#grid tbody tr", "2–02–0")

	// By keyboard, on a phone: past the three bots into the grid, to the last cell of its first row, and its first replay.
	page.Do(chromedp.EmulateViewport(400, 800))
	fits("tournament-narrow")
	press(kb.Tab, kb.Tab, kb.Tab, kb.Tab, kb.ArrowRight, kb.ArrowRight, kb.Enter)
	want("#matches", "Against bob", "won 2, lost 0", "as blue: won (bob: crashed in turn 1")
	fits("tournament-matches")
	press(kb.Tab, kb.Enter)
	page.Wait(`document.querySelector("#crash-message").textContent.includes("crashed in turn 1")`)
	want("#viewer-title", "bob against settler (built-in)")
	fits("tournament-replay")
	press(kb.Escape, kb.Escape, kb.ArrowDown, kb.ArrowLeft, kb.Enter)
	want("#matches-title", hostileFolder)
	want("#matches", "Against settler (built-in)", "won 0, lost 2")
	if browsertest.Eval[bool](page, `document.images.length > 0 || document.title == "broken"`) {
		t.Error("a name became markup")
	}

	page.Do(chromedp.EmulateViewport(1280, 800))
	page.Load(soloHTML)
	page.Click("#standings button")
	want("#matches", "Round 1", "scored", "Against bobwon 1, lost 0")
	page.Click("#match-list button")
	page.Wait(`document.querySelector("#scrubber").max > 1`)
	fits("tournament-solo")

	// A match that could not be run is no loss.
	for _, m := range solo.Matches {
		if m.Forfeit != nil {
			m.Forfeit.Verdict = judge.JudgeError
		}
	}
	check(t, WriteTournament(out, solo))
	page.Load(published(t, solo, out))
	page.Click("#standings button")
	if text := page.Text("#matches"); strings.Contains(text, "Against bob") || !strings.Contains(text, "Against "+hostileFolder) {
		t.Errorf("after bob's judge-error, the best bot's matches are:\n%s", text)
	}
}
