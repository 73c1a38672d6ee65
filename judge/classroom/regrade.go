package classroom

import (
	"errors"
	"io/fs"
	"slices"
)

// A Regrade says how results differ from those that they replace.
type Regrade struct {
	Changes     []Change
	Added, Gone []string // students
}

// A Change is a student with a grade that is not what it was.
type Change struct {
	Student       string
	Before, After Total
	Levels        []LevelChange
	// Assignments are those whose own adjustment changed their grade. ID is the name.
	Assignments []LevelChange
}

// A LevelChange is one level's part in a Change.
type LevelChange struct {
	ID            string
	Before, After Total
	Cause         string
}

func (c *Class) readPrevious() (err error) {
	c.previous, err = readResults(c.out, func(student *Student) {
		for i := range student.Levels {
			student.Levels[i].Groups = nil
		}
	})
	switch {
	case errors.Is(err, errNewer):
		return err
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		c.warn("%v, so changes of score cannot be shown", err)
	}
	return nil
}

// compare sets c.Regrade. Unless c is the whole class, absent students are not reported as gone.
func (c *Class) compare(whole bool) {
	old := c.previous
	if c.previous = nil; old == nil {
		return
	}
	if old.Seed != c.Seed {
		c.warn("the results in %s were made with another seed; to grade on the same cases, give the --seed in its %s", c.out, resultsFile)
	}
	sameLevels := slices.EqualFunc(old.Levels, c.Levels, func(a, b Level) bool { return a.ID == b.ID })
	if !sameLevels {
		c.warn("the results in %s were for other levels; only those in both are compared", c.out)
	}
	c.Regrade = &Regrade{}
	before := map[string]*Student{}
	for i, student := range old.Students {
		before[student.ID] = &old.Students[i]
	}
	for i, student := range c.Students {
		if was, ok := before[student.ID]; !ok {
			c.Regrade.Added = append(c.Regrade.Added, student.ID)
		} else if change := c.change(old, was, &c.Students[i]); change.Levels != nil || change.Assignments != nil || sameLevels && was.Cell() != student.Cell() {
			c.Regrade.Changes = append(c.Regrade.Changes, change)
		}
		delete(before, student.ID)
	}
	for _, student := range old.Students {
		if whole && before[student.ID] != nil {
			c.Regrade.Gone = append(c.Regrade.Gone, student.ID)
		}
	}
}

func (c *Class) change(old *Results, was, now *Student) Change {
	change := Change{Student: now.ID, Before: was.Total, After: now.Total}
	for i, after := range now.Levels {
		j := slices.IndexFunc(old.Levels, func(level Level) bool { return level.ID == after.ID })
		if j < 0 || was.Levels[j].Total().Cell() == after.Total().Cell() {
			continue
		}
		before := was.Levels[j]
		cause := adjustmentCause(before.Total(), after.Total())
		switch {
		case cause != "":
		case before.Doubt != after.Doubt:
			cause = "a doubt about the work"
		case before.Late.doubted() || after.Late.doubted():
			cause = "a doubt about late work"
		case before.Total().Ungraded || after.Total().Ungraded:
			cause = "a judge-error"
		case (before.Extension != nil || after.Extension != nil) && !before.due(old.Levels[j]).Equal(after.due(c.Levels[i])):
			cause = "an extension"
		case before.Late.cost() != after.Late.cost():
			cause = "the late penalty"
		case before.SourceHash != after.SourceHash:
			cause = "another solution"
		case old.Levels[j].Hash != c.Levels[i].Hash || before.MaxScore != after.MaxScore:
			cause = "the level changed"
		case old.Seed != c.Seed:
			cause = "another seed"
		default:
			cause = "judged again"
		}
		change.Levels = append(change.Levels, LevelChange{after.ID, before.Total(), after.Total(), cause})
	}
	for i, after := range now.Assignments {
		name := c.Assignments[i].Name
		j := slices.IndexFunc(old.Assignments, func(a Assignment) bool { return a.Name == name })
		if j < 0 || was.Assignments[j].Cell() == after.Cell() {
			continue
		}
		before := was.Assignments[j]
		if cause := adjustmentCause(before, after); cause != "" && (before.Excused == after.Excused || before.Excuse != after.Excuse) {
			change.Assignments = append(change.Assignments, LevelChange{name, before, after, cause})
		}
	}
	return change
}

// adjustmentCause names what the teacher did to a grade itself between two runs, if anything.
func adjustmentCause(before, after Total) string {
	switch {
	case before.Excused != after.Excused:
		return "an excuse"
	case (before.Override == nil) != (after.Override == nil) || before.Override != nil && before.set() != after.set():
		return "an override"
	case before.Counts() && after.Counts() && before.Change != after.Change:
		return "the teacher's change"
	}
	return ""
}
