package similar

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strings"
)

// The limits on what is read of one solution.
const (
	maxBytes = 256 << 10
	maxDepth = 300 // of the syntax tree
)

// A program is a solution's functions, variables and constants. Its types,
// imports and signatures are left out: the level decides most of them.
type program struct {
	files   *token.FileSet
	globals []global
	cut     bool // it is past a limit
}

type global struct {
	*symbol
	name string
}

// A reader turns syntax into nodes. With no types to go by, it guesses, which
// does no harm as long as it guesses the same for a copy.
type reader struct {
	program
	imports map[string]string  // the packages, by the names that the files give them
	unknown map[string]*symbol // fields, methods, and what other files declare
	scope   map[string]*symbol
	hidden  []global // what each declaration in an open block took the place of
	symbols uint64

	results        []*node // the named ones of the function that is being read
	answers        bool    // that function has results, so what it prints is for debugging
	list           []*node // the block that is being read
	nesting, depth int
}

// parse reads what it can of files that have syntax errors.
func parse(texts []string) program {
	r := &reader{imports: map[string]string{}, unknown: map[string]*symbol{}, scope: map[string]*symbol{}}
	r.files = token.NewFileSet()
	var files []*ast.File
	room := maxBytes
	for _, text := range texts {
		if end := min(room, shallowPart(text)); end < len(text) {
			text, r.cut = text[:end], true
		}
		room -= len(text)
		file := r.parseFile(text)
		r.declareGlobals(file)
		files = append(files, file)
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			r.global(decl)
		}
	}
	return r.program
}

// shallowPart returns where text has so many open brackets that the parser's stack would grow large, or its length.
func shallowPart(text string) int {
	open := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '[', '{':
			if open++; open > 10*maxDepth {
				return i
			}
		case ')', ']', '}':
			open = max(open-1, 0)
		}
	}
	return len(text)
}

// parseFile adds one file to the set.
func (r *reader) parseFile(text string) *ast.File {
	text = strings.TrimPrefix(text, "\ufeff")
	if _, err := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly); err != nil {
		text = "package p;" + text
	}
	file, _ := parser.ParseFile(r.files, "", text, parser.SkipObjectResolution|parser.AllErrors)
	return file
}

func (r *reader) declareGlobals(file *ast.File) {
	add := func(id *ast.Ident) {
		s := r.declare(id)
		s.open = id.IsExported()
		r.globals = append(r.globals, global{s, id.Name})
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				add(decl.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ImportSpec:
					pkg := path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, "\"`"), "/v2"))
					if r.imports[pkg] = pkg; spec.Name != nil {
						r.imports[spec.Name.Name] = pkg
					}
				case *ast.TypeSpec:
					r.declare(spec.Name)
				case *ast.ValueSpec:
					for _, id := range spec.Names {
						add(id)
					}
				}
			}
		}
	}
}

func (r *reader) global(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		s := r.scope[decl.Name.Name]
		if decl.Recv != nil || decl.Name.Name == "init" || decl.Name.Name == "main" {
			s = r.newSymbol()
			s.open = true
			r.globals = append(r.globals, global{s, decl.Name.Name})
		}
		s.value = r.function(decl.Recv, decl.Type, decl.Body)
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			if spec, ok := spec.(*ast.ValueSpec); ok && (spec.Type != nil || len(spec.Values) > 0) {
				for i, id := range spec.Names {
					if value := r.initial(spec, i); !value.is("iota") {
						r.scope[id.Name].value = value
					}
				}
			}
		}
	}
}

// initial returns the value of one of the names in a var or a const.
func (r *reader) initial(spec *ast.ValueSpec, i int) *node {
	if i < len(spec.Values) {
		return r.expr(spec.Values[i])
	}
	return zero(spec.Type, spec.Pos())
}

func (r *reader) function(receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) *node {
	results, answers := r.results, r.answers
	defer func() { r.results, r.answers = results, answers }()
	r.results, r.answers = nil, signature.Results != nil
	return newNode(token.FUNC, signature.Pos(), r.block(signature.Pos(), func() {
		place := 0
		for _, fields := range []*ast.FieldList{receiver, signature.Params, signature.Results} {
			for i := 0; fields != nil && i < len(fields.List); i++ {
				for _, id := range fields.List[i].Names {
					if fields == signature.Results {
						r.results = append(r.results, r.define(id, zero(fields.List[i].Type, id.Pos())))
					} else {
						place++
						r.declare(id).place = place
					}
				}
			}
		}
		if body != nil {
			r.statements(body.List)
		}
	}))
}

func (r *reader) newSymbol() *symbol {
	r.symbols++
	return &symbol{id: r.symbols, nesting: r.nesting}
}

//go:noinline // for size
func (r *reader) declare(id *ast.Ident) *symbol {
	r.hidden = append(r.hidden, global{r.scope[id.Name], id.Name})
	r.scope[id.Name] = r.newSymbol()
	return r.scope[id.Name]
}

// scoped ends the scope of what read declares.
func (r *reader) scoped(read func()) {
	start := len(r.hidden)
	read()
	for i := len(r.hidden) - 1; i >= start; i-- {
		r.scope[r.hidden[i].name] = r.hidden[i].symbol
	}
	r.hidden = r.hidden[:start]
}

// block returns the statements that read adds.
func (r *reader) block(pos token.Pos, read func()) *node {
	outer := r.list
	r.list = nil
	r.nesting++
	r.scoped(read)
	b := newNode(block, pos, r.list...)
	r.nesting--
	r.list = outer
	return b
}

// tooDeep counts one more level of syntax, which the caller must count off again.
func (r *reader) tooDeep() bool {
	r.depth++
	r.cut = r.cut || r.depth > maxDepth
	return r.depth > maxDepth
}
