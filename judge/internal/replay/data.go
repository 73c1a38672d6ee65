package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/safetext"
)

// maxBytes is the size under which a match is kept, by shortening what the bots
// printed. With the player, a page is then under 2 MB.
const maxBytes = 1_940_000

// data is what player.js reads.
type data struct {
	About       string          `json:"about"`
	Outcome     string          `json:"outcome"`
	Goal        string          `json:"goal,omitempty"` // "reached" or "missed", if the match was marked
	Why         string          `json:"why"`
	Crash       *crash          `json:"crash,omitempty"`
	FrameMillis int             `json:"frameMillis"`
	Scene       json.RawMessage `json:"scene"`
	Events      []event         `json:"events"`

	// These have an element for each frame.
	States json.RawMessage `json:"states"`
	Labels []string        `json:"labels"`
	Words  []string        `json:"words"` // in lines
	Prints []string        `json:"prints"`
}

type crash struct {
	Bot     string `json:"bot"`
	Message string `json:"message"`
	Source  string `json:"source"` // with its file and line
	Hint    string `json:"hint"`
}

// An event happens in the frame First, and if it is repeated, so many Times up to the frame Last.
type event struct {
	Text  string `json:"text"`
	First int    `json:"first"`
	Last  int    `json:"last,omitempty"`
	Times int    `json:"times,omitempty"`
}

// encode returns a match as the JSON of data.
func encode(match game.Match) ([]byte, error) {
	if match.Replay == nil || len(match.Replay.Frames) == 0 {
		return nil, errors.New("there is no match to replay")
	}
	d, err := newData(match)
	for longest := maxBytes / 16; err == nil; longest /= 2 {
		for i, frame := range match.Replay.Frames {
			d.Prints[i] = shorten(frame.Printed, longest)
		}
		var encoded []byte
		if encoded, err = json.Marshal(d); err == nil && (len(encoded) < maxBytes || longest == 0) {
			return encoded, nil
		}
	}
	return nil, fmt.Errorf("storing the replay: %w", err)
}

func newData(match game.Match) (data, error) {
	replay := match.Replay
	d := data{
		About:       safetext.Line(replay.Name),
		Outcome:     safetext.Line(replay.Outcome),
		Why:         safetext.Clean(match.Why),
		Crash:       newCrash(replay.Crash),
		FrameMillis: max(replay.FrameMillis, 1),
		Prints:      make([]string, len(replay.Frames)),
	}
	switch {
	case replay.Outcome != "" && len(match.Scores) != 1: // a match between two teams has no goal
	case match.Share >= game.Full:
		d.Goal = "reached"
	default:
		d.Goal = "missed"
	}
	if d.Crash != nil && d.Crash.Message == d.Why {
		d.Why = ""
	}
	d.Events = listEvents(replay.Frames, pauseMillis/d.FrameMillis)
	var states []any
	for _, frame := range replay.Frames {
		states = append(states, frame.State)
		d.Labels = append(d.Labels, safetext.Line(frame.Label))
		d.Words = append(d.Words, safetext.Clean(strings.Join(frame.Words, "\n")))
	}
	var sceneErr, statesErr error
	d.Scene, sceneErr = json.Marshal(replay.Scene)
	d.States, statesErr = json.Marshal(states)
	return d, errors.Join(sceneErr, statesErr)
}

func newCrash(c *game.Crash) *crash {
	if c == nil {
		return nil
	}
	shown := &crash{Bot: safetext.Line(c.Bot), Message: safetext.Clean(c.Message), Hint: safetext.Clean(c.Hint)}
	if c.Line > 0 {
		shown.Source = safetext.Clean(fmt.Sprintf("%s:%d  %s", c.File, c.Line, strings.TrimSpace(c.Source)))
	}
	return shown
}

// pauseMillis is the playing time after which a repeated event is listed anew.
const pauseMillis = 2500

// listEvents counts an event that comes again within pause frames, in place of listing it again.
func listEvents(frames []game.Frame, pause int) []event {
	events := []event{}
	listed := map[string]int{} // from a text to its latest place in events
	for i, frame := range frames {
		for _, text := range frame.Events {
			if at, ok := listed[text]; ok && i-max(events[at].First, events[at].Last) <= max(pause, 1) {
				events[at].Last, events[at].Times = i, max(events[at].Times, 1)+1
				continue
			}
			listed[text] = len(events)
			events = append(events, event{Text: safetext.Clean(text), First: i})
		}
	}
	return events
}

func shorten(printed string, longest int) string {
	if len(printed) > longest {
		printed = strings.ToValidUTF8(printed[:longest], "") + "… (shortened)"
	}
	return safetext.Clean(printed)
}
