package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
)

// A progressBar redraws one line of a terminal. In a log it writes a line now and then.
type progressBar struct {
	stream       *display.Stream
	stage        string
	began, drawn time.Time
	width        int // of what is on the terminal's line
}

func (p *progressBar) show(stage string, done, total int) {
	now, terminal := time.Now(), p.stream.IsTerminal()
	pause := 10 * time.Second
	if terminal {
		pause = 100 * time.Millisecond
	}
	if stage != p.stage {
		p.stage, p.began = stage, now
	} else if now.Sub(p.drawn) < pause {
		return
	}
	p.drawn = now
	line := fmt.Sprintf("%s %s %d/%d", stage, display.Bar(p.stream.Look(), done, total), done, total)
	if spent := now.Sub(p.began); spent > 2*time.Second && done > 0 {
		left := spent / time.Duration(done) * time.Duration(total-done)
		line += fmt.Sprintf(", about %s left", left.Round(time.Second))
	}
	if !terminal {
		fmt.Fprintln(p.stream, line)
		return
	}
	fmt.Fprint(p.stream, "\r"+safetext.Pad(line, p.width))
	p.width = safetext.Width(line)
}

func (p *progressBar) erase() {
	if p.width > 0 {
		fmt.Fprint(p.stream, "\r"+strings.Repeat(" ", p.width)+"\r")
	}
}
