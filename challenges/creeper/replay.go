package creeper

import (
	_ "embed" // the painter
	"encoding/json"
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

//go:embed painter.js
var painter string

// scene is what painter.js needs that never changes.
type scene struct {
	Terrain [][]int       `json:"terrain"`
	Goal    string        `json:"goal"`
	Rules   creeper.Rules `json:"rules"`
}

const (
	maxFrameEvents = 4         // so that a careless bot cannot flood the list
	maxReplayBytes = 1_500_000 // leaves room in a 2 MB page for prints and the player
	quietTicks     = 300       // before a repeated event is listed again
	framesPerTurn  = 5         // at most; a long match gets fewer
)

// A recorder records a match. A nil recorder does nothing.
type recorder struct {
	scene    scene
	frames   []game.Frame
	events   []string // since the last frame
	shots    []byte   // since the last frame
	baseMode creeper.Mode
	lastSeen map[string]int // the tick of each event's last occurrence
}

func newRecorder(m *match) *recorder {
	r := &recorder{scene: scene{m.Terrain, m.goal.String(), m.Rules}, baseMode: m.Base.Mode, lastSeen: map[string]int{}}
	r.cut(m)
	return r
}

// turn adds what the bot printed, and its first refused command, to the frame that it was shown.
func (r *recorder) turn(m *match) {
	if r == nil {
		return
	}
	frame := &r.frames[len(r.frames)-1]
	frame.Printed = m.printed
	frame.Events = append(frame.Events, r.news(m, m.refused[:min(len(m.refused), 1)])...)
}

// stop ends the recording at a turn for which the bot gave no answer.
func (r *recorder) stop(m *match) {
	if r == nil {
		return
	}
	frame := &r.frames[len(r.frames)-1]
	frame.Printed = m.printed
	frame.Events = append(frame.Events, "your bot gave no answer")
}

// tick notes a step of the world.
func (r *recorder) tick(m *match) {
	if r == nil {
		return
	}
	r.events = append(r.events, r.news(m, m.Events)...)
	if m.Base.Mode != r.baseMode {
		r.baseMode = m.Base.Mode
		r.events = append(r.events, fmt.Sprint("the base is ", r.baseMode))
	}
	for _, shot := range m.Shots {
		r.shots = appendPoints(r.shots, shot.From, shot.To)
	}
	if m.over() {
		r.events = append(r.events, m.ending())
	}
	if m.over() || m.Tick%(creeper.TicksPerSecond/framesPerTurn) == 0 {
		r.cut(m)
	}
}

// news drops the events that keep happening, such as the loss of a site that is laid out again each turn.
func (r *recorder) news(m *match, events []string) (fresh []string) {
	for _, event := range events {
		if last, seen := r.lastSeen[event]; !seen || m.Tick-last > quietTicks {
			fresh = append(fresh, event)
		}
		r.lastSeen[event] = m.Tick
	}
	return fresh
}

// cut finishes a frame.
func (r *recorder) cut(m *match) {
	state := m.snapshot()
	state.Shots = r.shots
	r.frames = append(r.frames, game.Frame{Label: creeper.Seconds(m.Tick), State: state, Events: r.events})
	r.events, r.shots = nil, nil
}

// replay returns the recording, with as many of its frames as fit in maxReplayBytes.
func (r *recorder) replay() *game.Replay {
	if r == nil {
		return nil
	}
	stride := 1
	frames := thin(r.frames, stride)
	for size := replayBytes(frames); size > maxReplayBytes; size = replayBytes(frames) {
		stride = max(stride+1, stride*size/maxReplayBytes)
		frames = thin(r.frames, stride)
	}
	// Normal speed is twice the game's own.
	return &game.Replay{Painter: painter, Scene: r.scene, FrameMillis: stride * 500 / framesPerTurn, Frames: frames}
}

// thin keeps the first frame and the last of each stride, which inherits the others' events and prints.
func thin(frames []game.Frame, stride int) []game.Frame {
	kept := []game.Frame{frames[0]}
	for run := range slices.Chunk(frames[1:], stride) {
		frame := game.Frame{Label: run[len(run)-1].Label, State: run[len(run)-1].State}
		for _, f := range run {
			frame.Events = append(frame.Events, f.Events...)
			frame.Printed += f.Printed
		}
		if extra := len(frame.Events) - maxFrameEvents; extra > 0 { // the end of the match is always last
			frame.Events = slices.Replace(frame.Events, 0, extra+1, fmt.Sprintf("%d more events", extra+1))
		}
		kept = append(kept, frame)
	}
	return kept
}

// replayBytes is the room that frames take in a page, without the prints, which the page can shorten.
func replayBytes(frames []game.Frame) int {
	size := 0
	for _, frame := range frames {
		frame.Printed = ""
		encoded, _ := json.Marshal(frame) // it holds only numbers and text
		size += len(encoded)
	}
	return size
}
