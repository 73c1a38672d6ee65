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

// This file has the slips in writing slices, maps and structs.

// literals gives a type to Python's [...], {...} and (a, b).
func literals(s *study) []fix {
	line := s.here()
	for i, w := range line {
		at := len(s.words.before(w.start))
		end := s.words.closer(at)
		if w.nesting() <= 0 || end < 0 || line.at(i-1).endsOperand() || line.at(i-1).is("map func") {
			continue
		}
		literal, after := s.words[at:end+1], s.words.at(end+1)
		isType := after.line == literal.last().line && (after.endsOperand() && after.nesting() == 0 || after.is("[ * map struct func interface chan"))
		if w.text == "[" && !isType || w.text == "{" && w.start == s.offset || w.text == "(" && len(parts(literal)) > 1 && i > 0 {
			return s.typedLiteral(literal)
		}
	}
	return nil
}

// parts returns what is between a literal's commas.
func parts(literal words) []words { return literal[1 : len(literal)-1].split(",") }

func (s *study) typedLiteral(literal words) []fix {
	results := len(s.function(literal[0].start).results)
	if s.words.before(literal[0].start).last().text == "return" && s.words.onLine(literal.last().line).last() == literal.last() &&
		len(parts(literal)) > 1 && (results == len(parts(literal)) || results != 1 && literal[0].text == "(") {
		return change("Go has no tuples. Several results are separated by commas alone.", literal.replace(s.quote(literal[1:len(literal)-1])))
	}
	t := s.wanted(literal)
	if !isList(t) && !isDict(t) && !has[*types.Struct](t) && !has[*types.Array](t) {
		t = s.literalType(literal)
	}
	why := "A slice is written with the type of its elements, and curly brackets."
	switch {
	case t == nil && literal[0].text == "(":
		return onlyWords("Go has no tuples. Use separate variables, or declare a struct with a field for each part.")
	case t == nil && literal[0].text == "{":
		t, why = types.NewMap(types.Typ[types.String], types.Typ[types.Int]), "A map is written with the types of its keys and values. Change these to the ones that you need."
	case t == nil:
		t, why = types.NewSlice(types.Typ[types.Int]), why+" Change int to the type that you need."
	case isDict(t) && len(literal) > 2 && literal.index(":") < 0:
		why = goSet
	case isDict(t):
		why = "A map is written with the types of its keys and values."
	case has[*types.Struct](t):
		why = "A struct is written with its type's name, and curly brackets."
	case literal[0].text == "(":
		why = "Go has no tuples. Use an array, or a struct."
	}
	return change(why, literal.replace(s.spell(t)+s.body(literal, t)))
}

// body writes a literal in curly brackets, with those inside it.
func (s *study) body(literal words, t types.Type) string {
	var values []string
	for _, part := range parts(literal) {
		key, value := "", part
		if pair := part.split(":"); len(pair) == 2 {
			key, value = s.quote(pair[0])+": ", pair[1]
		}
		text := s.quote(value)
		switch {
		case isLiteral(value) && element(t) != nil:
			text = s.body(value, element(t))
		case isDict(t) && key == "":
			text += ": true"
		case has[*types.Struct](t) && key != "":
			key = s.fieldNamed(t, strings.Trim(key, `"': `)) + ": "
		}
		values = append(values, key+text)
	}
	if literal[0].line < literal.last().line {
		indent := "\n" + s.indent(literal[0].line)
		return "{" + indent + "\t" + strings.Join(values, ","+indent+"\t") + "," + indent + "}"
	}
	return "{" + strings.Join(values, ", ") + "}"
}

func isLiteral(ws words) bool {
	return ws.at(0).nesting() > 0 && ws.closer(0) == len(ws)-1 && (ws[0].text != "(" || len(parts(ws)) > 1)
}

// literalType works out a type from a literal's parts. It is nil if they do not tell.
func (s *study) literalType(literal words) types.Type {
	if !isLiteral(literal) {
		if t := s.typeOfWords(literal); t != nil {
			return types.Default(t)
		}
		return nil
	}
	var key, value types.Type
	for _, part := range parts(literal) {
		if pair := part.split(":"); len(pair) == 2 {
			key, part = cmp.Or(key, s.literalType(pair[0])), pair[1]
		}
		switch t := s.literalType(part); {
		case value == nil || isFloat(t) && isWhole(value):
			value = t
		case t != nil && literal[0].text == "(" && !types.Identical(t, value):
			return nil
		}
	}
	switch {
	case value == nil:
		return nil
	case key != nil:
		return types.NewMap(key, value)
	case literal[0].text == "{":
		return types.NewMap(value, types.Typ[types.Bool])
	case literal[0].text == "(":
		return types.NewArray(value, int64(len(parts(literal))))
	}
	return types.NewSlice(value)
}

// halfType finds a type that is not all there, as in map[string]{}, []{1} or var total.
func halfType(s *study) []fix {
	line := s.here()
	if len(line) == 2 && line[0].text == "var" {
		t := cmp.Or(s.typeFromUses(line[1]), types.Type(types.Typ[types.Int]))
		return change("A variable needs a type, or a first value.", insert(line[1].end, " "+s.spell(t)))
	}
	for _, start := range []string{"map {", "map[TYPE] {", "[] {"} {
		for _, m := range s.matches(start, line) {
			at := len(s.words.before(m.last().start))
			end := s.words.closer(at)
			if end < 0 {
				continue
			}
			literal := s.words[at : end+1]
			t := s.wanted(m.words)
			if each := item(s.literalType(literal)); t == nil && each != nil && m.words[0].text == "[" {
				t = types.NewSlice(each)
			}
			if t = cmp.Or(t, s.literalType(literal)); t != nil {
				return change("The type must say all that it holds.", m.words[:len(m.words)-1].replace(s.spell(t)))
			}
			return onlyWords("The type must say all that it holds, as in []int{} or map[string]int{}.")
		}
	}
	return nil
}

// placeholder finds a variable that starts as None or as infinity, which in Go must suit its later values.
func placeholder(s *study) []fix {
	line := s.here()
	if len(line) < 3 || !line[1].is(":= =") || line[1].text == "=" && s.lookup(line[0].text, line[0].start) != nil {
		return nil
	}
	switch value := strings.Trim(s.quote(line[2:]), "-"); strings.Replace(value, `"-`, `"`, 1) {
	case "None", "nil":
		if t := s.typeFromUses(line[0]); isKind(t, types.Int) && s.isComparedWithNone(line[0]) {
			return change("An int cannot be "+value+". Start with a number that cannot be a real one, such as -1 for an index, and compare with that.", line[1:].replace(":= -1"))
		} else if t != nil && !isKind(t, types.UntypedNil) {
			return change("A variable has one type for good, so it cannot start as "+value+". var gives it the type's zero value.", line.replace("var "+line[0].text+" "+s.spell(t)))
		}
	case `float("inf")`, "math.inf", "inf":
		if limit := "math.MaxInt"; isWhole(s.typeFromUses(line[0])) {
			if strings.Contains(s.quote(line), "-") {
				limit = "math.MinInt"
			}
			return change("An int has no infinity, but there is a largest int and a smallest.", line[1:].replace(":= "+limit))
		}
	}
	return nil
}

func (s *study) isComparedWithNone(name word) bool {
	rest := s.words.from(name.end)
	for i, w := range rest {
		if w.text == name.text && rest.at(i+1).is("== != is") && (rest.at(i+2).is("None nil") || rest.at(i+3).text == "None") {
			return true
		}
	}
	return false
}

func emptySet(s *study) []fix {
	for _, m := range s.matches("set()", s.here()) {
		key := cmp.Or(item(s.wanted(m.words)), types.Type(types.Typ[types.String]))
		return change(goSet, m.replace("map["+s.spell(key)+"]bool{}"))
	}
	return nil
}

// constructor finds a struct that is made with a call, or with = after its fields.
func constructor(s *study) []fix {
	line := s.here()
	for i, w := range line {
		name, _ := s.lookup(w.text, w.start).(*types.TypeName)
		end := line.closer(i + 1)
		if name == nil || !has[*types.Struct](name.Type()) || !line.at(i+1).is("( {") || end < 0 || line[0].text == "func" {
			continue
		}
		if _, compiles := s.eval(s.quote(line[i:end+1]), w.start); compiles {
			continue
		}
		var values []string
		why, renamed := "A struct is made with curly brackets, not with a call.", false
		for _, part := range parts(line[i+1 : end+1]) {
			value := s.quote(part)
			if part.at(1).is("= :") {
				value = s.fieldNamed(name.Type(), strings.Trim(part[0].text, `"`)) + ": " + s.quote(part[2:])
				renamed = renamed || !strings.HasPrefix(value, part[0].text+part[1].text)
			}
			values = append(values, value)
		}
		if line[i+1].text == "{" {
			if why = "Each value comes after its field's name and a colon. Capital letters count."; !renamed {
				return s.missingFields(name, line[i:end+1])
			}
		}
		return change(why, line[i+1:end+1].replace("{"+strings.Join(values, ", ")+"}"))
	}
	return nil
}

func (s *study) missingFields(name *types.TypeName, literal words) []fix {
	if !s.says("too few values", "too many values", "unknown field") {
		return nil
	}
	var all []string
	for field := range fields(name.Type()).Fields() {
		all = append(all, field.Name()+": "+s.zero(field.Type()))
	}
	return onlyWords(fmt.Sprintf("Give a value for every field in order, or name the ones that you set:\n\t%s{%s}", literal[0].text, strings.Join(all, ", ")))
}

// fieldNamed corrects the spelling of a field, if it can.
func (s *study) fieldNamed(t types.Type, name string) string {
	if names := s.members(t); !slices.Contains(names, name) {
		name = cmp.Or(misspelt(name, names), name)
	}
	return name
}

// typeAsValue finds a type that lacks the brackets which would make a value of it.
func typeAsValue(s *study) []fix {
	e, parent := s.culprit()
	if e == nil || !s.says("is not an expression") {
		return nil
	}
	t, _ := s.eval(s.source(e), s.offset)
	if isList(t.Type) || isDict(t.Type) || has[*types.Struct](t.Type) || has[*types.Array](t.Type) {
		return change(s.source(e)+" is only a type. Curly brackets after it make an empty value.", insert(s.offsetOf(e.End()), "{}"))
	}
	if _, ok := parent.(*ast.ReturnStmt); ok && isError(t.Type) {
		return change("error is only the name of a type. An error is made with errors.New, and a text that says what is wrong.", s.replace(e, `errors.New("what is wrong")`))
	}
	if assignment, ok := parent.(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE {
		return change(s.source(e)+" is only a type. To declare a variable by its type, use var.", s.replace(parent, "var "+s.source(assignment.Lhs[0])+" "+s.source(e)))
	}
	return nil
}
