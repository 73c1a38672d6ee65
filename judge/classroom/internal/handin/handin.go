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
	Handins   []*Handin
	Strays    []Stray
	HasClones bool
	io.Closer
}

// Options say how to read the names in a pile.
type Options struct {
	Prefix  string                // begins each student's folder
	IsLevel func(id string) bool  // recognises a level's folder or file
	Ignore  func(dir string) bool // recognises the teacher's own folders on disk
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
	s := sorter{Options: options, uploads: map[roster.Clue]*upload{}}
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
	uploads map[roster.Clue]*upload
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
	if _, ok := parseUpload(outer[0]); ok {
		return top
	}
	inner, folders := visible(outer[0]), 0
	if mostlyUploads(inner) {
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
	uploaded := mostlyUploads(children)
	for _, node := range children {
		if part, ok := parseUpload(node); ok && (uploaded || part.owner.CanvasID == "") {
			s.addUpload(node, part)
			continue
		}
		switch name, ok := cutPrefix(node.Name, s.Prefix); {
		case node.Open != nil:
			s.stray(node.Name, "it is neither in a student's folder, nor part of a download from Canvas or Moodle")
		case node.List == nil:
			s.stray(node.Name, "it is a link, and links are not followed")
		case !ok:
			s.stray(node.Name, fmt.Sprintf("its name is not %q and then a student's", s.Prefix))
		default:
			h := &Handin{Clue: roster.Clue{Name: name}, Tree: node}
			if dir := filepath.Join(s.dir, node.Name); s.dir != "" && gitrepo.IsClone(dir) {
				h.Clone, s.HasClones = dir, true
			}
			s.Handins = append(s.Handins, h)
		}
	}
	return nil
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
