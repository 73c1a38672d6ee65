package report

import (
	_ "embed" // the page's parts
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/safetext"
)

var (
	//go:embed replay.html
	replayHTML string
	//go:embed replay.css
	replayCSS string
	//go:embed replay.js
	replayJS string
)

// maxReplayBytes is the size under which a page is kept, by shortening what
// the bot printed.
const maxReplayBytes = 2_000_000

// replayData is what replay.js reads. The slices have an element for each frame.
type replayData struct {
	Passed      bool            `json:"passed"`
	Why         string          `json:"why"`
	FrameMillis int             `json:"frameMillis"`
	Scene       json.RawMessage `json:"scene"`
	States      json.RawMessage `json:"states"`
	Labels      []string        `json:"labels"`
	Events      [][]string      `json:"events"`
	Prints      []string        `json:"prints"`
}

// Replay writes a recorded match as one page that needs no other file and no
// network. To keep the page under 2 MB it shortens the bot's longest prints.
func Replay(w io.Writer, title string, match game.Match) error {
	if match.Replay == nil || len(match.Replay.Frames) == 0 {
		return errors.New("there is no match to replay")
	}
	data, err := newReplayData(match)
	if err != nil {
		return fmt.Errorf("storing the replay: %w", err)
	}
	for longest := maxReplayBytes / 16; ; longest /= 2 {
		for i, frame := range match.Replay.Frames {
			data.Prints[i] = shortenPrint(frame.Printed, longest)
		}
		page, err := replayPage(title, match.Replay.Painter, data)
		if err != nil {
			return fmt.Errorf("storing the replay: %w", err)
		}
		if len(page) < maxReplayBytes || longest == 0 {
			_, err := io.WriteString(w, page)
			return err
		}
	}
}

func newReplayData(match game.Match) (replayData, error) {
	replay := match.Replay
	data := replayData{
		Passed:      match.Share >= game.Full,
		Why:         safetext.Clean(match.Why),
		FrameMillis: max(replay.FrameMillis, 1),
		Prints:      make([]string, len(replay.Frames)),
	}
	var states []any
	for _, frame := range replay.Frames {
		events := []string{}
		for _, event := range frame.Events {
			events = append(events, safetext.Clean(event))
		}
		states = append(states, frame.State)
		data.Labels = append(data.Labels, frame.Label)
		data.Events = append(data.Events, events)
	}
	var sceneErr, statesErr error
	data.Scene, sceneErr = json.Marshal(replay.Scene)
	data.States, statesErr = json.Marshal(states)
	return data, errors.Join(sceneErr, statesErr)
}

func shortenPrint(printed string, longest int) string {
	if len(printed) > longest {
		printed = strings.ToValidUTF8(printed[:longest], "") + "… (shortened)"
	}
	return safetext.Clean(printed)
}

// replayPage fills in the page. Package json escapes every "<", so nothing in
// the data can end its element.
func replayPage(title, painter string, data replayData) (string, error) {
	encoded, err := json.Marshal(data)
	return strings.NewReplacer(
		"{{title}}", html.EscapeString(safetext.Clean(title)),
		"/*{{style}}*/", replayCSS,
		"{{data}}", string(encoded),
		"/*{{painter}}*/", painter,
		"/*{{player}}*/", replayJS,
	).Replace(replayHTML), err
}
