package display_test

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/judge/report/text"
)

func TestATallPageScrolls(t *testing.T) {
	page := display.NewPage("a\nb\nc\nd\ne\nf\ng\n")
	for _, step := range []struct {
		key  rune
		rows int
		want string
	}{
		{display.Up, 6, "a b c d e -- 2 more lines: press Space or ↓ -- "},
		{display.Down, 6, "b c d e f -- 1 more line: press Space or ↓ -- "},
		{' ', 6, "c d e f g -- 2 lines above: press Space or ↑ -- "},
		{' ', 6, "a b c d e -- 2 more lines: press Space or ↓ -- "},
		{display.PageDown, math.MaxInt, "a b c d e f g  "},
	} {
		page.Scroll(step.key)
		if got := strings.ReplaceAll(page.View(text.Look{}, step.rows), "\n", " "); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
}

func TestKeys(t *testing.T) {
	in, typed, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	// Home and F2 end in the letters of the keys for hint and quit.
	if _, err := typed.WriteString("N\x1b[H\x1bOQ\x1b[B\x1bOA\x1b[6~\x03"); err != nil {
		t.Fatal(err)
	}
	keyboard := display.OpenKeyboard(in)
	defer keyboard.Close()
	for _, want := range []rune{'n', display.Home, display.Down, display.Up, display.PageDown, display.Quit} {
		if got := display.Shortcut(<-keyboard.Keys); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	if err := typed.Close(); err != nil {
		t.Fatal(err)
	}
}
