package creeper

import (
	_ "embed" // the painter
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

//go:embed painter.js
var painter string

// scene is what painter.js needs that never changes.
type scene struct {
	Terrain [][]int       `json:"terrain"`
	Goal    string        `json:"goal"`
	Flies   bool          `json:"flies"` // the base may leave the ground
	Rules   creeper.Rules `json:"rules"`
}

const (
	maxFrameEvents = 4         // so that a careless bot cannot flood the list
	maxReplayBytes = 1_500_000 // leaves room in a 2 MB page for prints and the player
	framesPerTurn  = 5         // at most; a long match gets fewer
)

// A recorder records a match. A nil recorder does nothing.
type recorder struct {
	scene    scene
	frames   []game.Frame
	events   []string // since the last frame
	shots    []byte   // since the last frame
	baseMode creeper.Mode
}

func newRecorder(m *match) *recorder {
	r := &recorder{scene: scene{m.Terrain, m.goal.String(), m.goal.AwaySeconds > 0, m.Rules}, baseMode: m.Base.Mode}
	r.cut(m)
	return r
}

// turn adds the bot's commands and prints to the frame that it was shown. The first refusal is an event.
func (r *recorder) turn(m *match, commands []Command) {
	if r == nil {
		return
	}
	frame := &r.frames[len(r.frames)-1]
	frame.Printed = m.printed
	frame.Words = append([]string{ordered(commands)}, m.refused...)
	frame.Events = append(frame.Events, m.refused[:min(len(m.refused), 1)]...)
}

// ordered tells a turn's commands, or the first few of many.
func ordered(commands []Command) string {
	const most = 3
	if len(commands) == 0 {
		return "you give no commands"
	}
	var told []string
	for _, c := range commands[:min(len(commands), most)] {
		told = append(told, c.String())
	}
	if len(commands) > most {
		told = append(told, fmt.Sprintf("and %d more", len(commands)-most))
	}
	return "you command " + strings.Join(told, ", ")
}

// stop ends the recording at a turn for which the bot gave no answer.
func (r *recorder) stop(m *match, err error) {
	if r == nil {
		return
	}
	frame := &r.frames[len(r.frames)-1]
	frame.Printed = m.printed
	frame.Words = []string{stopped(err)}
	frame.Events = append(frame.Events, frame.Words...)
}

// tick notes a step of the world.
func (r *recorder) tick(m *match) {
	if r == nil {
		return
	}
	r.events = append(r.events, m.Events...)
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

// thin keeps the first frame and the last of each stride, which inherits the others'
// events and prints, and their last words.
func thin(frames []game.Frame, stride int) []game.Frame {
	kept := []game.Frame{frames[0]}
	for run := range slices.Chunk(frames[1:], stride) {
		frame := game.Frame{Label: run[len(run)-1].Label, State: run[len(run)-1].State}
		for _, f := range run {
			frame.Events = append(frame.Events, f.Events...)
			frame.Printed += f.Printed
			if f.Words != nil {
				frame.Words = f.Words
			}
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
