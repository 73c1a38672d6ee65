package main

import (
	"bytes"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// nativeAlias is the name of the bound package in symbols.go.
const nativeAlias = "std"

// stubs collects the declarations and the bindings of one package.
type stubs struct {
	pkg             *types.Package
	offered         []string
	folder          *folder
	omitted         []string // the exported names that are neither bound nor its own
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

func (s *stubs) declareAll(std types.Importer) (err error) {
	if s.pkg, err = std.Import(s.folder.importPath); err != nil {
		return err
	}
	for _, name := range s.pkg.Scope().Names() {
		object := s.pkg.Scope().Lookup(name)
		if !object.Exported() || s.folder.own[name] {
			continue
		}
		before := s.decls.Len()
		if s.folder.binds(name) {
			if err := s.object(object); err != nil {
				return err
			}
		}
		if s.decls.Len() == before {
			s.omitted = append(s.omitted, name)
		}
	}
	for _, name := range s.folder.omit {
		if strings.Contains(name, ".") {
			s.omitted = append(s.omitted, name)
		}
	}
	return nil
}

// object declares a name, unless a solution cannot name its type.
func (s *stubs) object(object types.Object) error {
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		s.constant(object)
	case *types.Var:
		if named, ok := object.Type().(*types.Named); ok && named.Obj().Pkg() == s.pkg && !named.Obj().Exported() {
			s.unexported(object, named)
		} else if typ, ok := s.typeString(object.Type()); ok {
			s.declare(name, "&%s", "var "+name+" "+typ)
		}
	case *types.Func:
		if object.Signature().TypeParams() != nil {
			return genericError(object)
		}
		if signature, ok := s.typeString(object.Type()); ok {
			s.declare(name, "%s", "func "+name+strings.TrimPrefix(signature, "func"))
		}
	case *types.TypeName:
		return s.typeName(object)
	}
	return nil
}

// unexported declares a variable such as binary.BigEndian, along with its type, of which only the methods are known.
func (s *stubs) unexported(v *types.Var, named *types.Named) {
	name := named.Obj().Name()
	s.declare(v.Name(), "&%s", "var "+v.Name()+" "+name)
	fmt.Fprintf(&s.decls, "type %s struct{ restOf%s int }\n", name, v.Name())
	fmt.Fprintf(&s.bindings, "case %q:\nreturn &%s.%s\n", name, nativeAlias, v.Name())
	for selection := range types.NewMethodSet(named).Methods() {
		if signature, ok := s.typeString(selection.Type()); ok && selection.Obj().Exported() {
			fmt.Fprintf(&s.decls, "func (%s) %s%s\n", name, selection.Obj().Name(), strings.TrimPrefix(signature, "func"))
		}
	}
}

func (s *stubs) typeName(name *types.TypeName) error {
	named, ok := name.Type().(*types.Named)
	switch {
	case !ok: // an alias
		if typ, ok := s.typeString(types.Unalias(name.Type())); ok {
			fmt.Fprintf(&s.decls, "type %s = %s\n", name.Name(), typ)
		}
	case named.TypeParams() != nil:
		return genericError(name)
	default:
		s.named(named)
	}
	return nil
}

func genericError(object types.Object) error {
	return fmt.Errorf("%s.%s is generic, so it cannot be bound: write it in _own.go", object.Pkg().Path(), object.Name())
}

// declare adds a declaration, and binds its name by the given pattern.
func (s *stubs) declare(name, pattern, decl string) {
	fmt.Fprintln(&s.decls, decl)
	fmt.Fprintf(&s.bindings, "case %q:\nreturn "+pattern+"\n", name, nativeAlias+"."+name)
}

func (s *stubs) constant(c *types.Const) {
	literal := c.Val().ExactString()
	switch c.Type() {
	case types.Typ[types.UntypedRune]:
		literal = `'\x00' + ` + literal
	case types.Typ[types.UntypedFloat]:
		literal = constant.Num(c.Val()).ExactString() + ".0 / " + constant.Denom(c.Val()).ExactString() + ".0"
	}
	typ, _ := s.typeString(c.Type())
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
	} else if underlying, _ = s.typeString(named.Underlying()); underlying == "" {
		return
	}
	s.declare(name, "(*%s)(nil)", "type "+name+" "+underlying)
	for method := range named.Methods() {
		if !s.folder.bindsMember(name, method.Name()) && !s.seals(method) {
			continue
		}
		receiver, _ := s.typeString(method.Signature().Recv().Type())
		if signature, ok := s.typeString(method.Type()); ok {
			fmt.Fprintf(&s.decls, "func (%s) %s%s\n", receiver, method.Name(), strings.TrimPrefix(signature, "func"))
		}
	}
}

// seals reports whether a method is an unexported one that an exported interface asks for, as ast.Expr does.
func (s *stubs) seals(method *types.Func) bool {
	return !method.Exported() && slices.ContainsFunc(s.pkg.Scope().Names(), func(name string) bool {
		iface, ok := s.pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface)
		return ok && token.IsExported(name) && !s.folder.own[name] && s.folder.binds(name) &&
			slices.ContainsFunc(slices.Collect(iface.Methods()), func(wanted *types.Func) bool { return wanted.Name() == method.Name() })
	})
}

// structure writes the exported fields. One field stands for all the others,
// and keeps the type distinct and as comparable as it really is.
func (s *stubs) structure(name string, structure *types.Struct) string {
	var fields []string
	for field := range structure.Fields() {
		if !s.folder.bindsMember(name, field.Name()) {
			continue
		}
		if typ, ok := s.typeString(field.Type()); ok && field.Embedded() {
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

var unexported = regexp.MustCompile(`pkg\.[a-z]`)

// typeString writes a type as the stub file must, unless a solution cannot name it.
func (s *stubs) typeString(t types.Type) (string, bool) {
	qualified := types.TypeString(t, func(*types.Package) string { return "pkg" })
	if unexported.MatchString(qualified) {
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
	// The offered reflect has types of its own, and Go's would open the judge to a program.
	if slices.ContainsFunc(used, func(path string) bool { return path == "reflect" || !slices.Contains(s.offered, path) }) {
		return "", false
	}
	for _, path := range used {
		s.imports[path] = true
	}
	return text, true
}
