package find

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/judge/judge/judge/internal/filetree"
)

// The limits of one search.
const (
	maxEntries = 20000
	maxDepth   = 12
	maxTotal   = 16 << 20 // bytes of source
	maxNesting = 4        // archives inside each other
)

// concealment is how far out of the way a file is.
type concealment int

const (
	inView   concealment = iota
	packed               // in an archive
	setAside             // a name on its path begins with _
	hidden               // one begins with a dot, or is testdata or vendor; or a build constraint ignores it
)

// A place is a file or a folder, which may be in an archive.
type place struct {
	fsys     fs.FS
	name     string // in fsys
	path     string // from the top of the search, through any archives
	depth    int
	archives int // how many hold it
	concealment
}

func (p place) child(name string) place {
	p.name, p.path, p.concealment = path.Join(p.name, name), path.Join(p.path, name), max(p.concealment, concealmentOf(name))
	return p
}

// readTheRest reads the folders and archives that have been met, and those in them.
// What is out of the way comes last, so that it cannot use up the limits.
func (f *finder) readTheRest() {
	for c := range f.later {
		for i := 0; i < len(f.later[c]); i++ { // it grows
			f.later[c][i]()
		}
	}
}

// withinLimits lists a place if the search may not go on into it.
func (f *finder) withinLimits(p place) bool {
	if f.entries <= maxEntries && f.total <= maxTotal {
		return true
	}
	f.unread(p.path, fmt.Sprintf("the search stopped here, at its limit of %d files or %d MB of Go", maxEntries, maxTotal>>20))
	return false
}

func (f *finder) enter(dir place) {
	if dir.depth++; dir.depth > maxDepth {
		f.unread(dir.path, fmt.Sprintf("it is more than %d folders deep", maxDepth))
		return
	}
	entries, err := fs.ReadDir(dir.fsys, dir.name)
	if err != nil {
		f.unreadGo(dir.path, err.Error())
	}
	f.readFolder(dir, entries)
}

func (f *finder) readFolder(dir place, entries []fs.DirEntry) {
	if f.HandIn && f.isNoSource(dir, entries) {
		return
	}
	var files [hidden + 1][]*File
	for _, entry := range entries {
		if f.entries++; !f.withinLimits(dir) {
			break
		}
		name, p := entry.Name(), dir.child(entry.Name())
		switch {
		case isClutter(name) || !f.HandIn && p.concealment != inView:
		case entry.IsDir():
			f.later[p.concealment] = append(f.later[p.concealment], func() { f.enter(p) })
		case !entry.Type().IsRegular():
			f.listLink(p, entry)
		case isSource(name) || f.levelOfTests(p.path, p.depth) != "":
			if file := f.read(p); file != nil {
				files[file.concealment] = append(files[file.concealment], file)
			}
		case !f.HandIn || isJudge(name):
		case archiveEnding(name) != "":
			p.concealment = max(p.concealment, packed)
			f.later[p.concealment] = append(f.later[p.concealment], func() { f.unpack(p) })
		default:
			f.others = append(f.others, p)
		}
	}
	for _, alike := range files {
		if len(alike) > 0 {
			f.match(dir.path, alike, dir.depth)
		}
	}
}

// isNoSource lists a folder that is not to be searched, and reports whether dir is one.
func (f *finder) isNoSource(dir place, entries []fs.DirEntry) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	switch name := path.Base(dir.path); {
	case has("HEAD") && has("objects") && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return isSource(entry.Name()) }),
		has(".git") && len(entries) == 1:
		f.unread(dir.path, "it is a git repository with no files checked out")
	case dir.depth == 0:
		return false
	case name == "node_modules", name == "vendor" && has("modules.txt"):
		f.Others = append(f.Others, Skip{dir.path, "it holds other people's packages"})
	case name == "_model", name == ".meta":
		f.Others = append(f.Others, Skip{dir.path, "it is where a teacher keeps a model solution"})
	default:
		return false
	}
	return true
}

// read returns nil for a file that is not to be used.
func (f *finder) read(p place) *File {
	file := read(p)
	f.total += file.size
	_, isUnread := errors.AsType[unreadError](file.Err)
	switch {
	case filetree.IsLFSPointer(file.Text):
		f.unreadGo(p.path, filetree.ErrLFSPointer.Error())
	case isUnread && f.HandIn:
		f.unreadGo(p.path, file.Err.Error())
	case !file.ignored():
		return file
	case f.HandIn:
		file.concealment = hidden
		return file
	}
	return nil
}

func (f *finder) listLink(p place, entry fs.DirEntry) {
	const link = "it is a link or a device, and only plain files are read"
	switch name, why := entry.Name(), filetree.WhyUnread(entry); {
	case why != "":
		f.unread(p.path, why)
	case isSource(name) && p.concealment == inView:
		f.unreadGo(p.path, link)
	case isSource(name) || f.levelNamed(name) != "" || f.HandIn && p.concealment != hidden && (path.Ext(name) == "" || archiveEnding(name) != ""):
		f.unread(p.path, link)
	case f.HandIn:
		f.Others = append(f.Others, Skip{p.path, link})
	}
}

func (f *finder) unpack(p place) {
	if !f.withinLimits(p) {
		return
	}
	if root, err := f.openArchive(p); err != nil {
		f.unread(p.path, err.Error())
	} else if children, _ := root.List(); len(children) == 0 {
		f.unread(p.path, "the archive is empty")
	} else {
		p.fsys, p.name, p.archives = filetree.NewFS(root), ".", p.archives+1
		f.enter(p)
	}
}

func (f *finder) openArchive(p place) (filetree.Node, error) {
	if ending := archiveEnding(p.name); !slices.Contains(readableArchives(), ending) {
		return filetree.Node{}, fmt.Errorf("a %s file cannot be read; use a zip", ending)
	}
	if p.archives == maxNesting {
		return filetree.Node{}, fmt.Errorf("it is inside %d other archives", maxNesting)
	}
	file, err := p.fsys.Open(p.name)
	if err != nil {
		return filetree.Node{}, err
	}
	defer func() { _ = file.Close() }()
	return f.unpacker.Unpack(file)
}
