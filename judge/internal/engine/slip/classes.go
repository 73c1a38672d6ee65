package slip

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// This file has the slips in declaring structs and their methods.

// pythonClass shows the struct for a class, with the fields that its methods set.
func pythonClass(s *study) []fix {
	line := s.here()
	if line.at(0).text != "class" || line.at(1).tok != token.IDENT {
		return nil
	}
	name, declared := line[1].text, ""
	if _, exists := s.lookup(name, s.offset).(*types.TypeName); exists {
		return onlyWords(fmt.Sprintf("Go has no classes, and the type %s exists already. Remove this line, and declare each method by itself. The receiver takes the place of self:"+
			"\n\tfunc (%s *%[1]s) Method() {", name, receiverName(name)))
	}
	last, _ := s.blockAfter(s.problem.Line)
	for n := s.problem.Line; n <= last; n++ {
		for _, m := range s.matches("^self.NAME = X$", s.words.onLine(n)) {
			if field := "\n\t\t" + s.quote(m.holes["NAME"]) + " "; !strings.Contains(declared, field) {
				declared += field + s.spell(cmp.Or(s.literalType(m.holes["X"]), types.Type(types.Typ[types.Int])))
			}
		}
	}
	return onlyWords(fmt.Sprintf("Go has no classes. Declare a struct, with the types that you need, and then its methods outside it. The receiver takes the place of self:"+
		"\n\ttype %s struct {%s\n\t}\n\tfunc (%s *%[1]s) Method() {\n\t}", name, declared, receiverName(name)))
}

// structBody finds what belongs in a class, and not between the braces of a struct.
func structBody(s *study) []fix {
	line := s.here()
	before := s.words.before(line.at(0).start)
	open := lastOpen(before)
	if before.at(open-1).text != "struct" {
		return nil
	}
	switch name := before.at(open - 2).text; {
	case line[0].is("func def"):
		return onlyWords(fmt.Sprintf("A method is declared outside its struct, after the }, with its receiver before its name:\n\tfunc (%s *%s) %s() {", receiverName(name), name, line.at(1).text))
	case line.at(1).text == ":" && line.index("=") < 0:
		return change("No colon goes between a field and its type.", line.replace(line[0].text+" "+goType(strings.TrimSuffix(s.quote(line[2:]), ","))))
	case line.last().text == ",":
		return change("Each field has a line of its own, with no commas.", line.last().replace(""))
	case line.index("=") >= 0 || line.index(":=") >= 0:
		return onlyWords(fmt.Sprintf("A field has a name and a type, but no default value. Give values where you make one, as in %s{%s: …}.", name, line[0].text))
	}
	return nil
}

func receiverName(typeName string) string {
	return strings.ToLower(string([]rune(typeName + "x")[0]))
}

// swappedReceiver finds func (Ship s), which Go reads as a receiver named Ship.
func swappedReceiver(s *study) []fix {
	fn := around[*ast.FuncDecl](s, s.offset)
	if fn == nil || fn.Recv.NumFields() != 1 || len(fn.Recv.List[0].Names) != 1 {
		return nil
	}
	receiver := fn.Recv.List[0]
	if _, isType := s.pkg.Types.Scope().Lookup(receiver.Names[0].Name).(*types.TypeName); !isType {
		return nil
	}
	return change("A receiver's type comes after its name.", s.replace(receiver, s.source(receiver.Type)+" "+receiver.Names[0].Name))
}

// selfParameter makes a receiver of a first parameter that is called self.
func selfParameter(s *study) []fix {
	fn := around[*ast.FuncDecl](s, s.offset)
	if fn == nil {
		return nil
	}
	line := s.words.onLine(s.lineAt(fn))
	if fn.Recv != nil {
		if s.matches(") NAME(self ,|)", line) == nil {
			return nil
		}
		return onlyWords(fmt.Sprintf("The receiver, %s, takes the place of self. Remove self from the parameters, and use the receiver's name.", s.source(fn.Recv)))
	}
	if line.at(3).text != "self" || !line.at(4).is(", )") {
		return nil
	}
	rest := line[4]
	if rest.text == "," && len(line) > 5 {
		rest = line[5]
	}
	if owner := s.typeByMember("self"); owner != "" {
		return change("A method's self is its receiver, which comes before its name and has a type.", edit{line[1].start, rest.start, fmt.Sprintf("(self *%s) %s(", owner, fn.Name.Name)})
	}
	return nil
}

// typeByMember names the first type that has a member which follows a variable and a dot, from the error on, or is "".
func (s *study) typeByMember(variable string) string {
	if s.pkg == nil {
		return ""
	}
	rest, scope := s.words.from(s.lineStart(s.problem.Line)), s.pkg.Types.Scope()
	for i, w := range rest[:min(len(rest), 200)] {
		if w.text != variable || rest.at(i+1).text != "." {
			continue
		}
		for _, name := range scope.Names() {
			if t, ok := scope.Lookup(name).(*types.TypeName); ok && token.IsIdentifier(name) && !s.isOfTests(t) && slices.Contains(s.members(t.Type()), s.fieldNamed(t.Type(), rest.at(i+2).text)) {
				return name
			}
		}
	}
	return ""
}

// misplacedReceiver finds a method that is called as a function, or the reverse.
func misplacedReceiver(s *study) []fix {
	call := around[*ast.CallExpr](s, s.offset)
	if call == nil || !s.says("undefined") {
		return nil
	}
	var args []string
	for _, arg := range call.Args {
		args = append(args, s.source(arg))
	}
	switch callee := call.Fun.(type) {
	case *ast.Ident:
		if callee == s.unknown() && args != nil && slices.Contains(s.members(s.typeOf(call.Args[0])), callee.Name) {
			return guess(fmt.Sprintf("%s is a method, so %s comes before it, with a dot.", callee.Name, args[0]),
				s.replace(call, args[0]+"."+callee.Name+"("+strings.Join(args[1:], ", ")+")"))
		}
	case *ast.SelectorExpr:
		if _, ok := s.lookup(callee.Sel.Name, s.offset).(*types.Func); ok && callee.Sel.Pos() == s.pos(s.offset) {
			return guess(fmt.Sprintf("%s is a function, not a method, so %s is its argument.", callee.Sel.Name, s.source(callee.X)),
				s.replace(call, callee.Sel.Name+"("+strings.Join(append([]string{s.source(callee.X)}, args...), ", ")+")"))
		}
	}
	return nil
}

const notTuple = "A struct is not a tuple. Its fields come after a dot."

// unpacked finds a struct that is indexed, or assigned to several variables.
func unpacked(s *study) []fix {
	for _, m := range s.matches("STRUCT[DIGITS]", s.here()) {
		all := s.fieldsOf(s.quote(m.holes["STRUCT"]), s.typeOfWords(m.holes["STRUCT"]))
		if i, _ := strconv.Atoi(s.quote(m.holes["DIGITS"])); i < len(all) {
			return change(notTuple, m.replace(all[i]))
		}
	}
	for _, m := range s.matches("^NAME, ARGS :=|= STRUCT$", s.here()) {
		value := m.holes["STRUCT"]
		if all := s.fieldsOf(s.quote(value), s.typeOfWords(value)); s.says("assignment mismatch") && len(all) == 1+len(m.holes["ARGS"].split(",")) {
			return guess(notTuple, value.replace(strings.Join(all, ", ")))
		}
	}
	return nil
}

// unpackedInLoop finds "for kind, power in gems", where range would give an index.
func unpackedInLoop(s *study) []fix {
	for _, m := range s.matches("^for NAME, ARGS in LIST {", s.here()) {
		list := m.holes["LIST"]
		one := s.nameForOne(list.last().text)
		if all := s.fieldsOf(one, element(s.typeOfWords(list))); len(all) == 1+len(m.holes["ARGS"].split(",")) && !m.holes["NAME"][0].is("i _") {
			return change(rangeLoop+" "+notTuple, s.rewrite(m.words[0].start, m.last().end, fmt.Sprintf("for _, %s := range %s {\n\t%s, %s := %s",
				one, s.quote(list), s.quote(m.holes["NAME"]), s.quote(m.holes["ARGS"]), strings.Join(all, ", "))))
		}
	}
	return nil
}

// fieldsOf writes each field of a value.
func (s *study) fieldsOf(value string, t types.Type) (all []string) {
	if found := fields(t); found != nil {
		for field := range found.Fields() {
			all = append(all, value+"."+field.Name())
		}
	}
	return all
}
