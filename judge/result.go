package judge

import "slices"

// Verdict is the outcome of a group or a level.
type Verdict string

// The verdicts.
const (
	Passed       Verdict = "passed"
	WrongAnswer  Verdict = "wrong-answer"
	CompileError Verdict = "compile-error"
	RuntimeError Verdict = "runtime-error"
	StepLimit    Verdict = "step-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	TimeLimit    Verdict = "time-limit"
	Missing      Verdict = "missing"
	JudgeError   Verdict = "judge-error" // our fault or the level's: ungraded, not 0
)

// ResultVersion is the version of the JSON form of a Result.
const ResultVersion = 1

// A Result is the judgement of one submission. Every report is a view of it.
type Result struct {
	Version  int           `json:"version"`
	Seed     string        `json:"seed"`
	Score    int           `json:"score"`
	MaxScore int           `json:"max_score"`
	Levels   []LevelResult `json:"levels"`
	Skipped  []Skipped     `json:"skipped,omitempty"` // what was handed in and not judged
}

// NewResult adds up the levels.
func NewResult(seed string, levels []LevelResult) Result {
	result := Result{Version: ResultVersion, Seed: seed, Levels: append([]LevelResult{}, levels...)}
	for i, level := range levels {
		result.Levels[i].Notes = append([]Note{}, level.Notes...)
		result.Score += level.Score
		result.MaxScore += level.MaxScore
	}
	return result
}

// A LevelResult is the judgement of one solution.
type LevelResult struct {
	ID       string        `json:"id"`
	Verdict  Verdict       `json:"verdict"`
	Score    int           `json:"score"`
	MaxScore int           `json:"max_score"`
	Groups   []GroupResult `json:"groups"`
	// Steps were taken on the visible groups, and are set when the level is passed.
	Steps int64 `json:"steps,omitempty"`
	// Withheld names the groups that only the teacher's edition of the level runs.
	Withheld []string `json:"withheld,omitempty"`
	// Notes never change a score.
	Notes []Note `json:"notes"`
}

// A Note is something worth knowing about a solution that is not a failure.
type Note struct {
	// Kind is "overflow", "rounding" or "limit" for an input that was found by
	// search and is not held against the solution, "growth" for its measured
	// steps, "search" where grading searches further, and "race", "leak" or
	// "schedule" for a fault of goroutines that the level allows. After a pass, "vet"
	// and "review" are what a reviewer would say; see Task.JudgeAndReview. More may be added.
	Kind string `json:"kind"`
	Text string `json:"text"` // may quote the student, so it must be escaped
	File string `json:"file"`
	Line int    `json:"line"`
	// Hidden says that the note tells of a hidden group's case.
	Hidden bool `json:"hidden,omitempty"`
}

// A GroupResult is the judgement of one group of cases.
type GroupResult struct {
	Name     string   `json:"name"`
	Verdict  Verdict  `json:"verdict"`
	Score    int      `json:"score"`
	MaxScore int      `json:"max_score"`
	Hidden   bool     `json:"hidden,omitempty"`
	Failure  *Failure `json:"failure,omitempty"`
}

// A Failure is the case at which a group stopped. Any of its text may come
// from the student, and must be escaped for wherever it is shown.
type Failure struct {
	Call    string `json:"call"` // Go that can be pasted; a program's input; or which match
	Want    string `json:"want"`
	Got     string `json:"got"`
	Message string `json:"message"`
	Hint    string `json:"hint"` // what the level says of a recognised mistake, or plain words on an error
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column,omitempty"`
	Output  string `json:"output"`

	Mistake bool     `json:"mistake,omitempty"` // Hint is a recognised mistake's
	Checked bool     `json:"checked,omitempty"` // Want is only one of the answers that the level's check accepts
	Source  string   `json:"source,omitempty"`  // the text of Line
	Trace   []Frame  `json:"trace,omitempty"`   // innermost first
	Grids   []Grid   `json:"grids,omitempty"`   // when the level is about grids: inputs, then want and got
	Board   []string `json:"board,omitempty"`   // a lost game at its deciding moment

	// Cause is "data race", "goroutine leak" or "deadlock", where Goroutines shows one.
	Cause      string `json:"cause,omitempty"`
	Goroutines []Deed `json:"goroutines,omitempty"`
	// Rare says that the case fails only under some orders of its goroutines. Story is part of one.
	Rare  bool   `json:"rare,omitempty"`
	Story []Deed `json:"story,omitempty"`
}

// A Deed is what a goroutine does at a line. It has no File where the line is the level's.
type Deed struct {
	Goroutine int    `json:"goroutine"`
	Does      string `json:"does"`
	File      string `json:"file"`
	Line      int    `json:"line"`
	Source    string `json:"source"`
}

// A Frame is one call on the way to a panic.
type Frame struct {
	Func string `json:"func"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// A Grid is a two-dimensional argument or answer, cell by cell.
type Grid struct {
	Name  string     `json:"name"` // a parameter's name, "want" or "got"
	Cells [][]string `json:"cells"`
	// Rows and Cols say what a row and a column stand for. Without them, those are y and x.
	Rows string `json:"rows,omitempty"`
	Cols string `json:"cols,omitempty"`
}

// ForStudent returns the result with nothing of a hidden group but its name,
// verdict and score.
func (r LevelResult) ForStudent() LevelResult {
	r.Groups = append([]GroupResult{}, r.Groups...)
	r.Notes = slices.DeleteFunc(append([]Note{}, r.Notes...), func(n Note) bool { return n.Hidden })
	hiddenFault := slices.ContainsFunc(r.Groups, func(g GroupResult) bool { return g.Hidden && g.Verdict == JudgeError })
	for i, group := range r.Groups {
		switch {
		case group.Verdict == CompileError, group.Verdict == Missing:
			// These come before any input, so they can give none away.
		case group.Hidden:
			r.Groups[i].Failure = nil
		case hiddenFault && group.Verdict == JudgeError && group.Failure != nil && group.Failure.File == "":
			// A fault of the whole level is told to every group, and can quote a hidden case.
			r.Groups[i].Failure = &Failure{Message: "The details are kept for your teacher, since they may show a hidden case."}
		}
	}
	return r
}

// FirstFailed returns the group that gave the level its verdict, or nil if it passed.
func (r LevelResult) FirstFailed() *GroupResult {
	for i, group := range r.Groups {
		if group.Verdict != Passed && group.Verdict == r.Verdict {
			return &r.Groups[i]
		}
	}
	return nil
}

// Weighted returns the result with all its points multiplied by weight.
//
//go:noinline // for size
func (r LevelResult) Weighted(weight int) LevelResult {
	r.Score, r.MaxScore = r.Score*weight, r.MaxScore*weight
	r.Groups = append([]GroupResult{}, r.Groups...)
	for i := range r.Groups {
		r.Groups[i].Score *= weight
		r.Groups[i].MaxScore *= weight
	}
	return r
}
