package randprog

import (
	"maps"
	"strings"
)

var simpleStatements = []string{
	"‹int›++", "‹uint8›--", "‹int› += «int»", "‹int8› *= «int8»", "‹uint32› <<= «uint8» % 40", "‹float64› += «float64»",
	"‹[]int›[0] = «int»", "‹[2]int›[«int»&1] -= «int»", "‹map[int]int›[«int»%4] += «int»", "delete(‹map[int]int›, «int»%4)",
	"‹P›.A[1] = «int»", "‹*P›.S = «[]int»", "‹*P›.B++", "*‹*int› = «int»", "*‹*P› = «P»", "‹E›.A = «[2]int»", "‹*L›.Next = «*L»",
	"‹int›, ‹bool› = ‹map[int]int›[«int»%4]", "‹N›, ‹bool› = ‹Sizer›.(N)", "‹string›, _ = ‹any›.(string)",
	"‹[]int›[0], ‹[2]int›[1] = ‹[2]int›[1], ‹[]int›[0]", "clear(‹[]int›)",
	"if l := ‹*L›.Next; l != nil { ‹*L› = l }",
	"for k, v := range ‹map[int]int› { ‹uint64› += uint64(k * v) }",
	`fmt.Printf("%+v %x %5.2f %T %q\n", «P», «uint32», «float32», «Sizer», «string»)`,
}

// riskyStatements may panic.
var riskyStatements = []string{
	"‹int› = ‹[]int›[‹int›%5]", "‹int8› = ‹int8› / (‹int8› & 1)", "‹int› = ‹any›.(int)", "‹int› = ‹*L›.Next.V",
	"_ = ‹string›[:‹uint8›%8]", "‹int› = 1 << (‹int8› % 4)", "if ‹bool› { panic(‹N›) }",
}

func (g *generator) statement(depth int) {
	t := g.pick(allTypes...)
	switch choice := g.IntN(20); {
	case choice < 4:
		g.line("%s = %s", g.variable(t), g.expr(t, 3))
	case choice < 5:
		a, b := g.variable(t), g.variable(t)
		g.line(g.pick("%s, %s = %[2]s, %[1]s", "%s, %s = swap(%[1]s, %[2]s)"), a, b)
	case choice < 6:
		g.declare(t, g.expr(t, 2))
	case choice < 8:
		g.line("fmt.Println(%s)", shown(t, g.variable(t)))
	case choice < 9 && len(g.loops) > 0:
		g.line("if %s { %s %s }", g.expr("bool", 1), g.pick("break", "continue"), g.pick(g.loops...))
	case choice < 10 && g.recovers:
		g.line("func() { defer func() { fmt.Println(recover()) }(); %s }()", g.fill(g.pick(riskyStatements...), 0))
	case choice < 15 || depth == 0:
		g.line("%s", g.fill(g.pick(simpleStatements...), 2))
	default:
		g.compound(depth - 1)
	}
}

// block emits a few statements in a scope with some extra variables, given as type and name.
func (g *generator) block(depth int, extra ...string) {
	outer := maps.Clone(g.variables)
	for i := 0; i < len(extra); i += 2 {
		g.declare(extra[i], extra[i+1])
	}
	for range 1 + g.IntN(3) {
		g.statement(depth)
	}
	g.variables = outer
}

func (g *generator) compound(depth int) {
	switch g.IntN(6) {
	case 0:
		g.line("if (%s) {", g.expr("bool", 2))
		g.block(depth)
		g.line("} else {")
		g.block(depth)
	case 1:
		g.line("switch (%s) & 3 {\ncase 0:", g.expr("int", 2))
		g.block(depth)
		g.line("%s\ndefault:", g.pick("fallthrough", ""))
		g.block(depth)
		g.line("case 1, (%s):", g.variable("int"))
		g.block(depth)
	case 2:
		g.line("switch x := (%s).(type) {", g.expr("any", 1))
		for _, t := range []string{"int", "N", "P", "Sizer"} {
			g.line("case %s:", t)
			g.block(depth, t, "x")
		}
	case 3:
		loops := g.loops
		g.loops = nil
		g.line("func() {\ndefer func(n int) { fmt.Println(n, %s) }(%s)", g.variable("P"), g.expr("int", 1))
		g.block(depth)
		g.loops = loops
		g.line("}()")
		return
	default:
		g.loop(depth)
	}
	g.line("}")
}

func (g *generator) loop(depth int) {
	header := g.pick(
		"i := 0; i < 3; i++", "i := range 2", "i := range upTo(3)", "_, i := range ‹[]int›", "_, i := range ‹[2]int›",
		"i := range ‹string›", "i, j, k := 1, 2, 0; k < 3; i, j, k = j, i, k+1",
	)
	label := strings.ToUpper(g.name())
	g.line("%s: for %s {\nif false { continue %[1]s }", label, g.fill(header, 0))
	g.loops = append(g.loops, label)
	if g.IntN(3) == 0 {
		g.line("%s = func(n int) int { return i + n }", g.variable("func(int) int"))
	}
	g.block(depth, "int", "i")
	g.loops = g.loops[:len(g.loops)-1]
}
