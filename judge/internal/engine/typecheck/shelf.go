package typecheck

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/types"
	"maps"
	"slices"
	"unicode"

	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// A shelf holds one offered package while its declarations are being chosen.
// A file is parsed only once a name that it may declare is asked for.
type shelf struct {
	path     string
	unparsed [][]byte
	files    []*ast.File
	unread   map[string][]shelved // by name; a type's entry includes its methods
	asked    map[string]bool
	chosen   map[ast.Decl]bool
	needs    map[string]bool // import paths
}

type shelved struct {
	decl ast.Decl
	file *ast.File
	lazy bool // see stdlib.Lazy
}

func isLazy(text []byte) bool { return bytes.HasPrefix(text, []byte(stdlib.Lazy)) }

func (l *librarian) shelf(path string) *shelf {
	if s := l.shelves[path]; s != nil {
		return s
	}
	s := &shelf{
		path: path, unparsed: slices.Clone(stdlib.Files(path)),
		unread: map[string][]shelved{}, asked: map[string]bool{}, chosen: map[ast.Decl]bool{}, needs: map[string]bool{},
	}
	l.shelves[path] = s
	switch {
	case l.mentioned == nil:
		l.parse(s, func([]byte) bool { return true })
	case slices.ContainsFunc(s.unparsed, isLazy):
		l.lazy = append(l.lazy, s)
		for _, name := range slices.Sorted(maps.Keys(l.mentioned)) {
			l.parseForMethod(s, name)
		}
	}
	return s
}

// parse parses the files that are wanted, and chooses what has been asked for in them.
func (l *librarian) parse(s *shelf, wanted func(text []byte) bool) {
	for i := slices.IndexFunc(s.unparsed, wanted); i >= 0; i = slices.IndexFunc(s.unparsed, wanted) {
		text := s.unparsed[i]
		s.unparsed = slices.Delete(s.unparsed, i, i+1)
		file, err := parser.ParseFile(l.fset, s.path, text, parser.SkipObjectResolution)
		if err != nil {
			l.err = err
		}
		declarations := stdlib.Declarations(file)
		file.Decls, s.files = nil, append(s.files, file)
		for _, d := range declarations {
			s.unread[d.Name] = append(s.unread[d.Name], shelved{d.Decl, file, isLazy(text)})
		}
		for _, d := range declarations {
			if s.asked[d.Name] {
				l.choose(s, d.Name)
			}
		}
	}
}

// parseFor parses the files that may declare a name, or methods of that type which are not lazy.
func (l *librarian) parseFor(s *shelf, name string) {
	if _, isPredeclared := types.Universe.Lookup(name).(*types.TypeName); isPredeclared || s.asked[name] {
		return
	}
	l.parse(s, func(text []byte) bool { return !isLazy(text) && hasWord(text, name) })
	if s.asked[name] = true; s.unread[name] == nil {
		l.parse(s, func(text []byte) bool { return hasWord(text, name) })
	}
}

func (l *librarian) parseForMethod(s *shelf, name string) {
	l.parse(s, func(text []byte) bool { return isLazy(text) && bytes.Contains(text, []byte(") "+name+"(")) })
}

func hasWord(text []byte, word string) bool {
	isLetter := func(i int) bool { return i >= 0 && i < len(text) && unicode.IsLetter(rune(text[i])) }
	for at := 0; ; at++ {
		i := bytes.Index(text[at:], []byte(word))
		if at += i; i < 0 || !isLetter(at-1) && !isLetter(at+len(word)) {
			return i >= 0
		}
	}
}
