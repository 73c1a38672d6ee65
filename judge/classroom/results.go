package classroom

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// ResultsVersion is the version of the JSON form of Results.
const ResultsVersion = 1

// SelfReported is said wherever a commit's date decided what was graded.
const SelfReported = "Commit dates are self-reported: a student's own computer sets them, and they can be changed by hand."

// Results are the grades of a class. They hold nothing of where, when or in how
// many runs it was graded.
type Results struct {
	Version      int          `json:"version"`
	Seed         string       `json:"seed"`
	JudgeVersion string       `json:"judge_version"`
	Title        string       `json:"title,omitempty"`
	Shard        Shard        `json:"shard,omitzero"`
	Levels       []Level      `json:"levels"`
	Assignments  []Assignment `json:"assignments,omitempty"`
	Unmatched    []Unmatched  `json:"unmatched,omitempty"` // belongs to no student
	Students     []Student    `json:"students"`            // sorted by ID
}

// A Level is one that the class was graded on.
type Level struct {
	ID       string             `json:"id"`
	Title    string             `json:"title"`
	Hash     string             `json:"level_hash"`
	MaxScore int                `json:"max_score"` // with its weight, as are all points here
	Due      time.Time          `json:"due,omitzero"`
	Late     *levels.LatePolicy `json:"late,omitempty"`
}

// An Assignment is a column of a gradebook.
type Assignment struct {
	Name     string   `json:"name"`
	Levels   []string `json:"levels"`
	MaxScore int      `json:"max_score"`
}

// Unmatched is a file or a folder that was not graded.
type Unmatched struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// A Student is one row of the results.
type Student struct {
	ID string `json:"student"`
	Identity
	Total
	MaxScore int `json:"max_score"`

	NothingHandedIn bool `json:"nothing_handed_in,omitempty"` // on the roster, with no folder
	NotOnRoster     bool `json:"not_on_roster,omitempty"`
	// Identifier is the roster's, such as "Participant 17" in Moodle's worksheet for this assignment.
	Identifier string `json:"identifier,omitempty"`
	// Team is set when the work is a team's. Students with the same Team are teammates.
	Team string `json:"team,omitempty"`
	// Doubt says why it is not known which work is the student's. Every level is then ungraded.
	Doubt string `json:"doubt,omitempty"`

	// Later is set when the last commit came after a due date. Its score is the total at that commit.
	Later       *Later        `json:"later,omitempty"`
	Notes       []string      `json:"notes,omitempty"`
	Changes     []Adjustment  `json:"changes,omitempty"`
	Comments    []Adjustment  `json:"comments,omitempty"`
	Unmatched   []Unmatched   `json:"unmatched,omitempty"`
	Template    []string      `json:"template,omitempty"`    // the paths of unused files that most hand-ins have
	Assignments []Total       `json:"assignments,omitempty"` // one for each of Results.Assignments
	Levels      []LevelResult `json:"levels"`                // one for each of Results.Levels
}

// Empty reports whether the student has no solution to any level, on time or late.
func (s *Student) Empty() bool {
	return !slices.ContainsFunc(s.Levels, func(l LevelResult) bool { return l.Verdict != judge.Missing || l.Later != nil })
}

// An Identity is what the roster, or the name of an upload, says about a student.
type Identity struct {
	Name       string `json:"name,omitempty"`
	Username   string `json:"username,omitempty"`
	Email      string `json:"email,omitempty"`
	Section    string `json:"section,omitempty"`
	IDNumber   string `json:"id_number,omitempty"`
	CanvasID   string `json:"canvas_id,omitempty"`
	SISUserID  string `json:"sis_user_id,omitempty"`
	SISLoginID string `json:"sis_login_id,omitempty"`
}

// A LevelResult is a student's result on one level, hidden groups included.
type LevelResult struct {
	judge.LevelResult
	SourceHash string     `json:"source_hash,omitempty"` // empty when there is no solution
	Untouched  bool       `json:"untouched,omitempty"`   // the solution is only a starter
	Commit                // the one that was graded, if any
	Extension  *Extension `json:"extension,omitempty"`
	Override   *Override  `json:"override,omitempty"`
	Outcome
	Late *Late `json:"late,omitempty"`
	// Doubt says why the work may not be what was found. The verdict is then a judge-error, though nothing failed.
	Doubt string `json:"doubt,omitempty"`
	// Later is set when the solution was changed after the due date.
	Later *Later `json:"later,omitempty"`
}

// Total returns the level's part in a sum.
//
//go:noinline // for size
func (r LevelResult) Total() Total {
	doubt := r.Verdict == judge.JudgeError || r.Late.doubted()
	return Total{r.Score, doubt && r.Override == nil && !r.Excused, r.Override, r.Outcome}
}

// A Commit names a commit in a student's clone.
type Commit struct {
	Hash string    `json:"commit,omitempty"`
	Date time.Time `json:"commit_date,omitzero"` // see SelfReported
}

// String returns the commit's short hash and its date.
func (c Commit) String() string { return fmt.Sprintf("%.10s of %s", c.Hash, formatTime(c.Date)) }

func formatTime(t time.Time) string {
	if t.Second() != 0 {
		return t.Format("2006-01-02 15:04:05 -07:00")
	}
	return t.Format("2006-01-02 15:04 -07:00")
}

// Later is what the last commit would have scored. It counts for nothing.
type Later struct {
	Commit
	Total
}

// An Extension is a student's own due date.
type Extension struct {
	Due    time.Time `json:"due"`
	Reason string    `json:"reason"`
}

// A Shard is one of Count parts of a class. The zero Shard is all of it.
type Shard struct {
	Index int `json:"index"` // from 1
	Count int `json:"count"`
	// Class is set by Grade to a hash of the students and adjustments of the whole class.
	Class string `json:"class"`
}

// ParseShard reads a shard written as "2/5".
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	var shard Shard
	shard.Index, _ = strconv.Atoi(strings.TrimSpace(index))
	shard.Count, _ = strconv.Atoi(strings.TrimSpace(count))
	if !shard.valid() {
		return Shard{}, fmt.Errorf("%q is not a shard; write I/N with I from 1 to N, as in 2/5", text)
	}
	return shard, nil
}

func (s Shard) valid() bool { return 1 <= s.Index && s.Index <= s.Count }

// String returns the form that ParseShard reads.
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }
