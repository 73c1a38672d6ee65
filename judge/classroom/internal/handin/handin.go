// Package handin sorts a folder or a zip into what each student handed in.
package handin

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge/classroom/internal/gitrepo"
	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/internal/filetree"
)

// A Handin is one student's work.
type Handin struct {
	roster.Clue
	Shown    string   // what to call it in a message
	Members  []string // the usernames of its owners, if Classroom 50 records them
	Tree     filetree.Node
	Clone    string    // where it is on disk, if it is a git clone
	Uploaded bool      // to Canvas or Moodle
	Late     bool      // Canvas says so
	stored   time.Time // see Time
}

// A Stray is a file or a folder that belongs to no student.
type Stray struct{ Path, Reason string }

// A Pile is the work of a class.
type Pile struct {
	Handins []*Handin
	Strays  []Stray
	// Loose are the names of the strays that may be a student's work.
	Loose     []string
	HasClones bool
	io.Closer
}

// Options say how to read the names in a pile.
type Options struct {
	Prefix  string                // begins each student's folder
	IsLevel func(id string) bool  // recognises a level's folder or file
	Ignore  func(dir string) bool // recognises the teacher's own folders on disk
	Roster  *roster.Index         // settles names that can be read in several ways; it may be empty
	// RosterDir is the roster's folder, in which Classroom 50 keeps its record of teams.
	RosterDir string
}

// Open sorts the folder or the zip at path.
func Open(path string, options Options) (*Pile, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s does not exist; give the folder that holds a folder for each student, or a zip", path)
	}
	if err != nil {
		return nil, err
	}
	s := sorter{Options: options, uploads: map[string]*upload{}}
	var top filetree.Node
	if info.IsDir() {
		top, err = s.openFolder(path)
	} else {
		top, err = s.openZip(path, info.Size())
	}
	if err == nil {
		err = s.sort(top)
	}
	if err != nil {
		if s.Closer != nil {
			_ = s.Close() // it was only read
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.dropDownloadTimes()
	return &s.Pile, nil
}

type sorter struct {
	Options
	Pile
	dir     string // empty for a zip
	uploads map[string]*upload
}

func (s *sorter) stray(path, reason string) { s.Strays = append(s.Strays, Stray{path, reason}) }

func (s *sorter) openFolder(path string) (filetree.Node, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return filetree.Node{}, err
	}
	s.dir, s.Closer = path, root
	return filetree.Disk(root, "."), nil
}

func (s *sorter) openZip(path string, size int64) (filetree.Node, error) {
	file, err := os.Open(path)
	if err != nil {
		return filetree.Node{}, err
	}
	s.Closer = file
	top, refused, err := filetree.Zip(file, size)
	if err != nil {
		return top, err
	}
	for _, name := range refused {
		s.stray(name, "its name leads outside the zip, or is in it twice")
	}
	return s.unwrap(top), nil
}

// unwrap steps into the one folder that a zip has if it was made of the class's folder.
func (s *sorter) unwrap(top filetree.Node) filetree.Node {
	outer := visible(top)
	if len(outer) != 1 || outer[0].List == nil {
		return top
	}
	if s.readings(outer[0]) != nil {
		return top
	}
	inner, folders := visible(outer[0]), 0
	if s.mostlyUploads(inner) {
		return outer[0]
	}
	for _, node := range inner {
		if s.IsLevel(node.Name) || isGo(node.Name) {
			return top
		}
		if node.List != nil {
			folders++
		}
	}
	if folders < 2 {
		return top
	}
	return outer[0]
}

// visible lists a folder of a zip, which cannot fail.
func visible(folder filetree.Node) []filetree.Node {
	children, _ := folder.Children()
	return slices.DeleteFunc(children, isClutter)
}

// isClutter reports whether an operating system or a tool left the file.
func isClutter(node filetree.Node) bool {
	return strings.HasPrefix(node.Name, ".") || node.Name == "__MACOSX" || node.Name == "Thumbs.db"
}

func (s *sorter) sort(top filetree.Node) error {
	children, err := top.Children()
	if err != nil {
		return err
	}
	children = slices.DeleteFunc(children, func(node filetree.Node) bool {
		return isClutter(node) || s.dir != "" && s.Ignore(filepath.Join(s.dir, node.Name))
	})
	parts := s.parts(children)
	onlyFiles := len(parts) == 0 && !slices.ContainsFunc(children, func(node filetree.Node) bool { return node.List != nil })
	for _, node := range children {
		if part, ok := parts[node.Name]; ok {
			s.addUpload(node, part)
		} else if node.List != nil {
			s.addFolder(node)
		} else {
			s.addLoose(node, onlyFiles)
		}
	}
	return s.readMembers(children)
}

func (s *sorter) addFolder(node filetree.Node) {
	name, ok := cutPrefix(strings.TrimSuffix(node.Name, ".git"), s.Prefix)
	if !ok {
		s.stray(node.Name, fmt.Sprintf("its name is not %q and then a student's", s.Prefix))
		if s.Roster.Knows(roster.Clue{Name: node.Name}) {
			s.Loose = append(s.Loose, node.Name)
		}
		return
	}
	h := &Handin{Clue: roster.Clue{Name: name}, Shown: node.Name, Tree: node}
	if dir := filepath.Join(s.dir, node.Name); s.dir != "" && gitrepo.IsClone(dir) {
		h.Clone, s.HasClones = dir, true
	}
	s.Handins = append(s.Handins, h)
}

// addLoose takes ada.zip or ada.go for Ada's folder, if she is on the roster. Without
// a roster it takes each archive for a student's, in a class that has only files.
func (s *sorter) addLoose(node filetree.Node, onlyFiles bool) {
	stem, isWork := cutExtension(node.Name)
	name, prefixed := cutPrefix(stem, s.Prefix)
	clue := roster.Clue{Name: name}
	switch {
	case node.Open == nil:
		s.stray(node.Name, "it is a link, and links are not followed")
	case isWork && prefixed && (s.Roster.Knows(clue) || s.Roster.Empty() && onlyFiles && !isGo(node.Name)):
		s.Handins = append(s.Handins, &Handin{Clue: clue, Shown: node.Name, Tree: filetree.Folder(stem, node)})
		return
	case node.Name == "submission_metadata.yml":
		s.stray(node.Name, "Gradescope's record of who handed in each folder is not read; give the roster a team column with each student's folder, such as submission_101")
	default:
		s.stray(node.Name, "it is neither in a student's folder, nor part of a download from Canvas or Moodle")
	}
	if isWork || node.Open == nil {
		s.Loose = append(s.Loose, node.Name)
	}
}

// cutExtension reports whether a file is Go or an archive, and returns its name without the extension.
func cutExtension(name string) (stem string, isWork bool) {
	for extension := range strings.FieldsSeq(".go .go.txt .zip .tar .tgz .tar.gz .tar.bz2 .tar.xz .7z .rar") {
		if cut := len(name) - len(extension); cut > 0 && strings.EqualFold(name[cut:], extension) {
			return name[:cut], true
		}
	}
	return name, false
}

// cutPrefix ignores letter case, and takes a hyphen after the prefix along with it.
func cutPrefix(name, prefix string) (rest string, ok bool) {
	if prefix == "" {
		return name, true
	}
	if len(name) <= len(prefix) || !strings.EqualFold(name[:len(prefix)], prefix) {
		return "", false
	}
	const separators = "-_"
	rest = name[len(prefix):]
	if strings.TrimRight(prefix, separators) != prefix {
		return rest, true
	}
	if strings.ContainsAny(rest[:1], separators) {
		return rest[1:], len(rest) > 1
	}
	// The prefix hw1 must not make a student "0-ada" of the folder hw10-ada.
	return rest, !strings.ContainsAny(rest[:1], "0123456789") || !strings.ContainsAny(prefix[len(prefix)-1:], "0123456789")
}
