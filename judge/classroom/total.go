package classroom

import "time"

// A Total is a student's score and grade on a level, on an assignment, or on everything.
type Total struct {
	// Score is what the judge gave, or the whole part of an override. Late
	// policies, changes and excuses leave it alone.
	Score int `json:"score"`
	// Ungraded means that a part is in doubt, so that there is no grade.
	Ungraded bool      `json:"ungraded,omitempty"`
	Override *Override `json:"override,omitempty"`
	Outcome
}

// An Outcome is what late policies and adjustments make of a score.
type Outcome struct {
	// Grade is always out of the full maximum, which bonus points may pass. It
	// is nil if the work is ungraded or excused. See Total.Points.
	Grade *Points `json:"grade,omitempty"`
	// Change is the sum of the teacher's changes to this grade, without those to its parts.
	Change  Points `json:"change,omitempty"`
	Excused bool   `json:"excused,omitempty"`
	// Excuse is the teacher's reason, where the teacher excused this and not a part or the whole.
	Excuse string `json:"excuse,omitempty"`
	// InGradebook is what the teacher's export has for an assignment on which no work was found, unless that is 0 or blank.
	InGradebook string `json:"in_gradebook,omitempty"`
}

// Counts reports whether there is a grade: the work is neither ungraded nor excused.
func (t Total) Counts() bool { return !t.Ungraded && !t.Excused }

// Points returns the grade. For a Total with no Grade, that is its score.
func (t Total) Points() Points {
	if t.Grade == nil {
		return whole(t.Score)
	}
	return *t.Grade
}

// Adjusted reports whether the teacher set or changed this grade, and not only a part of it.
func (t Total) Adjusted() bool { return t.Override != nil || t.Change != 0 }

// Cell returns the grade as a gradebook should have it: blank if ungraded, and EX if excused.
func (t Total) Cell() string {
	switch {
	case t.Excused:
		return "EX"
	case t.Ungraded:
		return ""
	}
	return t.Points().String()
}

// An Override says that the teacher set a score.
type Override struct {
	Judged int    `json:"judged_score"`
	Reason string `json:"reason"`
	// Fraction is what the teacher's score has beyond its whole part.
	Fraction Points `json:"fraction,omitempty"`
}

// Late is work that was handed in after the due date, under a late policy.
type Late struct {
	HandedIn time.Time `json:"handed_in,omitzero"` // zero if it is not known
	Days     int       `json:"days"`               // a part of a day counts as one
	Score    int       `json:"score"`              // what the judge gave it
	Penalty  Points    `json:"penalty"`            // at most Score, and all of it after the last late day
	// Counts says that the grade comes from this work, as do the level's
	// verdict, groups, source and commit. Otherwise work on time was worth as much.
	Counts bool `json:"counts"`
	// Doubt says why the level is ungraded, if this work is the cause.
	Doubt string `json:"doubt,omitempty"`
}

func (l *Late) doubted() bool { return l != nil && l.Doubt != "" }

// counts reports whether there is late work, and the grade comes from it.
func (l *Late) counts() bool { return l != nil && l.Counts }

// cost returns the penalty that is in the grade.
func (l *Late) cost() Points {
	if !l.counts() {
		return 0
	}
	return l.Penalty
}

// An Adjustment is a change that the teacher made to a grade, or a comment.
// With neither a level nor an assignment, it is about everything.
type Adjustment struct {
	Level      string `json:"level,omitempty"`
	Assignment string `json:"assignment,omitempty"`
	Change     string `json:"change,omitempty"` // such as "+2" or "-10%"; empty for a comment
	Points     Points `json:"points,omitempty"` // what the change comes to
	Reason     string `json:"reason"`
}

func (a Adjustment) scope() scope { return scope{a.Level, a.Assignment} }

// gradeAsScored gives a grade to whatever lacks one, as in the results of a judge that had only scores.
func (s *Student) gradeAsScored() {
	grade := func(t Total) *Points {
		if !t.Counts() {
			return nil
		}
		return new(t.Points())
	}
	s.Grade = grade(s.Total)
	for i, total := range s.Assignments {
		s.Assignments[i].Grade = grade(total)
	}
	for i, level := range s.Levels {
		s.Levels[i].Grade = grade(level.Total())
	}
}

// Lateness says by how many days the latest of the student's work that counts is late, and what all of it cost.
func (s *Student) Lateness() (days int, penalty Points) {
	for _, level := range s.Levels {
		if level.Late != nil && level.Late.Counts && !level.Excused && level.Override == nil {
			days, penalty = max(days, level.Late.Days), penalty+level.Late.Penalty
		}
	}
	return days, penalty
}
