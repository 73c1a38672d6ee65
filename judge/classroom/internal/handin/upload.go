package handin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/filetree"
)

// An upload gathers the parts of one student.
type upload struct {
	handin *Handin
	files  []filetree.Node
}

func (s *sorter) addUpload(node filetree.Node, p part) {
	u := s.uploads[p.shown()]
	if u == nil {
		u = &upload{handin: &Handin{Clue: p.owner, Shown: p.shown(), Uploaded: true}}
		u.handin.Tree.List = func() ([]filetree.Node, error) { return u.files, nil }
		s.uploads[p.shown()] = u
		s.Handins = append(s.Handins, u.handin)
	}
	u.handin.Late = u.handin.Late || p.late
	u.handin.noteTime(node)
	if node.List == nil || p.name != "" {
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
	file.Name = s.originalName(file.Name)
	if file.Name == "" || slices.ContainsFunc(u.files, func(other filetree.Node) bool { return other.Name == file.Name }) {
		file.Name = cmp.Or(file.Name, "unnamed")
		file = filetree.Folder(fmt.Sprintf("upload %d", len(u.files)+1), file)
	}
	u.files = append(u.files, file)
}

func isGo(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".go")
}
