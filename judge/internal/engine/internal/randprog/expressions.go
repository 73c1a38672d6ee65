package randprog

import (
	"slices"
	"strings"
)

// forms are Go with holes. «T» is any expression of type T, ‹T› a variable, and
// in forms that serve several types § is the type itself.
var forms = map[string][]string{
	"int": {
		"len(«string»)", "len(«[]int»)", "len(«map[int]int»)", "«map[int]int»[«int»%4]", "«[]int»[0]", "«[2]int»[«int»&1]",
		"«P».X", "«*P».A[«int»&1]", "(*«*int»)", "«E».Size()", "«Sizer».Size()", "«func(int) int»(«int»)", "«*L».V",
		"poke(«int»%5)", "len(fmt.Sprint(«int», «bool»))", "‹*P›.Grow(«int»%3)", "‹E›.Grow(1)", "copy(‹[]int›, «[]int»)",
	},
	"uint8":   {"«P».B", `(«string» + "z")[0]`},
	"bool":    {"(«int» < «int»)", "(«uint64» >= «uint64»)", "(«float64» > «float64»)", "(«string» <= «string»)", "(«bool» && «bool»)", "(«bool» || «bool»)", "!«bool»", "(«[2]int» == «[2]int»)", "(«*P» != «*P»)", "(«*L».Next == nil)", "(«any» == any(«int8»))"},
	"float64": {"float64(«int32»)", "float64(«float32»)", "float64(«float64» * «float64»)", "(«float64» - «float64»)", "(«float64» / 3)", "(-«float64»)", "max(«float64», «float64»)", "float64(«uint64»)"},
	"float32": {"float32(«int64»)", "float32(«float64»)", "(«float32» + «float32»)", "(«float32» / «float32»)"},
	"string":  {"short(«string» + «string»)", "string(rune(«uint8»))", "short(fmt.Sprint(«N», «bool»))", "«E».Tag", "string([]rune(«string»))", `(«string» + "ab")[1:]`},
	// The capacity after append may depend on escape analysis, so it is always cut off.
	"[]int":         {"[]int{«int», «int»}", "«P».S", "«*P».S", "‹[2]int›[:]", "«[]int»[:1]", "append(«[]int»[:1:1], «int»)[:2:2]", "append(«[]int»[:0], «int»)", "make([]int, 1+at(«int», 3))"},
	"[2]int":        {"[2]int{«int», «int»}", "«P».A", "[2]int{1: «int»}"},
	"map[int]int":   {"map[int]int{«int» % 4: 1}"},
	"P":             {"P{X: «int», S: «[]int»}", "(*«*P»)", "«E».P", "P{«int», «uint8», «[2]int», «[]int»}"},
	"*P":            {"(&‹P›)", "(&‹E›.P)", "(&P{A: «[2]int», S: «[]int»})"},
	"*int":          {"(&‹int›)", "(&«[]int»[0])", "(&«*P».X)", "(&‹[2]int›[1])", "(&«*L».V)", "new(«int»)"},
	"E":             {"E{«P», «string»}"},
	"*L":            {"(&L{«int», «*L»})"},
	"func(int) int": {"(func(n int) int { ‹int› += n; return ‹int› })", "«*P».Grow", "(func(n int) int { return n * int(‹int8›) })"},
	"Sizer":         {"Sizer(«N»)", "Sizer(«P»)", "Sizer(«*P»)", "Sizer(«E»)"},
	"any":           {"any(«int»)", "any(«int8»)", "any(«string»)", "any(«N»)", "any(«[2]int»)", "any(«Sizer»)"},
}

var integerForms = []string{
	"(«§» + «§»)", "(«§» - «§»)", "(«§» * «§»)", "(«§» / («§» | 1))", "(«§» % («§» | 1))", "(«§» ^ «§»)", "(«§» &^ «§»)", "(«§» & «§»)",
	"(«§» << («uint8» % 70))", "(«§» >> («int» & 63))", "(-«§»)", "(^«§»)", "(«§» + 100)", "(«§» * 3)", "(«§» / 7)", "min(«§», «§»)", "max(«§», 5, «§»)",
	"§(«int»)", "§(«int8»)", "§(«uint8»)", "§(«uint32»)", "§(«int64»)", "§(«uint64»)",
}

func (g *generator) expr(t string, depth int) string {
	if depth <= 0 || g.IntN(5) == 0 {
		return g.variable(t)
	}
	if g.IntN(12) == 0 {
		return "id(" + g.expr(t, depth-1) + ")"
	}
	choices := forms[t]
	if slices.Contains(integers, t) && (choices == nil || g.IntN(2) == 0) {
		choices = integerForms
	}
	form := g.pick(choices...)
	if strings.Contains(form, "poke") && !g.canPoke {
		return g.variable(t)
	}
	return g.fill(strings.ReplaceAll(form, "§", t), depth-1)
}

// fill closes the holes of a form.
func (g *generator) fill(form string, depth int) string {
	var text strings.Builder
	for {
		at := strings.IndexAny(form, "«‹")
		if at < 0 {
			return text.String() + form
		}
		text.WriteString(form[:at])
		var t string
		if rest, ok := strings.CutPrefix(form[at:], "«"); ok {
			t, form, _ = strings.Cut(rest, "»")
			text.WriteString(g.expr(t, depth))
		} else {
			t, form, _ = strings.Cut(strings.TrimPrefix(form[at:], "‹"), "›")
			text.WriteString(g.variable(t))
		}
	}
}
