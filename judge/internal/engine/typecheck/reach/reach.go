// Package reach works out what the code of a package can come to when it runs,
// from its syntax and its types. A function that is used as a value is taken to be called.
package reach

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A node is a function, a function literal, a variable that may hold either, or a type.
type node struct {
	next   []*node
	used   []types.Object
	isCode bool // it is a function of the student's
	starts bool // a goroutine
}

// A Graph has an edge from each function to all that it uses outside dead code.
type Graph struct {
	pkg        *types.Package
	info       *types.Info
	isStudents func(token.Pos) bool
	settled    Settled

	root      *node
	nodes     map[types.Object]*node
	methods   []*types.Func
	functions map[types.Object]*ast.FuncDecl
}

// Settled reports whether the condition that starts at a position, or the range
// whose keyword is there, is known to go the one way whenever it is reached.
type Settled func(at token.Pos, holds bool) bool

// New returns the graph of a package. Its roots are the init functions, and all code that is not the student's.
func New(pkg *types.Package, info *types.Info, files []*ast.File, isStudents func(token.Pos) bool, settled Settled) *Graph {
	g := &Graph{
		pkg: pkg, info: info, isStudents: isStudents, settled: settled,
		root: &node{}, nodes: map[types.Object]*node{}, functions: map[types.Object]*ast.FuncDecl{},
	}
	var decls []ast.Decl
	for _, file := range files {
		decls = append(decls, file.Decls...)
	}
	for _, decl := range decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv != nil {
			g.methods = append(g.methods, info.Defs[fn.Name].(*types.Func))
		} else if ok && fn.Body != nil && info.Defs[fn.Name] != nil {
			g.functions[info.Defs[fn.Name]] = fn
		}
	}
	for _, decl := range decls {
		g.declare(decl)
	}
	return g
}

func (g *Graph) declare(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if object := g.info.Defs[decl.Name]; object != nil && decl.Body != nil {
			fn := g.node(object)
			if fn.isCode = g.isStudents(decl.Pos()); !fn.isCode || decl.Recv == nil && decl.Name.Name == "init" {
				g.AddRoot(object)
			}
			g.walk(fn, decl.Body)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					g.walk(g.node(g.info.Defs[name]), spec)
				}
			case *ast.TypeSpec:
				g.walk(g.node(g.info.Defs[spec.Name]), spec.Type)
			}
		}
	}
}

// AddRoot says that a function is called from outside.
func (g *Graph) AddRoot(fn types.Object) { g.root.next = append(g.root.next, g.node(fn)) }

//go:noinline // for size
func (g *Graph) node(object types.Object) *node {
	switch generic := object.(type) {
	case *types.Func:
		object = generic.Origin()
	case *types.Var:
		object = generic.Origin()
	}
	if g.nodes[object] == nil {
		g.nodes[object] = &node{}
	}
	return g.nodes[object]
}

// Live is what the student's code does, of that which the roots lead to.
type Live struct {
	Recurses, StartsGoroutine bool
	Used                      []types.Object
}

// Live follows the graph from its roots.
func (g *Graph) Live() (live Live) {
	for n := range g.root.reaches() {
		live.Recurses = live.Recurses || n.isCode && n.reaches()[n]
		live.StartsGoroutine = live.StartsGoroutine || n.starts
		live.Used = append(live.Used, n.used...)
	}
	return live
}

// reaches returns the nodes that are one or more edges away.
func (n *node) reaches() map[*node]bool {
	seen := map[*node]bool{}
	for pending := slices.Clone(n.next); len(pending) > 0; pending = pending[1:] {
		if next := pending[0]; !seen[next] {
			seen[next], pending = true, append(pending, next.next...)
		}
	}
	return seen
}
