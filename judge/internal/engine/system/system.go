// Package system is what a program has in place of an operating system: files,
// a working directory and an environment, all in memory. It behaves as Linux does
// for an ordinary user who owns every file. Its errors are of type syscall.Errno.
package system

import (
	"cmp"
	"io"
	"io/fs"
	"math/rand/v2"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Process is the running program, as its System sees it.
type Process interface {
	Seed() uint64
	Now() time.Time
	Charge(usual, full int)
	Stdin() io.Reader
	Stdout() io.Writer
	Stderr() io.Writer
}

// The folders that every System has.
const (
	TempDir = "/tmp"
	HomeDir = "/home/user"
)

// A System serves one run of a program.
type System struct {
	Env Env

	process      Process
	root, cwd    *node
	startDir     string
	bytes, nodes int // in use
	random       *rand.Rand
}

// New makes a System with the given contents, even if they fill its disk.
func New(start protocol.System, p Process) *System {
	s := &System{process: p, startDir: path.Clean(cmp.Or(start.Dir, protocol.DefaultDir)), random: rand.New(rand.NewPCG(p.Seed(), 4))}
	now := p.Now()
	s.root = &node{mode: fs.ModeDir | 0o755, modTime: now}
	s.root.parent = s.root
	for name, device := range map[string]*node{
		"null":   deviceNode(strings.NewReader(""), io.Discard),
		"stdin":  streamNode(p.Stdin(), nil),
		"stdout": streamNode(nil, p.Stdout()),
		"stderr": streamNode(nil, p.Stderr()),
	} {
		s.place("/dev").adopt(name, device, now)
	}
	s.place(TempDir)
	s.place(HomeDir)
	s.cwd, s.nodes = s.place(s.startDir), 0
	for _, file := range start.Files {
		name := path.Clean(file.Path)
		if !path.IsAbs(name) {
			name = path.Join(s.startDir, name)
		}
		if strings.HasSuffix(file.Path, "/") {
			s.place(name)
			continue
		}
		s.place(path.Dir(name)).adopt(path.Base(name), &node{mode: 0o644, modTime: now, data: []byte(file.Text)}, now)
		s.bytes, s.nodes = s.bytes+len(file.Text), s.nodes+1
	}
	for _, pair := range start.Env {
		name, value, _ := strings.Cut(pair, "=")
		s.Env.put(name, value)
	}
	return s
}

// place returns the folder with a clean, absolute path, and makes it if need be.
func (s *System) place(name string) *node {
	dir := s.root
	for _, element := range elements(name) {
		if child := dir.children[element]; child == nil || !child.mode.IsDir() {
			dir.adopt(element, &node{mode: fs.ModeDir | 0o755, modTime: dir.modTime}, dir.modTime)
			s.nodes++
		}
		dir = dir.children[element]
	}
	return dir
}

// Files is protocol.Outcome.Files. It leaves out those whose paths are too long to open.
func (s *System) Files() (files []protocol.DataFile) {
	inside := strings.TrimSuffix(s.startDir, "/") + "/"
	var list func(name string, n *node)
	list = func(name string, n *node) {
		if len(name) >= maxPath {
			return
		}
		if n.mode.IsRegular() {
			files = append(files, protocol.DataFile{Path: strings.TrimPrefix(name, inside), Text: string(n.data)})
		}
		for element, child := range n.children {
			list(name+"/"+element, child)
		}
	}
	list("", s.root)
	sorting.Sort(files, func(a, b protocol.DataFile) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// RandomName returns the digits for a temporary name, which follow from the seed.
func (s *System) RandomName() string { return strconv.FormatUint(uint64(s.random.Uint32()), 10) }

// chargeItems takes the steps for visiting files, or the elements of a path.
func (s *System) chargeItems(count int) {
	const itemSteps = 6
	s.process.Charge(itemSteps*count, itemSteps*count)
}
