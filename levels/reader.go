package levels

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/suggest"
)

// A reader reads the values of one file. It notes each fault and carries on
// with a harmless value, so that one run finds them all.
type reader struct {
	file     string
	level    string // its id, if the file is a level
	lines    []string
	problems Problems
	misspelt []string // the keys that unknown ones were taken to stand for
}

//go:noinline // for size
func (r *reader) pos(n *yaml.Node) Pos { return Pos{r.file, n.Line, n.Column} }

func (r *reader) start() Pos { return Pos{r.file, 1, 1} }

//go:noinline // for size
func (r *reader) fail(n *yaml.Node, format string, args ...any) { r.failAt(r.pos(n), format, args...) }

func (r *reader) failAt(pos Pos, format string, args ...any) {
	r.report(Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

func (r *reader) report(problem Problem) {
	problem.Level = r.level
	if len(r.problems) == maxProblems {
		problem.Message = fmt.Sprintf("the file has more than %d faults; fix those above, and check it again", maxProblems)
	}
	if len(r.problems) <= maxProblems {
		r.problems = append(r.problems, problem)
	}
}

// expected reports that n is not what belongs in its place.
func (r *reader) expected(n *yaml.Node, what string) {
	r.fail(n, "expected %s, but found %s", what, describe(n))
}

func describe(n *yaml.Node) string {
	switch {
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case n.Kind == yaml.MappingNode:
		return "a map"
	case isNull(n):
		return "nothing"
	}
	const longest = 40
	if text := []rune(n.Value); len(text) > longest {
		return strconv.Quote(string(text[:longest]) + "…")
	}
	return strconv.Quote(n.Value)
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// entries yields the keys and values of a map.
func entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

// lookup returns the key of a map that has the given name and its value, or nils.
func lookup(n *yaml.Node, name string) (key, value *yaml.Node) {
	for key, value := range entries(n) {
		if strings.EqualFold(key.Value, name) && !isNull(value) {
			return key, value
		}
	}
	return nil, nil
}

func has(n *yaml.Node, name string) bool {
	key, _ := lookup(n, name)
	return key != nil
}

// items returns the items of a list. Anything else is a list of one.
func items(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}

// list reads each item of a list.
//
//go:noinline // for size
func list[T any](n *yaml.Node, read func(*yaml.Node) T) []T {
	var all []T
	for _, item := range items(n) {
		all = append(all, read(item))
	}
	return all
}

// keys says how to read each key that a map may have.
type keys map[string]func(value *yaml.Node)

// into makes an entry of keys that stores what read returns.
//
//go:noinline // for size
func into[T any](place *T, read func(*yaml.Node) T) func(*yaml.Node) {
	return func(n *yaml.Node) {
		if !isNull(n) {
			*place = read(n)
		}
	}
}

// intoList is like into, for a list of what read returns.
//
//go:noinline // for size
func intoList[T any](place *[]T, read func(*yaml.Node) T) func(*yaml.Node) {
	return into(place, func(n *yaml.Node) []T { return list(n, read) })
}

// fields reads a map that has fixed keys. It reports whether n is a map at all.
func (r *reader) fields(n *yaml.Node, what string, known keys) bool {
	if n.Kind != yaml.MappingNode {
		r.expected(n, what+`, written as "key: value" with a space after each colon`)
		return false
	}
	seen := map[string]*yaml.Node{}
	for key, value := range entries(n) {
		name := strings.ToLower(key.Value)
		switch read := known[name]; {
		case read == nil:
			r.unknown(key, value, what, slices.Sorted(maps.Keys(known)))
		case seen[name] != nil:
			r.repeated(key, seen[name])
		default:
			seen[name] = key
			read(value)
		}
	}
	return true
}

func (r *reader) unknown(key, value *yaml.Node, what string, known []string) {
	fix := didYouMean(key.Value, known)
	switch {
	case isNull(value) && strings.Contains(key.Value, ":"):
		fix = "put a space after the colon"
	case isNull(value) && strings.Contains(key.Value, " "):
		fix = "if it is the rest of a text that has a comma, put that text in quotes"
	case slices.Contains([]string{"stdin", "stdout", "files", "writes", "exit"}, key.Value) && slices.Contains(known, "want"):
		fix = `if students write a whole program, add "kind: program" to the level`
	case key.Value == "id" && what == "a level":
		fix = "the id is the name of the file, so delete this line"
	default:
		if nearest, ok := suggest.Nearest(key.Value, known); ok {
			r.misspelt = append(r.misspelt, nearest)
		}
	}
	r.fail(key, "unknown key %s in %s; %s", describe(key), what, fix)
}

// didYouMean says what to write in place of a word that is not one of the choices.
func didYouMean(word string, choices []string) string {
	if nearest, ok := suggest.Nearest(word, choices); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	if len(choices) == 0 {
		return "there are none to choose from"
	}
	return "choose from " + strings.Join(choices, ", ")
}

func (r *reader) data(n *yaml.Node) Data { return Data{r.file, n} }

// text reads any scalar as it was written, so that "title: 2048" needs no quotes.
func (r *reader) text(n *yaml.Node) string {
	if n.Kind != yaml.ScalarNode {
		r.fail(n, `expected text, but found %s; put text in quotes if it has ": " in it or starts with [ or {`, describe(n))
	}
	return n.Value
}

// prose reads text without the space around it.
func (r *reader) prose(n *yaml.Node) string { return strings.TrimSpace(r.text(n)) }

// line reads text that is shown on one line.
func (r *reader) line(n *yaml.Node) string { return strings.Join(strings.Fields(r.text(n)), " ") }

// oneOf returns a reader of one of the choices. After a fault it gives the nearest.
func (r *reader) oneOf(what string, choices ...string) func(*yaml.Node) string {
	return func(n *yaml.Node) string {
		word := strings.ToLower(strings.TrimSpace(n.Value))
		if !slices.Contains(choices, word) {
			r.fail(n, "%s is not %s; %s", describe(n), what, didYouMean(word, choices))
			nearest, _ := suggest.Nearest(word, choices)
			return cmp.Or(nearest, choices[0])
		}
		return word
	}
}

func (r *reader) flag(n *yaml.Node) bool {
	switch strings.ToLower(strings.TrimSpace(n.Value)) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		r.expected(n, "true or false")
	}
	return false
}

// number reads a decimal number exactly: -5, 0.25, 1e-9 or 200_000.
func number(text string) (*big.Rat, bool) {
	const longest, longestExponent = 400, 4
	text = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "_", "")
	_, exponent, _ := strings.Cut(text, "e")
	if len(text) > longest || len(exponent) > longestExponent || strings.Trim(text, "0123456789+-.e") != "" {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

// whole reads a whole number from least to most. After a fault it gives the
// nearest of those.
func (r *reader) whole(n *yaml.Node, what string, least, most int64) int64 {
	x, ok := number(n.Value)
	switch {
	case !ok || !x.IsInt():
		r.fail(n, "%s must be a whole number, but is %s", what, describe(n))
		return min(max(least, 1), most)
	case x.Num().Cmp(big.NewInt(least)) < 0:
		r.fail(n, "%s must be at least %d, but is %s", what, least, n.Value)
		return least
	case x.Num().Cmp(big.NewInt(most)) > 0:
		r.fail(n, "%s is %s, which is past the limit of %d; lower it", what, n.Value, most)
		return most
	}
	return x.Num().Int64()
}

// upTo returns a reader of a whole number from 0 to most.
func (r *reader) upTo(what string, most int) func(*yaml.Node) int {
	return func(n *yaml.Node) int { return int(r.whole(n, what, 0, int64(most))) }
}

func (r *reader) float(n *yaml.Node) float64 {
	x, ok := number(n.Value)
	if !ok {
		r.expected(n, "a number such as 0.5 or 1e-9")
		return 0
	}
	f, _ := x.Float64()
	return f
}

// current reports whether this judge knows the version of a file. Nothing else
// is said of a newer file, whose other keys may well be right.
func (r *reader) current(root *yaml.Node) bool {
	_, n := lookup(root, "version")
	if n == nil {
		return true
	}
	if x, ok := number(n.Value); ok && x.Cmp(big.NewRat(Version, 1)) > 0 {
		r.fail(n, "the file is in version %s of the format, and this judge reads version %d; install a newer judge", n.Value, Version)
		return false
	}
	return true
}

func (r *reader) version(n *yaml.Node) { r.whole(n, "version", 1, Version) }
