package creeper

import (
	_ "embed" // the painter
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/judge/judge/internal/game"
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

// A snapshot is one moment for painter.js. Its long lists are bytes, which JSON
// stores in base 64; to stay small it has none of a cell's exact numbers.
type snapshot struct {
	Fluid     []byte `json:"fluid"`     // the square root of each cell's depth, row by row
	Buildings []byte `json:"buildings"` // letter, x, y, flags, gauge, health, feeder's x and y
	Packets   []byte `json:"packets"`   // x and y, in sevenths of a cell
	Shots     []byte `json:"shots"`     // x and y of the tank, then of its target
	Creepers  []byte `json:"creepers"`  // x and y
	Deposits  []int  `json:"deposits"`  // x, y and reserve
	Tick      int    `json:"tick"`
	Stored    int    `json:"stored"`
	Income    int    `json:"income"`
	Note      string `json:"note,omitempty"` // on the base, when it is not landed
}

// The flags of a building in a snapshot.
const (
	flagBuilt = 1 << iota
	flagConnected
	flagHovering
)

const (
	packetGrain    = 7         // maxWidth of these fit in a byte
	maxShown       = 400       // packets in a frame
	maxFrameEvents = 4         // so that a careless bot cannot bury the list
	maxFilmBytes   = 1_500_000 // leaves room in a 2 MB page for prints and the player
	framesPerTurn  = 5         // at most; a long match gets fewer
)

// A recorder films a match. A nil recorder does nothing.
type recorder struct {
	scene    scene
	frames   []game.Frame
	next     game.Frame // being gathered
	shots    []byte     // since the last frame
	baseMode creeper.Mode
	refused  string // the first refusal of the last turn
}

func newRecorder(m *match) *recorder {
	r := &recorder{scene: scene{m.Terrain, m.goal.String(), m.Rules}, baseMode: m.Base.Mode}
	r.cut(m)
	return r
}

// turn notes what the bot printed, and a refusal unless it is the same as last turn's.
func (r *recorder) turn(m *match) {
	if r == nil {
		return
	}
	r.next.Printed += m.printed
	last := r.refused
	if r.refused = ""; len(m.refused) > 0 {
		r.refused = m.refused[0]
	}
	if r.refused != "" && r.refused != last {
		r.next.Events = append(r.next.Events, r.refused)
	}
}

// tick notes a step of the world.
func (r *recorder) tick(m *match) {
	if r == nil {
		return
	}
	r.next.Events = append(r.next.Events, m.Events...)
	if m.Base.Mode != r.baseMode {
		r.baseMode = m.Base.Mode
		r.next.Events = append(r.next.Events, fmt.Sprint("the base is ", r.baseMode))
	}
	for _, shot := range m.Shots {
		r.shots = appendPoints(r.shots, shot.From, shot.To)
	}
	if m.over() {
		r.next.Events = append(r.next.Events, m.ending())
	}
	if m.over() || m.Tick%(creeper.TicksPerSecond/framesPerTurn) == 0 {
		r.cut(m)
	}
}

// stop ends the film at a turn for which the bot gave no answer.
func (r *recorder) stop(m *match) {
	if r == nil {
		return
	}
	r.next.Printed += m.printed
	r.next.Events = append(r.next.Events, "your bot gave no answer")
	r.cut(m)
}

// cut finishes a frame.
func (r *recorder) cut(m *match) {
	state := m.snapshot()
	state.Shots = r.shots
	r.next.Label, r.next.State = creeper.Seconds(m.Tick), state
	r.frames = append(r.frames, r.next)
	r.next, r.shots = game.Frame{}, nil
}

// replay returns the film, with as many of its frames as fit in maxFilmBytes.
func (r *recorder) replay() *game.Replay {
	if r == nil {
		return nil
	}
	stride := 1
	frames := thin(r.frames, stride)
	for size := filmBytes(frames); size > maxFilmBytes; size = filmBytes(frames) {
		stride = max(stride+1, stride*size/maxFilmBytes)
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

// filmBytes is the room that frames take in a page, without the prints, which the page can shorten.
func filmBytes(frames []game.Frame) int {
	size := 0
	for _, frame := range frames {
		frame.Printed = ""
		encoded, _ := json.Marshal(frame) // it holds only numbers and text
		size += len(encoded)
	}
	return size
}

func (m *match) snapshot() snapshot {
	s := snapshot{Tick: m.Tick, Stored: m.Stored, Income: m.Income, Creepers: appendPoints(nil, m.CreeperBases...)}
	for _, depth := range slices.Concat(m.Fluid...) {
		s.Fluid = append(s.Fluid, byte(min(math.Ceil(math.Sqrt(float64(depth))), math.MaxUint8)))
	}
	for _, d := range m.Deposits {
		s.Deposits = append(s.Deposits, d.At.X, d.At.Y, d.Reserve)
	}
	for _, b := range m.Buildings {
		if b.Mode != creeper.Orbiting {
			s.Buildings = m.appendBuilding(s.Buildings, b)
		}
	}
	for _, p := range m.Packets[:min(len(m.Packets), maxShown)] {
		from, to, travelled, ticks := p.Progress()
		between := func(a, b int) byte { return byte(packetGrain*a + packetGrain*(b-a)*travelled/ticks) }
		s.Packets = append(s.Packets, between(from.X, to.X), between(from.Y, to.Y))
	}
	switch {
	case m.Lost:
		s.Note = "Base destroyed"
		s.Buildings = m.appendBuilding(s.Buildings, m.Base)
	case m.Base.Mode != creeper.Landed:
		s.Note = fmt.Sprintf("Base %s: %s left to land", m.Base.Mode, creeper.Seconds(max(m.awayLeft(), 0)))
	}
	return s
}

// appendBuilding adds a building to a snapshot. Its gauge is, in per cent, how
// far a site is built, a tank loaded or a nullifier charged.
func (m *match) appendBuilding(list []byte, b *creeper.Building) []byte {
	var flags byte
	gauge := 0
	switch cost, _ := m.Rules.Cost(b.Kind); {
	case !b.Built():
		gauge = 100 * (cost - b.Missing) / cost
	case b.Kind == creeper.CannonTank:
		gauge = 100 * b.Ammo / max(m.Rules.TankAmmo, 1)
	case b.Kind == creeper.Nullifier:
		gauge = 100 * (m.Rules.NullifierTicks - b.Countdown) / m.Rules.NullifierTicks
	}
	for flag, set := range map[byte]bool{flagBuilt: b.Built(), flagConnected: b.Connected(), flagHovering: b.Mode == creeper.Hovering} {
		if set {
			flags |= flag
		}
	}
	feeder := b
	if b.Feeder != nil {
		feeder = b.Feeder
	}
	list = appendPoints(append(list, letter(b.Kind)[0]), b.At)
	return appendPoints(append(list, flags, byte(gauge), byte(100*b.Health/m.Rules.TankHealth)), feeder.At)
}

func appendPoints(list []byte, points ...creeper.Point) []byte {
	for _, p := range points {
		list = append(list, byte(p.X), byte(p.Y))
	}
	return list
}
