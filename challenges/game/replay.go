package game

// A Replay is a match as the replay page needs it.
type Replay struct {
	// Painter is JavaScript that defines paint(canvas, scene, states, index). It
	// sizes the canvas and draws states[index]; it gets every state so that a
	// game can store differences. judge/internal/replay/sketch.js has the
	// drawing tools that it can use, and the rest of its contract.
	Painter string
	Scene   any // what never changes; marshalled as JSON
	// FrameMillis is how long a frame is shown at normal speed.
	FrameMillis int
	Frames      []Frame
	// Outcome says who won: "A win for red, by 16 bases to 14". It is empty where
	// nobody is played against.
	Outcome string

	// The rest is filled in by the referee's caller.

	Name  string // which match this is: `novices, match 1 of 2, seed "judge"`
	Crash *Crash // what stopped a bot in the last frame, if anything did
}

// A Frame is one moment of a Replay.
type Frame struct {
	Label   string   // "turn 41", "48.2 s"
	State   any      // marshalled as JSON
	Words   []string // what the players did, however little; shown until a later frame has words
	Events  []string // the few things that are listed, and marked on the scrubber; the page counts repeats
	Printed string   // by the bot
}

// A Crash is a bot's panic, or a limit that it reached.
type Crash struct {
	Bot     string // its name, or "" for "your bot"
	Message string
	Hint    string
	File    string
	Line    int    // 0 if there is none
	Source  string // the text of Line
}
