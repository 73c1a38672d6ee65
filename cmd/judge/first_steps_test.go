package main

import (
	"strings"
	"testing"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
	"github.com/judge/judge/levels"
)

func TestEachFirstStepFitsOneScreen(t *testing.T) {
	const columns, rows = 80, 20 // what "judge watch" leaves for a task in a terminal of 24 rows
	course, err := levels.Load("builtin:" + levels.FirstSteps)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		task, err := judge.Prepare(level, judge.DefaultSeed)
		if err != nil {
			t.Fatal(err)
		}
		markdown, err := task.Statement(t.Context())
		task.Close()
		shown := display.Markdown(text.Look{Width: columns}, markdown)
		lines := strings.Split(shown, "\n")
		if err != nil || len(lines) > rows || level.Track != levels.FirstSteps {
			t.Errorf("%s, on the %s track, takes %d lines (%v):\n%s", level.ID, level.Track, len(lines), err, shown)
		}
		for _, line := range lines {
			if safetext.Width(line) > columns {
				t.Errorf("%s has a line that is too wide: %s", level.ID, line)
			}
		}
	}
}
