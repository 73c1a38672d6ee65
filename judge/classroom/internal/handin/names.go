package handin

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/classroom/internal/gitrepo"
	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/internal/filetree"
)

// Canvas (lib/content_zipper.rb) names a file NAME[_LATE]_USER_ATTACHMENT_FILE. For a
// group, NAME is the group's and USER is one member. Where marking is anonymous it is
// [LATE_]anon_CODE_ATTACHMENT_FILE, and in older versions [late_]USER_ATTACHMENT_FILE.
// Typed text and links have text.html and link.html in place of ATTACHMENT_FILE.
// A UUID is accepted beside ATTACHMENT or in its place, and a folder in place of a file.
//
// Moodle (mod/assign/classes/downloader.php) names a folder NAME_NUMBER_assignsubmission_PLUGIN,
// or a file that and then _FILE. For a group, both NAME and NUMBER are the group's, and
// the default group has no number. Older versions give each member GROUP-NAME_NUMBER_….
const uuid = `[[:xdigit:]]{8}(?:-?[[:xdigit:]]{4}){3}-?[[:xdigit:]]{12}`

var (
	moodleName = pattern(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$`)
	// Canvas's own UUIDs are 40 letters and digits.
	uuidField = pattern(`^(?:` + uuid + `|[[:alnum:]]{40})$`)
	// Canvas (make_unique_filename in app/models/attachment.rb) numbers a
	// file that is uploaded again, solution-2.go, and from the eighth time adds a UUID.
	uploadedAgain = pattern(`^(.+?)(?:-\d+|[-_]` + uuid + `)+(\.go(?:\.txt)?)$`)
)

func pattern(text string) func() *regexp.Regexp {
	return lazy.Regexp("(?s)" + text)
}

// originalName undoes Canvas's numbering, for a file whose name says what it is.
func (s *sorter) originalName(name string) string {
	m := uploadedAgain().FindStringSubmatch(name)
	if m == nil {
		return name
	}
	// A level's own id may end in a number.
	for stem := strings.TrimSuffix(name, m[2]); len(stem) >= len(m[1]); stem = stem[:max(strings.LastIndexAny(stem, "-_"), 0)] {
		if s.IsLevel(stem) || stem == "api" || strings.HasSuffix(stem, "_test") {
			return stem + m[2]
		}
	}
	return name
}

// A part is a file or a folder that an LMS has named after its owner.
type part struct {
	owner roster.Clue
	late  bool
	name  string // the student's own name for it, if any
	// weight is the length of the shorter of Canvas's two numbers. Its own are
	// longer than those that people put in the name of a team or of a file.
	weight  int
	hasUUID bool
	// standIn is a UUID that stands for the owner's number, and so keeps namesakes apart.
	standIn string
}

// shown returns what to call the upload, which is the same for all its parts and for no other's.
func (p part) shown() string {
	if number := p.owner.CanvasID + p.owner.Participant + p.standIn; number != "" && number != p.owner.Name {
		return p.owner.Name + "_" + number
	}
	return p.owner.Name
}

// parts returns those of the nodes that an LMS has named, by their names.
func (s *sorter) parts(nodes []filetree.Node) map[string]part {
	uploaded := s.mostlyUploads(nodes)
	all := make([][]part, len(nodes))
	certain := map[roster.Clue]bool{}
	for i, node := range nodes {
		if all[i] = s.readings(node); len(all[i]) == 1 {
			certain[all[i][0].owner] = true
		}
	}
	parts := map[string]part{}
	for i, readings := range all {
		if readings == nil {
			continue
		}
		// Is team_3_1021_555_add.go the add.go of team_3, or the 555_add.go of user 3?
		best := slices.MaxFunc(readings, func(a, b part) int {
			return cmp.Or(rank(s.Roster.Knows(a.owner))-rank(s.Roster.Knows(b.owner)), rank(certain[a.owner])-rank(certain[b.owner]),
				rank(roster.IsTeamWord(b.owner.Name))-rank(roster.IsTeamWord(a.owner.Name)), a.weight-b.weight)
		})
		if uploaded || best.owner.CanvasID == "" || s.Roster.Confirms(best.owner) {
			parts[nodes[i].Name] = best
		}
	}
	return parts
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// mostlyUploads tells Canvas's download from a class of folders, beside which
// scores_2026_10_01.csv is not the work of Canvas's user 2026.
func (s *sorter) mostlyUploads(nodes []filetree.Node) bool {
	balance := 0
	for _, node := range nodes {
		if s.readings(node) != nil {
			balance++
		} else if node.List != nil {
			balance--
		}
	}
	return balance > 0
}

// readings returns each way in which a name may be one that an LMS wrote.
func (s *sorter) readings(node filetree.Node) []part {
	readings := canvasReadings(node.Name, node.List != nil)
	if m := moodleName().FindStringSubmatch(node.Name); m != nil &&
		!slices.ContainsFunc(readings, func(p part) bool { return strings.Contains(p.name, "_assignsubmission_") }) {
		if node.List != nil {
			m[3] = ""
		}
		return []part{{owner: roster.Clue{Name: m[1], Moodle: true, Participant: m[2]}, name: m[3]}}
	}
	if node.List != nil {
		readings = slices.DeleteFunc(readings, func(p part) bool { return !s.isCanvasFolder(node.Name, p) })
	}
	if len(readings) == 0 {
		return nil
	}
	return readings
}

// isCanvasFolder tells an upload from an ordinary folder with a name such as ada_2026_10.
func (s *sorter) isCanvasFolder(name string, p part) bool {
	likely := s.Roster.Confirms(p.owner) || p.hasUUID && (p.standIn == "" || s.Roster.Knows(p.owner))
	return likely && s.Prefix == "" && !s.Roster.Knows(roster.Clue{Name: name}) &&
		(s.dir == "" || !gitrepo.IsClone(filepath.Join(s.dir, name)))
}

func canvasReadings(name string, folder bool) (readings []part) {
	fields := strings.Split(name, "_")
	for at := 1; at < len(fields); at++ {
		if p, ok := canvasReading(fields, at, folder); ok {
			readings = append(readings, p)
		}
		// Canvas leaves no number between two underscores in a name.
		if at > 1 && roster.IsNumber(fields[at-1]) && !isLate(fields[at]) {
			break
		}
	}
	if p, ok := canvasReading(fields, 0, folder); ok && readings == nil {
		return []part{p}
	}
	return readings
}

// canvasReading reads a name whose field at is the one that says whose it is.
func canvasReading(fields []string, at int, folder bool) (p part, ok bool) {
	name, user, rest := fields[:at], fields[at], fields[at+1:]
	anonymous := at > 0 && name[at-1] == "anon" && len(user) == 5 && (at == 1 || at == 2 && isLate(name[0]))
	if anonymous {
		name = name[:at-1]
	}
	if p.late = len(name) > 0 && isLate(name[len(name)-1]); p.late {
		name = name[:len(name)-1]
	}
	switch p.owner.Name = strings.Join(name, "_"); {
	case anonymous:
		p.owner.Name = "anon_" + user
	case roster.IsNumber(user):
		p.owner.Name, p.owner.CanvasID = cmp.Or(p.owner.Name, user), user
	case uuidField().MatchString(user) && p.owner.Name != "" && !roster.IsNumber(name[len(name)-1]):
		p.hasUUID, p.standIn = true, user
	default:
		return p, false
	}
	attachment := ""
	for ; len(rest) > 1 || folder && len(rest) > 0; rest = rest[1:] {
		if uuidField().MatchString(rest[0]) {
			p.hasUUID = true
			continue
		}
		if !roster.IsNumber(rest[0]) || attachment != "" {
			break
		}
		attachment = rest[0]
	}
	p.name, p.weight = strings.Join(rest, "_"), min(len(user), len(attachment))
	if stem, _, _ := strings.Cut(p.name, "."); !folder && uuidField().MatchString(stem) {
		p.hasUUID = true
	}
	if folder {
		return p, attachment != "" || p.hasUUID || p.name == ""
	}
	return p, p.name != "" && (attachment != "" || p.hasUUID || p.name == "text.html" || p.name == "link.html")
}

func isLate(field string) bool { return field == "LATE" || field == "late" }
