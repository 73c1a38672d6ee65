package find

import (
	"crypto/sha256"
	"io"
	"iter"
	"path"
	"slices"
)

// maxCompared bounds the bytes of one hand-in that are compared with those of others.
const maxCompared = 64 << 20

// A Template is the files that a class was given beside the starters, such as a Makefile, an example or a PDF of the task.
// It has the hashes of their contents, by their names.
type Template map[string][]string

// NewTemplate returns the unused files that most of the hand-ins have. One of those must
// have work too, since a file that stands in for the work everywhere may be the work.
func NewTemplate(handins iter.Seq[*Found]) Template {
	type file struct{ name, hash string }
	holders, besideWork, all := map[file]int{}, map[file]bool{}, 0
	for found := range handins {
		if len(found.Solutions)+len(found.extras) > 0 {
			all++
		}
		hasWork, counted := found.hasWork(), map[file]bool{}
		var hasher hasher
		for _, p := range found.listedExtras() {
			if f := (file{p.templateName(), hasher.hash(p)}); f.hash != "" && !counted[f] {
				holders[f]++
				counted[f], besideWork[f] = true, besideWork[f] || hasWork
			}
		}
	}
	template := Template{}
	for f, n := range holders {
		if n > 1 && 2*n > all && besideWork[f] {
			template[f.name] = append(template[f.name], f.hash)
		}
	}
	return template
}

// templateName is the name by which files are compared. That of Go has its folder too, since solutions may be alike.
func (p place) templateName() string {
	if isSource(p.path) {
		return path.Join(path.Base(path.Dir(p.path)), path.Base(p.path))
	}
	return path.Base(p.path)
}

// mayBeExample reports whether a claim that lost to best may be to an example of the teacher's.
func (c claim) mayBeExample(best *File) bool {
	return c.all == written && c.depth > 0 && !c.inFolder && c.file.origin.archives == 0 && path.Dir(c.file.Path) != path.Dir(best.Path)
}

// isGiven reports whether a file is the template's.
func (f *finder) isGiven(p place) bool {
	hashes := f.Template[p.templateName()]
	return hashes != nil && slices.Contains(hashes, f.hasher.hash(p))
}

// removeTemplate moves the template's files from what is listed and what is in doubt to Given.
func (f *finder) removeTemplate() {
	given := map[string]bool{}
	for _, p := range f.listedExtras() {
		if f.isGiven(p) {
			given[p.path], f.Given = true, append(f.Given, p.path)
		}
	}
	slices.Sort(f.Given)
	isGiven := func(skip Skip) bool { return given[skip.Path] }
	f.Skipped, f.Others = slices.DeleteFunc(f.Skipped, isGiven), slices.DeleteFunc(f.Others, isGiven)
	f.doubts = slices.DeleteFunc(f.doubts, func(d doubt) bool { return isGiven(d.Skip) })
}

func (f *Found) listedExtras() (places []place) {
	for _, skip := range slices.Concat(f.Skipped, f.Others) {
		if p, ok := f.extras[skip.Path]; ok {
			places = append(places, p)
		}
	}
	return places
}

// A hasher hashes the files of one hand-in, up to maxCompared.
type hasher struct{ read int64 }

// hash returns the empty string for a file that cannot be read whole.
func (h *hasher) hash(p place) string {
	if h.read == maxCompared {
		return ""
	}
	file, err := p.fsys.Open(p.name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	n, err := io.Copy(hash, io.LimitReader(file, maxCompared-h.read))
	if h.read += n; err != nil || h.read == maxCompared {
		return ""
	}
	return string(hash.Sum(nil))
}
