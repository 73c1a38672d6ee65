package slip

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// This file has the slips in declaring functions, and in passing arguments.

// wantedAt returns what the level expects of the declared function around an offset, or nil.
func (s *study) wantedAt(offset int) *types.Func {
	if fn := around[*ast.FuncDecl](s, offset); fn != nil && fn.Recv == nil {
		return s.pkg.Wanted(fn.Name.Name)
	}
	return nil
}

// changedHeader finds an error in a function whose first line is not the level's. Any other advice would go by the wrong types.
func changedHeader(s *study) []fix {
	wanted, fn := s.wantedAt(s.offset), around[*ast.FuncDecl](s, s.offset)
	if wanted == nil || fn.Body == nil || s.pkg.Info.TypeOf(fn.Name) == nil || types.Identical(s.pkg.Info.TypeOf(fn.Name), wanted.Type()) {
		return nil
	}
	header := s.words.from(s.offsetOf(fn.Type.Params.Pos())).before(s.offsetOf(fn.Type.End()))
	if header.closer(0) < 0 {
		return nil
	}
	return change("The level sets the types in the first line of "+fn.Name.Name+".", header.replace(s.signature(wanted.Signature(), parts(header[:header.closer(0)+1]))))
}

func nestedFunction(s *study) []fix {
	line := s.here()
	if line.at(0).text != "func" || line.at(1).tok != token.IDENT || !s.says("expected '('") || s.function(line[0].start).body == nil || s.openBraces() != 0 {
		return nil
	}
	name := line[1].text
	why := fmt.Sprintf("A function with a name cannot be declared inside another. Move %s out, or keep it in a variable.", name)
	last, _ := s.blockAfter(s.problem.Line)
	if s.words.from(line[1].end).before(s.lineEnd(last)).index(name) < 0 || line.last().text != "{" {
		return change(why, line[:2].replace(name+" := func"))
	}
	return change(why+" To call itself, it must be declared first.", s.rewrite(line[0].start, line[1].end, "var "+name+" func"+s.quote(line[2:len(line)-1])+"\n"+name+" = func"))
}

// header rewrites the first line of a function that is written as in Python, JavaScript, Java or C.
func header(s *study) []fix {
	line := s.here()
	open := line.index("(")
	end := line.closer(max(open, 0))
	if open < 2 || end < 0 || line[open-1].tok != token.IDENT || line[0].tok.IsKeyword() && line[0].text != "func" {
		return nil
	}
	isTop := len(s.path(line[0].start)) < 3 && s.indent(s.problem.Line) == "" && line.last().text == "{" && line.index("=") < 0
	if !line[0].is("def function func") && !isTop || line[0].text == "func" && open > 2 {
		return nil
	}
	return s.typedHeader(match{words: line[:end+1], holes: map[string]words{"NAME": line[open-1 : open], "ARGS": line[open+1 : end]}})
}

// untypedHeader is header for func f(a, b) and func f(int n), which can be parsed.
func untypedHeader(s *study) []fix {
	for _, m := range s.matches("^func NAME(ARGS)", s.here()) {
		for _, part := range m.holes["ARGS"].split(",") {
			if part.last().start == s.offset && s.says("undefined", "is not a type") && (len(part) == 1 || types.Universe.Lookup(part[len(part)-2].text) != nil) {
				return s.typedHeader(m)
			}
		}
	}
	return nil
}

func (s *study) typedHeader(m match) []fix {
	line, name := s.here(), m.holes["NAME"][0].text
	params, receiver := m.holes["ARGS"].split(","), ""
	if m.holes["ARGS"].at(0).text == "self" {
		params, receiver = params[1:], "(self *"+cmp.Or(s.typeByMember("self"), "Thing")+") "
	}
	if line.last().text != "{" {
		return nil
	}
	why := "A function begins with func. Each parameter has its type after it, and the result's type comes last."
	if receiver != "" {
		why = "A method is declared outside its type. Its self is its receiver, which comes before its name. Each parameter has its type after it."
	}
	if s.pkg != nil && s.pkg.Wanted(name) != nil {
		return change(why, line.replace("func "+name+s.signature(s.pkg.Wanted(name).Signature(), m.holes["ARGS"].split(","))+" {"))
	}
	var list []string
	guessed, args := false, s.argumentsTo(name)
	for i, param := range params {
		written, value := param, words(nil)
		if at := param.index("="); at >= 0 {
			written, value = param[:at], param[at+1:]
			why = "Go has no default values, so every call passes every argument. A parameter has its type after it."
		} else if i < len(args) {
			value = args[i]
		}
		if len(written) == 0 {
			return nil
		}
		typ := s.writtenType(written)
		if t := s.literalType(value); typ == "" && t != nil {
			typ = s.spell(t)
		}
		guessed = guessed || typ == ""
		list = append(list, parameterName(written)+" "+cmp.Or(typ, "int"))
	}
	rest := line[len(m.words) : len(line)-1]
	for rest.at(0).is("- > :") {
		rest = rest[1:]
	}
	result := goType(s.quote(rest))
	if len(rest.split(",")) > 1 {
		result, why = "("+result+")", "Several results go between round brackets."
	}
	if len(rest) == 0 {
		result = s.returnedType("func(" + strings.Join(append(list, strings.Trim(receiver, "() ")), ", ") + ")")
	}
	if guessed {
		why += " Change int to the type that you need."
	}
	return change(why, line.replace(strings.TrimSpace("func "+receiver+name+"("+strings.Join(list, ", ")+") "+result)+" {"))
}

// literalHeader gives a function literal the types that its place needs.
func literalHeader(s *study) []fix {
	literal := around[*ast.FuncLit](s, s.offset)
	if literal == nil || s.pos(s.offset) > literal.Type.End() {
		return nil
	}
	header := s.words.from(s.offsetOf(literal.Pos())).before(s.offsetOf(literal.Type.End()))
	wanted, ok := underlying[*types.Signature](s.wanted(header))
	if !ok {
		return nil
	}
	right := "func" + s.signature(wanted, parts(header[1:header.closer(1)+1]))
	return []fix{{why: "A function with no name has types too, and here they must be these.", edits: []edit{header.replace(right)},
		alone: "A function with no name has types too. Here it must begin with " + right + " {"}}
}

// signature writes parameters and results, with the student's names if there are as many of them.
func (s *study) signature(signature *types.Signature, written []words) string {
	var list []string
	for i, param := range slices.Collect(signature.Params().Variables()) {
		name := cmp.Or(param.Name(), "_")
		if len(written) == signature.Params().Len() {
			name = parameterName(written[i])
		}
		list = append(list, name+" "+s.spell(param.Type()))
	}
	return "(" + strings.Join(list, ", ") + ")" + strings.TrimPrefix(s.spell(types.NewSignatureType(nil, nil, nil, nil, signature.Results(), false)), "func()")
}

func parameterName(param words) string {
	if len(param) > 1 && param.at(1).text != ":" && (param[0].is("* [") || types.Universe.Lookup(param[0].text) != nil) {
		return param.last().text
	}
	return param.at(0).text
}

// writtenType returns the type in "n: int", "n int" or "int n", or "".
func (s *study) writtenType(param words) string {
	switch {
	case param[0].text == "*":
		return "...int"
	case param.at(1).text == ":":
		return goType(s.quote(param[2:]))
	case parameterName(param) != param[0].text:
		return goType(s.quote(param[:len(param)-1]))
	}
	return goType(s.quote(param[1:]))
}

// goType translates a type annotation.
func goType(python string) string {
	outer, inner, _ := strings.Cut(strings.TrimSuffix(python, "]"), "[")
	if each, isArray := strings.CutSuffix(python, "[]"); isArray {
		return "[]" + goType(each)
	}
	switch strings.ToLower(outer) {
	case "tuple":
		var all []string
		for part := range strings.SplitSeq(inner, ",") {
			all = append(all, goType(strings.TrimSpace(part)))
		}
		return "(" + strings.Join(all, ", ") + ")"
	case "str":
		return "string"
	case "float":
		return "float64"
	case "none":
		return ""
	case "list":
		return "[]" + cmp.Or(goType(inner), "int")
	case "dict":
		key, value, _ := strings.Cut(inner, ",")
		return "map[" + cmp.Or(goType(key), "string") + "]" + cmp.Or(goType(strings.TrimSpace(value)), "int")
	}
	return python
}

// argumentsTo returns the arguments of the first call of a function.
func (s *study) argumentsTo(name string) []words {
	for i, w := range s.words {
		if end := i + 1; w.text == name && w.line != s.problem.Line && s.words.at(end).text == "(" && s.words.closer(end) > 0 {
			if last, _ := s.blockAfter(s.problem.Line); w.line < s.problem.Line || w.line > last {
				return parts(s.words[end : s.words.closer(end)+1])
			}
		}
	}
	return nil
}

// returnedType guesses the result of the function that begins on the line of the error. It is "" for none.
func (s *study) returnedType(signature string) (found string) {
	last, _ := s.blockAfter(s.problem.Line)
	for n := s.problem.Line + 1; n <= last; n++ {
		if line := s.words.onLine(n); len(line) > 1 && line[0].text == "return" {
			if typ := s.typeIn(signature, line[1:]); typ != "" {
				return typ
			}
			found = "int"
		}
	}
	return found
}

// typeIn finds the type of an expression that may use the parameters of a signature, by trying the usual ones.
func (s *study) typeIn(signature string, value words) string {
	if value[0].is("True False not") {
		return "bool"
	}
	for _, typ := range []string{"int", "bool", "string", "float64", "[]int", "[]string"} {
		if _, ok := s.eval(signature+" "+typ+" { return "+s.quote(value)+" }", s.offset); ok {
			return typ
		}
	}
	return ""
}

func lambda(s *study) []fix {
	const why = "Go's lambda is a func with no name, and with types."
	found := s.matches("lambda ARGS: X", s.here())
	if found == nil {
		return nil
	}
	m := found[0]
	wanted, _ := underlying[*types.Signature](s.wanted(m.words))
	args := s.argumentsTo(s.here()[0].text)
	var list []string
	for i, name := range m.holes["ARGS"].split(",") {
		var t types.Type
		if wanted != nil && i < wanted.Params().Len() {
			t = wanted.Params().At(i).Type()
		} else if i < len(args) {
			t = s.literalType(args[i])
		}
		list = append(list, s.quote(name)+" "+s.spell(cmp.Or(t, types.Type(types.Typ[types.Int]))))
	}
	signature := "func(" + strings.Join(list, ", ") + ")"
	return change(why, m.replace(signature+" "+cmp.Or(s.typeIn(signature, m.holes["X"]), "int")+" { return "+s.quote(m.holes["X"])+" }"))
}

// keywordArguments puts the arguments of f(b=2, a=1) in order.
func keywordArguments(s *study) []fix {
	const why = "Go has no keyword arguments. Pass the values in the order of the parameters."
	line := s.here()
	for i, w := range line {
		open := lastOpen(line[:i])
		if w.text != "=" || open < 0 || line[open].text != "(" || line.closer(open) < 0 || line[0].is("func for if") && !line.at(open-1).endsOperand() {
			continue
		}
		signature, ok := underlying[*types.Signature](s.typeOfWords(lastOperand(line[:open])))
		if !ok {
			return onlyWords(why)
		}
		call := line[open : line.closer(open)+1]
		values := make([]string, len(parts(call)))
		for at, arg := range parts(call) {
			if arg.at(1).text == "=" {
				at = slices.IndexFunc(slices.Collect(signature.Params().Variables()), func(v *types.Var) bool { return v.Name() == arg[0].text })
				arg = arg[2:]
			}
			if at < 0 || at >= len(values) {
				return onlyWords(why)
			}
			values[at] = s.quote(arg)
		}
		return change(why, call.replace("("+strings.Join(values, ", ")+")"))
	}
	return nil
}

func argumentCount(s *study) []fix {
	call := around[*ast.CallExpr](s, s.offset)
	if call == nil || !s.says("not enough arguments in call") {
		return nil
	}
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && s.pkg.Info.Types[selector.X].IsType() {
		return s.typeAsOwner(selector, s.pkg.Info.TypeOf(selector.X))
	}
	signature, ok := underlying[*types.Signature](s.typeOf(call.Fun))
	if ok && types.Identical(signature, cmp.Or(s.wanted(s.words.from(s.offsetOf(call.Pos()))[:1]), types.Type(types.Typ[types.Invalid]))) {
		return change(uncalled, s.replace(call, s.source(call.Fun)))
	}
	if !ok || len(call.Args) >= signature.Params().Len() {
		return nil
	}
	next := signature.Params().At(len(call.Args))
	return onlyWords(fmt.Sprintf("A call must pass one argument for each parameter, as Go has no default values. %s also needs %s, which is %s.",
		s.source(call.Fun), cmp.Or(next.Name(), "another"), s.a(next.Type())))
}

func raise(s *study) []fix {
	found := s.matches("^raise|throw ARGS$", s.here())
	if found == nil {
		return nil
	}
	line := found[0].words
	message := `"` + cmp.Or(line.at(1).text, "failed") + `"`
	if open := line.index("("); open >= 0 && line.closer(open) > open+1 {
		message = s.quote(line[open+1 : line.closer(open)])
	}
	results, failure := s.function(line[0].start).results, "errors.New("+message+")"
	if isError(s.typeOfWords(line[1:])) || len(line) == 2 && line[1].is("err e") {
		failure, message = s.quote(line[1:]), s.quote(line[1:])
	}
	if n := len(results); n > 0 && isError(results[n-1]) {
		return change("Go has no raise. A function that fails returns an error.",
			line.replace("return "+strings.Join(append(s.zeros(results[:n-1]), failure), ", ")))
	}
	return change("Go has no raise. A function that can fail has an error as its last result. For what should never happen, there is panic.", line.replace("panic("+message+")"))
}
