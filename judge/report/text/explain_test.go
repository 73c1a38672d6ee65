package text_test

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

func grid(name string, rows ...string) judge.Grid {
	g := judge.Grid{Name: name}
	for _, row := range rows {
		g.Cells = append(g.Cells, strings.Fields(row))
	}
	return g
}

func TestFailure(t *testing.T) {
	long := strings.Repeat("7, ", 200)
	for name, test := range map[string]struct {
		failure judge.Failure
		want    string
	}{
		"a recognised mistake": {
			judge.Failure{Call: "Sum([]int{1, 1})", Want: "4", Got: "2", Hint: "Multiply."}, `
Sum([]int{1, 1})
  want 4
  got  2

Multiply.`},
		"one right answer of many": {
			judge.Failure{Call: "Pick()", Want: `[]string{"ruby", "diamond"}`, Got: `[]string{"diamond"}`, Checked: true}, `
Pick()
  want []string{"ruby", "diamond"}
  got  []string{"diamond"}
  There may be other right answers.`},
		"a caret after a tab and an accent": {
			judge.Failure{Message: "undefined: x", File: "a.go", Line: 7, Column: 16, Source: "\treturn \"é\" + x"}, `
a.go:7:16: undefined: x

   7 | return "é" + x
     |              ^`},
		"a panic after prints": {
			judge.Failure{
				Call: "Mean(nil)", Want: "0", Message: "panic: oh\x1b[2J", File: "a.go", Line: 9, Source: "\treturn a / b",
				Output: "b is 0\n\nno newline", Trace: []judge.Frame{{Func: "div", File: "a.go", Line: 9}, {Func: "Mean", File: "a.go", Line: 4}},
			}, `
Mean(nil)
  want 0

a.go:9: panic: oh\x1b[2J

   9 | return a / b

in div at a.go:9
called by Mean at a.go:4

Your code printed:
  | b is 0
  |
  | no newline`},
		"long answers": {
			judge.Failure{Want: "[]int{" + long + "1, " + long + "0}", Got: "[]int{" + long + "2, " + long + "0}"}, `
  want …7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 1, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,…
  got  …7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 2, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,…
                                            ^`},
		"grids": {
			judge.Failure{Call: "Flow(…)", Want: "w", Got: "g", Grids: []judge.Grid{
				grid("fluid", "0 100", "0 0"), grid("want", "20 60", "0 20"), grid("got", "20 80", "0 0"),
			}}, `
Flow(…)

fluid
  x=   0    1
y=0    0  100
y=1    0    0

want           got
  x=  0   1      x=  0   1
y=0  20 [60]   y=0  20 [80]
y=1   0 [20]   y=1   0 [ 0]

2 cells differ, in [brackets]. The first is x=1, y=0.`},
		"a lost game": {
			judge.Failure{Call: "match 1", Message: "The fluid came.", Board: []string{"B~~", "B base"}}, `
match 1

The fluid came.

B~~
B base`},
	} {
		if diff := cmp.Diff(test.want[1:], text.Failure(test.failure)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestALargeGridIsCentredOnItsDifference(t *testing.T) {
	rows := strings.Split(strings.Repeat(strings.Repeat("10 ", 40)+"\n", 40), "\n")[:40]
	want, got := grid("want", rows...), grid("got", rows...)
	got.Cells[39][39] = "11"
	text := text.Failure(judge.Failure{Grids: []judge.Grid{want, got}})
	for _, part := range []string{"[10]", "[11]", "x=39, y=39", "Only a part"} {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestAFloodOfPrintsKeepsItsEnds(t *testing.T) {
	var output strings.Builder
	for i := range 5000 {
		fmt.Fprintln(&output, i)
	}
	text := text.Failure(judge.Failure{Output: output.String()})
	if !strings.Contains(text, "| 0\n") || !strings.Contains(text, "4980 more lines") || !strings.HasSuffix(text, "| 4999") {
		t.Error(text)
	}
}

// Whatever a student's code says, the text is safe and fits, and colour adds nothing to it.
func TestAnyFailureIsSafeAndFits(t *testing.T) {
	colours := regexp.MustCompile("\x1b\\[[0-9]+m")
	pieces := rapid.SampledFrom([]string{"a", "1, ", " ", "\t", "\n", "\x1b[2J", "\xff", "日本", "é", `"`, "{", "}", strings.Repeat("x, ", 30)})
	anyText := rapid.Map(rapid.SliceOf(pieces), func(parts []string) string { return strings.Join(parts, "") })
	grids := rapid.Custom(func(t *rapid.T) judge.Grid {
		name := rapid.SampledFrom([]string{"want", "got", "input"}).Draw(t, "name")
		return judge.Grid{Name: name, Cells: rapid.SliceOf(rapid.SliceOf(pieces)).Draw(t, "cells")}
	})
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		failure := judge.Failure{
			Call: anyText.Draw(t, "call"), Want: anyText.Draw(t, "want"), Got: anyText.Draw(t, "got"), Message: "message",
			Source: anyText.Draw(t, "source"), Column: rapid.IntRange(0, 300).Draw(t, "column"), Output: anyText.Draw(t, "output"),
			Grids: rapid.SliceOfN(grids, 0, 3).Draw(t, "grids"),
		}
		plain := text.Failure(failure)
		if safetext.Clean(plain) != plain {
			t.Fatalf("not clean: %q", plain)
		}
		for line := range strings.Lines(plain) {
			if safetext.Width(line) > text.MaxWidth {
				t.Fatalf("too wide: %q", line)
			}
		}
		coloured := text.Styled(failure, text.Look{Colour: true, Width: text.MaxWidth})
		if got := colours.ReplaceAllString(coloured, ""); !cmp.Equal(strings.Fields(got), strings.Fields(plain)) {
			t.Fatalf("in colour:\n%s\nwithout:\n%s", got, plain)
		}
	})
}

func TestGoroutinesAreToldWithinTheWidthAsText(t *testing.T) {
	long := strings.Repeat("folder/", 20) + "a.go"
	deeds := []judge.Deed{{Goroutine: 2, Does: "writes it", File: long, Line: 9, Source: "n++ // \x1b[2J" + strings.Repeat("x", 200)}, {Goroutine: 10, Does: "reads it"}}
	got := text.Failure(judge.Failure{Message: "data race on \x1b[31mn", Cause: "data race", Goroutines: deeds, Rare: true, Story: deeds, Call: "F()"})
	for line := range strings.Lines(got) {
		if utf8.RuneCountInString(line) > text.MaxWidth+1 || strings.Contains(line, "\x1b") {
			t.Errorf("this line is too long, or is not text: %q", line)
		}
	}
	for _, want := range []string{"data race on", "goroutine 2 writes it   a.go:9 ", "goroutine 10 reads it   in the tests\n", "F()", "in a certain order"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}
