package levels

import (
	"math"
	"math/big"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/textfile"
)

// compare reads a word, a map, or a list of those.
func (r *levelReader) compare(n *yaml.Node, compare *Compare) {
	known := r.compareKeys(compare)
	for _, item := range items(n) {
		switch {
		case isNull(item):
		case item.Kind == yaml.MappingNode:
			r.fields(item, "compare", known)
		case strings.EqualFold(item.Value, "tolerance"):
			r.fail(item, `tolerance needs a number; write "tolerance: 1e-9"`)
		default:
			word := r.oneOf("a way to compare", "unordered", "arguments", "output", "error-text", "exit", "files", "exact-files")(item)
			known[word](stringAt(item, "true"))
		}
	}
	compare.Files = compare.Files || compare.ExactFiles
}

func (r *levelReader) compareKeys(compare *Compare) keys {
	return keys{
		"unordered":   into(&compare.Unordered, r.flag),
		"arguments":   into(&compare.Arguments, r.flag),
		"output":      into(&compare.Output, r.flag),
		"error-text":  into(&compare.ErrorText, r.flag),
		"exit":        into(&compare.Exit, r.programFlag),
		"files":       into(&compare.Files, r.programFlag),
		"exact-files": into(&compare.ExactFiles, r.programFlag),
		"tolerance":   into(&compare.Tolerance, r.tolerance),
	}
}

func (r *levelReader) tolerance(n *yaml.Node) float64 {
	const widest = 1e9
	tolerance := r.float(n)
	if tolerance < 0 || tolerance > widest {
		r.fail(n, "tolerance must be from 0 to %g; 1e-9 suits most levels", widest)
		return 0
	}
	return tolerance
}

func (r *levelReader) limits(n *yaml.Node) Limits {
	var limits Limits
	r.fields(n, "limits", r.limitKeys(&limits))
	return limits
}

func (r *levelReader) limitKeys(limits *Limits) keys {
	return keys{
		"steps":  into(&limits.Steps, func(n *yaml.Node) int64 { return r.whole(n, "steps", 1, MaxSteps) }),
		"memory": into(&limits.Memory, func(n *yaml.Node) int64 { return r.bytes(n, "memory", minMemory, maxMemory) }),
		"output": into(&limits.Output, func(n *yaml.Node) int { return int(r.bytes(n, "output", 1, maxOutput)) }),
		"time":   into(&limits.Time, r.duration),
	}
}

// bytes reads a size such as 256MB, in which a KB is 1,024 bytes.
func (r *levelReader) bytes(n *yaml.Node, what string, least, most int64) int64 {
	shifts := map[string]int{"": 0, "b": 0, "k": 10, "kb": 10, "kib": 10, "m": 20, "mb": 20, "mib": 20, "g": 30, "gb": 30, "gib": 30}
	text := strings.ToLower(strings.TrimSpace(n.Value))
	digits := strings.TrimRight(text, "kmgib")
	shift, known := shifts[text[len(digits):]]
	x, ok := number(digits)
	if !ok || !known {
		r.expected(n, "a size such as 64KB or 256MB")
		return 0
	}
	size, _ := x.Mul(x, big.NewRat(1<<shift, 1)).Float64()
	if size < float64(least) || size > float64(most) {
		r.fail(n, "%s is %s, but must be from %s to the limit of %s", what, n.Value, textfile.Size(least), textfile.Size(most))
		return 0
	}
	return int64(size)
}

// duration reads a time such as 500ms, or a number of seconds.
func (r *levelReader) duration(n *yaml.Node) time.Duration {
	text := strings.ToLower(strings.ReplaceAll(n.Value, " ", ""))
	if _, bare := number(text); bare {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 || d > maxTime {
		r.fail(n, "time is %s, but must be a time such as 500ms or 10s, up to the limit of %g minutes", describe(n), maxTime.Minutes())
		return 0
	}
	return d
}

// off reads a flag that is on unless a file says otherwise.
func (r *levelReader) off(n *yaml.Node) bool { return !r.flag(n) }

func (r *levelReader) grown(n *yaml.Node) Grown {
	grown := Grown{Pos: r.pos(n)}
	r.fields(n, "the inputs that judge level export writes", keys{
		"groups": intoList(&grown.Groups, r.line),
		"sizes":  intoList(&grown.Sizes, r.upTo("a size", math.MaxInt32)),
		"packed": into(&grown.Packed, r.text),
	})
	return grown
}

// growth reads an order of growth, as it may be written in a textbook: O(n²), n*log(n).
func (r *levelReader) growth(n *yaml.Node) Growth {
	orders := []string{"1", "log n", "n", "n log n", "n^2"}
	bare := strings.NewReplacer("o(", "", "(", "", ")", "", " ", "", "n*n", "n^2", "**", "^", "*", "", "·", "", "²", "^2", "lg", "log").Replace
	for _, order := range orders {
		if n.Kind == yaml.ScalarNode && bare(strings.ToLower(n.Value)) == bare(order) {
			return Growth{order, r.pos(n)}
		}
	}
	r.fail(n, "%s is not an order of growth that can be measured; choose from %s", describe(n), strings.Join(orders, ", "))
	return Growth{}
}
