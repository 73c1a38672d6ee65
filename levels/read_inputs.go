package levels

import (
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

func (r *levelReader) inputs(n *yaml.Node) map[string]*Input {
	if n.Kind != yaml.MappingNode {
		r.expected(n, "a map from parameters to their values, such as {n: 0..9}")
	}
	inputs := map[string]*Input{}
	for key, value := range entries(n) {
		if isNull(value) && strings.Contains(key.Value, ":") {
			r.fail(key, "%s has no value; put a space after the colon", describe(key))
			continue
		}
		input := r.input(value)
		if input.size() > maxInputSize {
			r.fail(value, "%s could have more elements than the limit of %d; shorten its lengths", key.Value, maxInputSize)
		}
		inputs[r.text(key)] = input
	}
	return inputs
}

func (r *levelReader) input(n *yaml.Node) *Input {
	input := &Input{Pos: r.pos(n)}
	switch {
	case isNull(n):
	case n.Kind == yaml.MappingNode && r.describesFields(n):
		input.Fields = r.inputs(n)
	case n.Kind == yaml.MappingNode:
		r.fields(n, "an input", r.inputKeys(input))
	case n.Kind == yaml.SequenceNode && len(n.Content) == 0:
		r.fail(n, "a list here holds the values to choose from, and this one is empty; for an empty slice write {len: 0}")
	case isRange(n):
		input.Range = r.valueRange(n)
	default:
		input.Choices = list(n, r.data)
	}
	return input
}

func (r *levelReader) inputKeys(input *Input) keys {
	return keys{
		"len":   into(&input.Len, r.length),
		"rows":  into(&input.Rows, r.length),
		"cols":  into(&input.Cols, r.length),
		"chars": into(&input.Chars, r.chars),
		"each":  into(&input.Each, r.input),
		"keys":  into(&input.Keys, r.input),
	}
}

// describesFields tells {Score: 0..100} from {len: 0..8}.
func (r *levelReader) describesFields(n *yaml.Node) bool {
	known := r.inputKeys(&Input{})
	for key := range entries(n) {
		if known[key.Value] != nil {
			return false
		}
	}
	return len(n.Content) > 0
}

// isRange reports whether n is meant as a range. In quotes, only a sound one is.
func isRange(n *yaml.Node) bool {
	low, high, found := strings.Cut(n.Value, "..")
	_, lowOK := number(low)
	_, highOK := number(high)
	return found && (n.Style == 0 || lowOK && highOK)
}

// valueRange reads a range of numbers, or of characters such as "a..z".
func (r *levelReader) valueRange(n *yaml.Node) *Range {
	ends := []rune(n.Value)
	if len(ends) != 4 || !unicode.IsLetter(ends[0]) || !unicode.IsLetter(ends[3]) {
		return r.numberRange(n)
	}
	low, high := string(ends[0]), string(ends[3])
	if low > high {
		r.reversed(n, low, high)
		return nil
	}
	return &Range{low, high}
}

func (r *levelReader) reversed(n *yaml.Node, low, high string) {
	r.fail(n, "the range %s..%s is reversed; write %s..%s", low, high, high, low)
}

// numberRange reads "-5..20". It returns nil after a fault.
func (r *levelReader) numberRange(n *yaml.Node) *Range {
	low, high, _ := strings.Cut(strings.ReplaceAll(n.Value, "_", ""), "..")
	low, high = strings.TrimSpace(low), strings.TrimSpace(high)
	least, lowOK := number(low)
	most, highOK := number(high)
	switch {
	case !lowOK || !highOK || strings.Contains(n.Value, "..."):
		r.fail(n, "%s is not a range; write two numbers with two dots between them, such as 0..9, or a list of choices, such as [a, b]", describe(n))
		return nil
	case least.Cmp(most) > 0:
		r.reversed(n, low, high)
		return nil
	}
	if least.IsInt() && most.IsInt() && least.Num().BitLen() <= 64 && most.Num().BitLen() <= 64 {
		return &Range{least.RatString(), most.RatString()} // 1e3 and 010 are 1000 and 10
	}
	return &Range{low, high}
}

// length reads "0..12" or "3" as a range of whole numbers. It returns nil after a fault.
func (r *levelReader) length(n *yaml.Node) *Range {
	lengths := &Range{n.Value, n.Value}
	if _, single := number(n.Value); !single {
		if !strings.Contains(n.Value, "..") {
			r.expected(n, "a length such as 3, or a range such as 0..12")
			return nil
		}
		if lengths = r.numberRange(n); lengths == nil {
			return nil
		}
	}
	before := len(r.problems)
	for _, end := range []*string{&lengths.Min, &lengths.Max} {
		*end = strconv.FormatInt(r.whole(stringAt(n, *end), "a length", 0, maxInputSize), 10)
	}
	if len(r.problems) > before {
		return nil
	}
	return lengths
}

// chars reads the characters of a string, in which "a..e" stands for "abcde".
func (r *levelReader) chars(n *yaml.Node) string {
	written := []rune(strings.Join(list(n, r.text), ""))
	if len(written) == 0 {
		r.fail(n, `there are no characters to choose from; list some, such as "ab ", or delete chars`)
	}
	var chars []rune
	for i := 0; i < len(written); i++ {
		run := written[i:min(i+4, len(written))]
		if len(run) < 4 || string(run[1:3]) != ".." || !sameClass(run[0], run[3]) {
			chars = append(chars, written[i])
			continue
		}
		if run[0] > run[3] {
			r.reversed(n, string(run[0]), string(run[3]))
		}
		for c := run[0]; c <= run[3]; c++ {
			chars = append(chars, c)
		}
		i += 3
	}
	return string(chars)
}

func sameClass(a, b rune) bool {
	return max(a, b) <= unicode.MaxASCII &&
		(unicode.IsLower(a) && unicode.IsLower(b) || unicode.IsUpper(a) && unicode.IsUpper(b) || unicode.IsDigit(a) && unicode.IsDigit(b))
}

// size returns how many elements a value can have by the lengths that are
// stated. It stops counting past the limit.
func (in *Input) size() int64 {
	if in == nil {
		return 1
	}
	size := max(in.Each.size(), in.Keys.size())
	for _, field := range in.Fields {
		size = max(size, field.size())
	}
	for _, lengths := range []*Range{in.Len, in.Rows, in.Cols} {
		if lengths != nil {
			longest, _ := strconv.ParseInt(lengths.Max, 10, 64)
			size = min(size*longest, maxInputSize+1)
		}
	}
	return size
}
