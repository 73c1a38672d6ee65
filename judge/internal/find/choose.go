package find

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
)

// choose settles each level's claims, and explains the files that are left.
func (f *finder) choose() {
	used, claimed := map[*File]bool{}, map[*File]bool{}
	reasons := map[*File]string{}
	f.dropHidden(reasons)
	for _, id := range slices.Sorted(maps.Keys(f.claims)) {
		claims := f.claims[id]
		for _, c := range claims {
			claimed[c.file] = true
		}
		if len(claims) == 0 || f.Level != "" && id != f.Level {
			continue
		}
		f.rank(id, claims)
		best := claims[0].file
		files := f.gather(id, claims[0])
		f.Solutions[id] = f.withoutOtherLevels(id, claims[0], files)
		for _, file := range files {
			used[file] = true
		}
		for _, other := range claims {
			if slices.Contains(files, other.file) {
				continue
			}
			if other.mayBeExample(best) {
				f.extras[other.file.Path] = other.file.origin
			}
			reasons[other.file] = fmt.Sprintf("%s is judged as the solution to %s instead", best.Path, id)
			if other.all < claims[0].all && other.evidence != byRequest {
				reasons[other.file] = "it is only a starter, so " + reasons[other.file]
			} else if other.all == written && f.Rivals[id] == nil && f.differs(id, other, best) {
				f.Rivals[id] = f.withoutOtherLevels(id, other, f.gather(id, other))
			}
		}
	}
	for _, file := range f.files {
		switch {
		case used[file]:
		case reasons[file] != "":
			f.skip(file.Path, reasons[file])
		case f.Level == "" || f.HandIn && !claimed[file] && f.levelsDefined(file) == nil:
			f.listUnmatched(file)
		}
	}
}

// dropHidden takes away the claims of hidden files, unless there are no others. They may be a teacher's or a tool's.
func (f *finder) dropHidden(reasons map[*File]string) {
	inView := false
	for _, claims := range f.claims {
		inView = inView || slices.ContainsFunc(claims, func(c claim) bool { return c.file.concealment != hidden })
	}
	for id, claims := range f.claims {
		f.claims[id] = slices.DeleteFunc(claims, func(c claim) bool {
			if !inView || c.file.concealment != hidden {
				return false
			}
			f.extras[c.file.Path] = c.file.origin
			reasons[c.file] = "the go command ignores it, and there are other solutions"
			if _, all := f.effortOf(c.file, id); all == written {
				f.doubts = append(f.doubts, doubt{Skip: Skip{c.file.Path, reasons[c.file]}, levels: []string{id}})
			}
			return true
		})
	}
}

// rank puts first the claim that is most likely the one meant. The starter is read only if the claims compete.
func (f *finder) rank(id string, claims []claim) {
	if len(claims) == 1 {
		return
	}
	order := func(a, b claim) int { return compareClaims(a, b, f.funcName(id)) }
	sorting.Sort(claims, order)
	files := f.gather(id, claims[0])
	if !slices.ContainsFunc(claims, func(c claim) bool { return !slices.Contains(files, c.file) }) {
		return
	}
	for i, c := range claims {
		claims[i].function, claims[i].all = f.effortOf(c.file, id)
		if c.evidence == byFuncToo {
			claims[i].all = claims[i].function // the rest of the file is for another level
		}
	}
	sorting.Sort(claims, order)
}

func compareClaims(a, b claim, function string) int {
	prefer := func(test func(claim) bool) int {
		switch x, y := test(a), test(b); {
		case x && !y:
			return -1
		case y && !x:
			return 1
		}
		return 0
	}
	return cmp.Or(
		prefer(func(c claim) bool { return c.evidence == byTests }),
		prefer(func(c claim) bool { return c.evidence != byRequest }),
		prefer(func(c claim) bool { return c.function == written }),
		cmp.Compare(b.all, a.all),
		cmp.Compare(a.file.concealment, b.file.concealment),
		cmp.Compare(a.evidence, b.evidence),
		prefer(func(c claim) bool { return c.file.defines(function) }),
		cmp.Compare(a.depth, b.depth),
		prefer(func(c claim) bool { return path.Base(c.file.Path) == "solution.go" }),
		cmp.Compare(len(a.file.Path), len(b.file.Path)),
		cmp.Compare(a.file.Path, b.file.Path),
	)
}

// differs reports whether a claim is to another solution than that in best, and not to a copy or a part of one.
func (f *finder) differs(id string, c claim, best *File) bool {
	function := f.funcName(id)
	switch {
	case c.evidence == byFuncToo:
		return c.file.code(function) != best.code(function)
	case c.evidence == byTests, c.file.defines(function):
		return c.file.code("") != best.code("") && (!f.isPackage(id) || c.file.clashes(best))
	}
	return false
}

// gather returns the claim's file with the siblings that belong to it: those
// that it needs, and in a level's own folder all that are not another copy.
func (f *finder) gather(id string, c claim) []*File {
	files := []*File{c.file}
	isStarter := func(file *File) bool {
		_, all := f.effortOf(file, id)
		return all != written
	}
	for grown := true; grown; {
		grown = false
		for _, file := range c.siblings {
			wanted := c.whole || slices.ContainsFunc(files, file.serves)
			isCopy := func(other *File) bool {
				return file.clashes(other) &&
					(!c.asGo || stem(path.Base(file.Path)) == stem(path.Base(other.Path)) || isStarter(file) != isStarter(other))
			}
			if wanted && !slices.Contains(files, file) && !slices.ContainsFunc(files, isCopy) {
				files, grown = append(files, file), true
			}
		}
	}
	sorting.Sort(files, func(a, b *File) int { return cmp.Compare(a.Path, b.Path) })
	if f.isPackage(id) {
		return f.withSubpackages(files)
	}
	return files
}

func (f *finder) listUnmatched(file *File) {
	f.extras[file.Path] = file.origin
	byFunc := f.levelsByFunc(file)
	switch {
	case file.Err != nil:
		f.unread(file.Path, file.Err.Error())
	case len(byFunc) == 0:
		f.skip(file.Path, "neither it nor its folder is named after a level, and it defines no level's function")
	default:
		name := slices.Min(slices.Collect(maps.Keys(byFunc)))
		ids := slices.Sorted(slices.Values(byFunc[name]))
		skip := Skip{file.Path, fmt.Sprintf("%s could be the solution to any of %s; name the file after its level, as in %s.go",
			name, strings.Join(ids, ", "), ids[0])}
		if f.Skipped = append(f.Skipped, skip); f.HandIn && !f.onlyTries(file) {
			f.doubts = append(f.doubts, doubt{Skip: skip, levels: ids})
		}
	}
}

// onlyTries reports whether a file calls the function of a level that it does not solve, as a scratch main.go does.
func (f *finder) onlyTries(file *File) bool {
	for name := range f.byFunc() {
		if file.declares["main"] && file.mentions[name] && !file.declares[name] {
			return true
		}
	}
	return false
}
