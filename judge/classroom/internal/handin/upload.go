package handin

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/internal/filetree"
)

// Canvas (lib/content_zipper.rb) names a file NAME[_LATE]_USER_ATTACHMENT_FILE,
// or [LATE_]anon_CODE_ATTACHMENT_FILE where marking is anonymous. Typed text
// and links have text.html and link.html in place of ATTACHMENT_FILE.
//
// Moodle (mod/assign/classes/downloader.php) names a folder
// NAME_PARTICIPANT_assignsubmission_PLUGIN, or a file that and then _FILE.
// The default team has no number.
var (
	canvasName = pattern(`^(.*?)(_LATE|_late)?_(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$`)
	canvasAnon = pattern(`^(LATE_)?(anon_[[:alnum:]]{5})_(?:\d+_(.+)|((?:text|link)\.html))$`)
	moodleName = pattern(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$`)
	// Canvas numbers a file that is uploaded again: solution-2.go.
	uploadedAgain = pattern(`^(.+)-\d+\.go$`)
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?s)" + text) })
}

// A part is a file or a folder that an LMS has named after its owner.
type part struct {
	owner roster.Clue
	late  bool
	name  string // the student's own name for a file
}

func parseUpload(node filetree.Node) (part, bool) {
	if m := moodleName().FindStringSubmatch(node.Name); m != nil {
		return part{owner: roster.Clue{Name: m[1], Participant: m[2]}, name: m[3]}, true
	}
	if node.List != nil {
		return part{}, false
	}
	if m := canvasAnon().FindStringSubmatch(node.Name); m != nil {
		return part{roster.Clue{Name: m[2]}, m[1] != "", m[3] + m[4]}, true
	}
	if m := canvasName().FindStringSubmatch(node.Name); m != nil {
		return part{roster.Clue{Name: cmp.Or(m[1], m[3]), CanvasID: m[3]}, m[2] != "", m[4] + m[5]}, true
	}
	return part{}, false
}

// mostlyUploads tells Canvas's download from a class of folders, beside which
// scores_2026_10_01.csv is not the work of Canvas's user 2026.
func mostlyUploads(nodes []filetree.Node) bool {
	balance := 0
	for _, node := range nodes {
		if _, ok := parseUpload(node); ok {
			balance++
		} else if node.List != nil {
			balance--
		}
	}
	return balance > 0
}

// An upload gathers the parts of one student.
type upload struct {
	handin *Handin
	files  []filetree.Node
}

func (s *sorter) addUpload(node filetree.Node, p part) {
	u := s.uploads[p.owner]
	if u == nil {
		u = &upload{handin: &Handin{Clue: p.owner, Uploaded: true}}
		u.handin.Tree.List = func() ([]filetree.Node, error) { return u.files, nil }
		s.uploads[p.owner] = u
		s.Handins = append(s.Handins, u.handin)
	}
	u.handin.Late = u.handin.Late || p.late
	u.handin.noteTime(node)
	if node.List == nil {
		node.Name = p.name
		s.addFile(u, node)
		return
	}
	children, err := node.Children()
	if err != nil {
		u.files = append(u.files, node) // the error recurs later, and affects only this student
	}
	for _, child := range children {
		s.addFile(u, child)
	}
}

func (s *sorter) addFile(u *upload, file filetree.Node) {
	if m := uploadedAgain().FindStringSubmatch(file.Name); m != nil && !s.IsLevel(strings.TrimSuffix(file.Name, ".go")) &&
		(s.IsLevel(m[1]) || m[1] == "api" || strings.HasSuffix(m[1], "_test")) {
		file.Name = m[1] + ".go"
	}
	if file.Name == "" || slices.ContainsFunc(u.files, func(other filetree.Node) bool { return other.Name == file.Name }) {
		file.Name = cmp.Or(file.Name, "unnamed")
		file = filetree.Folder(fmt.Sprintf("upload %d", len(u.files)+1), file)
	}
	u.files = append(u.files, file)
}

func isGo(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".go")
}
