package slip

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A rule fixes a slip that fits on one line. Its pattern must match nothing that is right in Go.
//
// In write and why, a hole stands for what it has matched. After its name, _TYPE is its
// type, _ELEM that of its elements, _ZERO its zero value, _ONE a name for one of its
// elements, _FIELD its first field that is a number, _RECEIVER a name for a receiver of it and _BARE its text without quotes.
// _OFa is the hole with a in place of NAME, and NEW_x is a name like x that is not in use.
// In write, whatever comes before "=>" goes on lines of its own, before the slip's line.
// A rule with nothing to write gives only words, and one that writes remove takes the slip away.
type rule struct{ pattern, write, why string }

const remove = "-"

func allRules() []rule {
	return slices.Concat(foreignRules, loopRules, statementRules, comprehensionRules, pointerRules, operatorRules, indexRules, builtinRules, methodRules, libraryRules)
}

// byRules proposes the fixes of all the tables. The parser's place for an error is
// rough, but a type error must lie within the slip, unless it is about both sides of an operator.
func (s *study) byRules() (fixes []fix) {
	var beside []fix
	line, rules := s.here(), allRules()
	if s.words.index(`"testing"`) >= 0 {
		rules = slices.Concat(testRules, rules)
	}
	for _, r := range rules {
		for _, m := range s.matches(r.pattern, line) {
			holdsError := s.isSyntax() || m.words[0].start <= s.offset && s.offset <= m.last().end
			if !holdsError && (r.write == "" || !s.says("mismatched types")) || s.isMeant(r, m) {
				continue
			}
			if holdsError {
				fixes = append(fixes, s.fill(r, m)...)
				break
			}
			for _, f := range s.fill(r, m) {
				beside = append(beside, guess(f.why, f.edits...)...)
			}
		}
	}
	return append(fixes, beside...)
}

// isMeant reports whether a match is good Go after all, or a call of the student's own function.
func (s *study) isMeant(r rule, m match) bool {
	p := compile(r.pattern)
	if object := s.lookup(m.words[0].text, m.words[0].start); hole(p.parts[0]) == "" && object != nil && object.Pkg() != nil {
		if _, isPackage := object.(*types.PkgName); !isPackage && (m.at(1).text != "(" || has[*types.Signature](object.Type())) {
			return true
		}
	}
	_, compiles := s.eval(s.quote(m.words), m.words[0].start)
	return compiles && !p.atStart
}

func (s *study) fill(r rule, m match) []fix {
	why := s.fillWords(r.why, m)
	if r.write == "" {
		return onlyWords(why)
	}
	if r.write == remove {
		return silently(why, m.replace(""))
	}
	first, write, hoists := strings.Cut(r.write, "=>")
	if !hoists {
		write = first
	}
	write = strings.TrimSpace(s.fillGo(write, m))
	if write == s.quote(m.words) {
		return nil
	}
	e := s.rewrite(m.words[0].start, m.last().end, enclosed(write, m.before, m.after))
	if !hoists {
		return change(why, e)
	}
	if line := s.here(); line[0].is("} case") || line[0].text == "for" && line.index("range") < 0 {
		return nil // the statements would not run each time that the expression does
	}
	return change(why, s.preceded(e, strings.TrimSpace(s.fillGo(first, m))))
}

func (s *study) fillGo(template string, m match) string {
	parts := tokenise(template)
	for i, part := range slices.Backward(parts) {
		if text, ok := s.meaning(part.text, m); ok {
			before, after := parts.at(i-1), parts.at(i+1)
			if after.line != part.line {
				after = word{}
			}
			if ws := tokenise(text); before.is("( ,") && after.is(") ,") && ws.at(0).text == "(" && ws.closer(0) == len(ws)-1 && !isLiteral(ws) {
				text = text[1 : len(text)-1]
			}
			template = template[:part.start] + enclosed(text, before, after) + template[part.end:]
		}
	}
	return template
}

func (s *study) fillWords(template string, m match) string {
	var text strings.Builder
	for template != "" {
		end := strings.IndexFunc(template+" ", func(r rune) bool { return !token.IsIdentifier("_" + string(r)) })
		part := template[:max(end, 1)]
		filled, _ := s.meaning(part, m)
		text.WriteString(cmp.Or(filled, part))
		template = template[len(part):]
	}
	return text.String()
}

// meaning returns what a word of a template stands for, if it is not just itself.
func (s *study) meaning(part string, m match) (string, bool) {
	name, aspect, _ := strings.Cut(part, "_")
	if name == "NEW" {
		return s.fresh(aspect), true
	}
	run, ok := m.holes[name]
	if !ok {
		return "", false
	}
	switch aspect {
	case "TYPE":
		return s.spell(s.typeInMatch(run, m)), true
	case "ELEM":
		return s.spell(cmp.Or(item(s.typeOfWords(run)), types.Type(types.Typ[types.Int]))), true
	case "ZERO":
		return s.zero(s.typeInMatch(run, m)), true
	case "ONE":
		return s.nameForOne(run.last().text), true
	case "FIELD":
		return cmp.Or(numberField(s.typeOfWords(run)), "Field"), true
	case "RECEIVER":
		return receiverName(run.last().text), true
	case "BARE":
		return strings.Trim(s.quote(run), "\"`"), true
	}
	if other, ok := strings.CutPrefix(aspect, "OF"); ok {
		return s.substitute(run, s.quote(m.holes["NAME"]), other), true
	}
	return s.quote(run), true
}

// typeInMatch is the type of a hole, which may use the variable NAME of a comprehension over Y. Its last guess is int.
func (s *study) typeInMatch(run words, m match) types.Type {
	t := s.typeOfWords(run)
	if name, over := m.holes["NAME"], m.holes["Y"]; t == nil && name != nil {
		each := cmp.Or(item(s.typeOfWords(over)), types.Type(types.Typ[types.Int]))
		t = s.typeAt(s.substitute(run, name[0].text, "(*new("+s.spell(each)+"))"), run[0].start)
	}
	if t == nil && (run[0].is("str chr f") || run.at(len(run)-3).is("upper lower strip title capitalize") || m.before.text == "(" && s.here().index("join") >= 0) {
		t = types.Typ[types.String]
	}
	if t == nil {
		t = element(s.wanted(m.words))
	}
	return cmp.Or(t, types.Type(types.Typ[types.Int]))
}

// substitute quotes some words, with other text in place of a name.
func (s *study) substitute(ws words, name, text string) string {
	quoted := s.quote(ws)
	for i, w := range slices.Backward(ws) {
		if w.text == name && ws.at(i-1).text != "." {
			quoted = quoted[:w.start-ws[0].start] + text + quoted[w.end-ws[0].start:]
		}
	}
	return quoted
}

// nameForOne makes "gem" of "gems".
func (s *study) nameForOne(plural string) string {
	one, ok := strings.CutSuffix(strings.ToLower(plural), "s")
	if !ok || !token.IsIdentifier(one) || strings.HasSuffix(one, "ie") || s.lookup(one, s.offset) != nil || s.here().index(one) >= 0 {
		return s.fresh("x")
	}
	return one
}
