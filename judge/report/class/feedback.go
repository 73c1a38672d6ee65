package class

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/report/text"
)

// feedbackHeading begins every feedback file, and tells ours from a teacher's own.
const feedbackHeading = "# Feedback for "

// writeFeedback also removes the files of students who are no longer in the
// class, so that an old grade is not sent out by mistake.
func writeFeedback(dir string, r *classroom.Results) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	names := feedbackNames(r.Students)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	current := map[string]bool{}
	for _, name := range names {
		current[name] = true
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if current[entry.Name()] || !entry.Type().IsRegular() || filepath.Ext(path) != ".md" {
			continue
		}
		if text, _ := os.ReadFile(path); bytes.HasPrefix(text, []byte(feedbackHeading)) {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	for i, name := range names {
		if err := atomicfile.Write(filepath.Join(dir, name), feedback(r, &r.Students[i]), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// feedbackNames returns a file name for each student that is safe on any system
// and in any shell. Names that would clash get a hash of the student's own.
func feedbackNames(students []classroom.Student) []string {
	names := make([]string, len(students))
	uses := map[string]int{}
	for i, student := range students {
		names[i] = safeName(student.ID)
		uses[strings.ToLower(names[i])]++
	}
	for i, student := range students {
		if uses[strings.ToLower(names[i])] > 1 {
			names[i] += fmt.Sprintf("~%.4x", sha256.Sum256([]byte(student.ID)))
		}
		names[i] += ".md"
	}
	return names
}

func safeName(id string) string {
	const maxBytes = 120
	var name strings.Builder
	for i, r := range norm.NFC.String(id) {
		switch {
		case i > maxBytes:
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark), i > 0 && strings.ContainsRune(" -.,@+", r):
			name.WriteRune(r)
		default:
			name.WriteByte('_')
		}
	}
	// Windows keeps these names for devices, whatever follows the dot.
	stem, _, _ := strings.Cut(strings.ToLower(name.String()), ".")
	switch strings.TrimRight(stem, "0123456789 ") {
	case "con", "prn", "aux", "nul", "com", "lpt":
		return "_" + name.String()
	}
	return name.String()
}

// feedback is for the student: it has no seed, and no case of a hidden group.
func feedback(r *classroom.Results, s *classroom.Student) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s%s\n\n", feedbackHeading, safetext.Markdown(cmp.Or(s.Name, s.ID)))
	fmt.Fprintf(&b, "**%s: %s**\n\n", safetext.Markdown(cmp.Or(r.Title, "Score")), outOf(s.Total, s.MaxScore))
	remarks := append(r.Remarks(s), r.LateRules(s)...)
	if r.Dated(s) {
		remarks = append(remarks, classroom.SelfReported)
	}
	for _, file := range s.Unmatched {
		remarks = append(remarks, fmt.Sprintf("The file %s was not graded: %s.", file.Path, file.Reason))
	}
	for _, remark := range remarks {
		fmt.Fprintf(&b, "- %s\n", safetext.Markdown(remark))
	}
	if remarks != nil {
		b.WriteString("\n")
	}
	if len(r.Assignments) > 1 {
		b.WriteString("| Assignment | Score |\n|---|---|\n")
		for i, assignment := range r.Assignments {
			fmt.Fprintf(&b, "| %s | %s%s |\n", safetext.Markdown(assignment.Name), outOf(s.Assignments[i], assignment.MaxScore), byTeacher(s.Assignments[i]))
		}
		b.WriteString("\n")
	}
	b.WriteString("| Level | Score | Result |\n|---|---|---|\n")
	for _, level := range s.Levels {
		fmt.Fprintf(&b, "| %s | %s | %s |\n", safetext.Markdown(level.ID), outOf(level.Total(), level.MaxScore), outcome(level))
	}
	if steps := r.Sum(s); steps != nil {
		b.WriteString("\n## How the grade adds up\n\n")
		for _, step := range steps {
			fmt.Fprintf(&b, "- %s\n", safetext.Markdown(step))
		}
	}
	for _, level := range s.Levels {
		if level.Verdict != judge.Passed && level.Verdict != judge.Missing {
			fmt.Fprintf(&b, "\n## %s: %s\n\n", safetext.Markdown(level.ID), outOf(level.Total(), level.MaxScore))
			writeGroups(&b, level.ForStudent())
		}
		for _, note := range level.ForStudent().Notes {
			fmt.Fprintf(&b, "\n## A note on %s\n\n%s", safetext.Markdown(level.ID), safetext.MarkdownBlock(text.Note(note, text.Look{Width: text.MaxWidth})))
		}
	}
	return b.Bytes()
}

func writeGroups(b *bytes.Buffer, level judge.LevelResult) {
	if level.Verdict == judge.JudgeError { // its message may quote the level's own code
		b.WriteString("The judge could not grade this level. Your teacher has been told.\n")
		return
	}
	b.WriteString("| Group | Score | Result |\n|---|---|---|\n")
	for _, group := range level.Groups {
		name := safetext.Markdown(group.Name)
		if group.Hidden {
			name += " (hidden)"
		}
		fmt.Fprintf(b, "| %s | %d/%d | %s |\n", name, group.Score, group.MaxScore, text.Outcome(group))
	}
	for _, f := range failures(level, text.MaxWidth) {
		fmt.Fprintf(b, "\n### %s\n\n%s", safetext.Markdown(f.Groups), safetext.MarkdownBlock(f.Text))
	}
}

// A failure is the text of a failed case, once for all the groups that stopped at it.
type failure struct {
	Groups string `json:"groups"`
	Text   string `json:"text"`
	File   string `json:"-"`
	Line   int    `json:"-"`
}

func failures(level judge.LevelResult, width int) (all []failure) {
	places := map[string]int{}
	for _, group := range level.Groups {
		if group.Failure == nil {
			continue
		}
		text := text.Styled(*group.Failure, text.Look{Width: width})
		if i, ok := places[text]; ok {
			all[i].Groups += ", " + group.Name
			continue
		}
		places[text] = len(all)
		all = append(all, failure{group.Name, text, group.Failure.File, group.Failure.Line})
	}
	return all
}

func outOf(total classroom.Total, most int) string {
	switch {
	case total.Excused:
		return "excused"
	case total.Ungraded:
		return "ungraded"
	}
	return fmt.Sprintf("%s/%d", total.Points(), most)
}

// byTeacher marks a grade that the teacher set or changed.
func byTeacher(total classroom.Total) string {
	switch {
	case !total.Counts() || !total.Adjusted():
		return ""
	case total.Override != nil:
		return "; score set by the teacher"
	}
	return "; changed by the teacher"
}

func outcome(level classroom.LevelResult) string {
	text := text.Verdict(level.Verdict)
	if level.Late != nil && level.Late.Counts {
		text += "; " + english.Count(level.Late.Days, "day") + " late"
	}
	text += byTeacher(level.Total())
	if level.Later != nil {
		text += "; after the due date, " + outOf(level.Later.Total, level.MaxScore)
	}
	return text
}
