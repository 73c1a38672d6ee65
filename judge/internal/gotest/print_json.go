package gotest

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/judge/judge/internal/safetext"
)

// A jsonEvent is a line of "go test -json", as "go doc cmd/test2json" describes
// it. It has no Time, which is optional there, so that runs give the same bytes.
type jsonEvent struct {
	ImportPath  string `json:",omitempty"`
	Action      string
	Package     string   `json:",omitempty"`
	Test        string   `json:",omitempty"`
	Elapsed     *float64 `json:",omitempty"`
	Output      string   `json:",omitempty"`
	FailedBuild string   `json:",omitempty"`
	Key, Value  string   `json:",omitempty"`
}

func seconds(d time.Duration) *float64 {
	return new(float64(d.Round(10*time.Millisecond).Milliseconds()) / 1000)
}

func nameOf(test *Test) string {
	if test == nil {
		return ""
	}
	return test.Name
}

// output writes text in the format that was asked for. test may be nil.
func (p *Printer) output(test *Test, text string) {
	switch {
	case p.JSON:
		for line := range strings.Lines(text) {
			p.encode(jsonEvent{Action: "output", Package: p.Path, Test: nameOf(test), Output: line})
		}
	case p.Brief:
		p.held.WriteString(safetext.Clean(text))
	case text != "":
		fmt.Fprint(p.Stdout, safetext.Clean(text))
	}
}

func (p *Printer) action(action string, test *Test) {
	p.encode(jsonEvent{Action: action, Package: p.Path, Test: nameOf(test)})
}

// encode does nothing unless the format is JSON.
func (p *Printer) encode(event jsonEvent) {
	if !p.JSON {
		return
	}
	line, _ := json.Marshal(event) //nolint:errchkjson // strings and a finite number
	// Of the controls that JSON leaves as they are, Clean writes all but one as JSON would.
	fmt.Fprintln(p.Stdout, safetext.Clean(strings.ReplaceAll(string(line), "\x7f", `\u007f`)))
}
