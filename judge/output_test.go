package judge_test

import (
	"strings"
	"testing"
)

func TestAnAnswerOnStandardErrorIsExplained(t *testing.T) {
	const program = "kind: program\ntests: [{cases: [{stdin: x}]}]\nreference: 'import \"fmt\"; func main() { fmt.Println(5) }'\n"
	const function = "compare: output\ntests: [{cases: [{args: [5]}]}]\nreference: 'import \"fmt\"; func Say(n int) { fmt.Println(n) }'\n"
	for _, test := range []struct {
		level, code string
		told        bool
	}{
		{program, `func main() { println(5) }`, true},
		{program, `import "log"; func main() { log.Print(5) }`, true},
		{program, `import "fmt"; func main() { println("start"); fmt.Println(6) }`, false},
		{function, `func Say(n int) { print(n) }`, true},
	} {
		message := failureOf(t, submit(t, prepare(t, test.level, "seed"), test.code)).Message
		if strings.Contains(message, "standard error") != test.told || strings.Contains(message, "fmt.Println") != test.told {
			t.Errorf("%s is told %q", test.code, message)
		}
	}
}
