package main

import (
	"bytes"
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// stubs collects the declarations and the bindings of one package.
type stubs struct {
	pkg             *types.Package
	alias           string // its name in the bindings' file
	own             map[string]bool
	imports         map[string]bool
	decls, bindings bytes.Buffer
}

func (s *stubs) source() string {
	text := "package " + s.pkg.Name() + "\n\n"
	for _, path := range slices.Sorted(maps.Keys(s.imports)) {
		text += fmt.Sprintf("import %q\n", path)
	}
	return text + "\n" + s.decls.String()
}

func (s *stubs) declareAll() {
	for _, name := range s.pkg.Scope().Names() {
		object := s.pkg.Scope().Lookup(name)
		if !object.Exported() || s.own[name] {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			s.constant(object)
		case *types.Var:
			if typ, ok := s.spell(object.Type()); ok {
				s.declare(name, "&%s", "var "+name+" "+typ)
			}
		case *types.Func:
			if signature, ok := s.spell(object.Type()); ok {
				s.declare(name, "%s", "func "+name+strings.TrimPrefix(signature, "func"))
			}
		case *types.TypeName:
			s.named(object.Type().(*types.Named))
		}
	}
}

// declare adds a declaration, and binds its name by the given pattern.
func (s *stubs) declare(name, pattern, decl string) {
	fmt.Fprintln(&s.decls, decl)
	fmt.Fprintf(&s.bindings, "case %q:\nreturn "+pattern+"\n", name, s.alias+"."+name)
}

func (s *stubs) constant(c *types.Const) {
	literal := c.Val().ExactString()
	switch c.Type() {
	case types.Typ[types.UntypedRune]:
		literal = `'\x00' + ` + literal
	case types.Typ[types.UntypedFloat]:
		literal = constant.Num(c.Val()).ExactString() + ".0 / " + constant.Denom(c.Val()).ExactString() + ".0"
	}
	typ, _ := s.spell(c.Type())
	if strings.HasPrefix(typ, "untyped") {
		typ = ""
	}
	fmt.Fprintf(&s.decls, "const %s %s = %s\n", c.Name(), typ, literal)
}

func (s *stubs) named(named *types.Named) {
	name := named.Obj().Name()
	var underlying string
	if structure, isStruct := named.Underlying().(*types.Struct); isStruct {
		underlying = s.structure(name, structure)
	} else if underlying, _ = s.spell(named.Underlying()); underlying == "" {
		return
	}
	s.declare(name, "(*%s)(nil)", "type "+name+" "+underlying)
	for method := range named.Methods() {
		if !method.Exported() {
			continue
		}
		receiver, _ := s.spell(method.Signature().Recv().Type())
		if signature, ok := s.spell(method.Type()); ok {
			fmt.Fprintf(&s.decls, "func (%s) %s%s\n", receiver, method.Name(), strings.TrimPrefix(signature, "func"))
		}
	}
}

// structure spells the exported fields. One field stands for all the others,
// and keeps the type distinct and as comparable as it really is.
func (s *stubs) structure(name string, structure *types.Struct) string {
	var fields []string
	for field := range structure.Fields() {
		if !field.Exported() {
			continue
		}
		if typ, ok := s.spell(field.Type()); ok && field.Embedded() {
			fields = append(fields, typ)
		} else if ok {
			fields = append(fields, field.Name()+" "+typ)
		}
	}
	if len(fields) < structure.NumFields() {
		rest := "int"
		if !types.Comparable(structure) {
			rest = "[]int"
		}
		fields = append(fields, "restOf"+name+" "+rest)
	}
	return "struct{" + strings.Join(fields, "; ") + "}"
}

// spell writes a type as the stub file must, unless a solution cannot name it.
func (s *stubs) spell(t types.Type) (string, bool) {
	qualified := types.TypeString(t, func(*types.Package) string { return "pkg" })
	if regexp.MustCompile(`pkg\.[a-z]`).MatchString(qualified) {
		return "", false
	}
	var used []string
	text := types.TypeString(t, func(other *types.Package) string {
		if other == s.pkg {
			return ""
		}
		used = append(used, other.Path())
		return other.Name()
	})
	if slices.ContainsFunc(used, func(path string) bool { return !stdlib.IsOffered(path) }) {
		return "", false
	}
	for _, path := range used {
		s.imports[path] = true
	}
	return text, true
}
