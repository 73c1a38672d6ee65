package slip

import (
	"flag"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

var slow = flag.Bool("slow", false, "damage each slip many times")

// A panic would cost only the advice, but it would hide a rule's bug.
func TestDamagedCodeGetsAdviceOrNone(t *testing.T) {
	random, rounds, advised := rand.New(rand.NewPCG(1, 2)), 1, 0
	if *slow {
		rounds = 25
	}
	for _, slip := range slips(t) {
		text := slip.text
		for range rounds {
			a := adviseSafely(t, slip.source(damage(text, random)))
			if a.fixed != "" {
				advised++
				text = []string{text, a.fixed}[random.IntN(2)] // so that good Go is damaged too
			}
		}
	}
	if advised == 0 {
		t.Error("nothing got advice")
	}
}

// damage removes a word, or puts another in its place or before it.
func damage(text string, random *rand.Rand) string {
	all := tokenise(text)
	at, other := all[2+random.IntN(len(all)-2)], all[random.IntN(len(all))].text
	return text[:at.start] + []string{"", other, other + " " + at.text, "\n" + at.text}[random.IntN(4)] + text[at.end:]
}

func adviseSafely(t *testing.T, src protocol.Source) (a advice) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%v, for:\n%s\n%s", cause, src.Files[0].Text, debug.Stack())
		}
	}()
	program, errors := typecheck.Survey(src, false)
	if errors == nil {
		Traps(src, program, protocol.Symptom{NonASCII: true, Negative: true})
		return a
	}
	a = explain(src, errors[0])
	_ = a.String()
	return a
}

func TestAHugeExpressionGetsNoAdvice(t *testing.T) {
	text := "package solution\nfunc F(n int) string {\nreturn " + strings.Repeat(`"a" + n + `, 3000) + "n\n}"
	if got := adviseSafely(t, slip{}.source(text)).String(); got != "" {
		t.Error(got)
	}
}
