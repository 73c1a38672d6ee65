package handin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/classroom/internal/sheet"
	"github.com/judge/judge/judge/internal/filetree"
)

// Classroom 50 names a team's repository CLASSROOM-ASSIGNMENT-group-N, or after the member
// who made it. The members are in the teacher's scores.json and teams.json (schemas/scores-v1
// and teams-v1), beside the roster. `gh teacher download` writes scores.csv, in which each
// member has the team's rows. What a clone itself holds is the students', and is not trusted.

// maxRecord is the size of the largest record that is read.
const maxRecord = 64 << 20

// members has the usernames of each repository's owners, by the end of its name, in lower case.
type members map[string][]string

// readMembers gives the hand-ins that are teams' repositories their members, from the first record that has them.
func (s *sorter) readMembers(top []filetree.Node) error {
	for _, name := range []string{"scores.json", "teams.json", "scores.csv"} {
		data, err := s.readRecord(top, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var found members
		if err == nil && name == "scores.csv" {
			found = membersInScores(data)
		} else if err == nil {
			found, err = membersInJSON(data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, h := range s.Handins {
			if h.Members == nil && !h.Uploaded {
				h.Members = found.of(h.Shown)
			}
		}
		if len(found) > 0 {
			s.Strays = slices.DeleteFunc(s.Strays, func(stray Stray) bool { return stray.Path == name })
		}
	}
	return nil
}

// readRecord looks at the top of the class, and then beside the roster.
func (s *sorter) readRecord(top []filetree.Node, name string) ([]byte, error) {
	var file io.ReadCloser
	err := fs.ErrNotExist
	beside := filepath.Join(s.RosterDir, name)
	if i := slices.IndexFunc(top, func(node filetree.Node) bool { return node.Name == name && node.Open != nil }); i >= 0 {
		file, err = top[i].Open()
	} else if info, statErr := os.Stat(beside); s.RosterDir != "" && statErr == nil && info.Mode().IsRegular() {
		file, err = os.Open(beside)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return io.ReadAll(io.LimitReader(file, maxRecord))
}

func (m members) of(folder string) []string {
	for name, more := strings.ToLower(strings.TrimSuffix(folder, ".git")), true; more; _, name, more = strings.Cut(name, "-") {
		if usernames := m[name]; len(usernames) > 1 || len(usernames) == 1 && strings.Contains(name, "-group-") {
			return usernames
		}
	}
	return nil
}

// membersInJSON reads scores.json or teams.json. It finds nothing in another program's file of that name.
func membersInJSON(data []byte) (members, error) {
	text, err := textfile.Decode(data)
	if err != nil || !strings.Contains(text, `"classroom50/`) {
		return nil, nil //nolint:nilerr,nilnil // it is not Classroom 50's
	}
	var record struct {
		Assignments map[string]struct {
			Entries []struct {
				Owner   string
				Members []string `json:"member_usernames"`
			}
			Teams []struct {
				Slug    string // classroom50-group-HASH-N
				Members []string
			}
		}
	}
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		return nil, fmt.Errorf("%w; copy it again from the classroom50 repository", err)
	}
	found := members{}
	for assignment, of := range record.Assignments {
		for _, entry := range of.Entries {
			found[strings.ToLower(assignment+"-"+entry.Owner)] = entry.Members
		}
		for _, team := range of.Teams {
			found[strings.ToLower(assignment+"-group-"+team.Slug[strings.LastIndex(team.Slug, "-")+1:])] = team.Members
		}
	}
	return found, nil
}

// membersInScores reads scores.csv. The repository is in the address of the review, which a student
// can forge. So it counts only if everyone who names it has the same newest submission.
func membersInScores(data []byte) members {
	table, err := sheet.Parse(data, sheet.Columns{"user": {"username"}, "review": {"reviewurl"}, "tag": {"submissiontag"}, "time": {"datetime"}})
	if err != nil {
		return nil // it is not Classroom 50's
	}
	found, seen := members{}, map[string]bool{}
	newest, disputed := map[string]string{}, map[string]bool{}
	for _, row := range table.Rows {
		user, address := row.Get("user"), strings.Split(strings.ToLower(row.Get("review")), "/") // https://HOST/ORG/REPOSITORY/…
		if user == "" || seen[user] || len(address) < 5 {
			continue
		}
		repository, submission := address[4], row.Get("tag")+" "+row.Get("time")
		seen[user], newest[repository] = true, cmp.Or(newest[repository], submission)
		disputed[repository] = disputed[repository] || newest[repository] != submission
		if found[repository] = append(found[repository], user); disputed[repository] {
			delete(found, repository)
		}
	}
	return found
}
