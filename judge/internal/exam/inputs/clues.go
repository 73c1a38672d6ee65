package inputs

import (
	"go/scanner"
	"go/token"
	"math"
	"math/rand/v2"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/internal/value"
)

// Clues are values on which some code may turn, and so are worth putting in an input.
type Clues struct {
	Numbers []float64
	Words   []string // single characters too
	// Compared, unless it is nil, draws two unequal values that were compared in a run of the input that is being varied.
	Compared func(*rand.Rand) [2]value.Value
}

const maxClues = 200 // of each sort

func (c *Clues) addNumber(n float64) {
	if len(c.Numbers) < maxClues && math.Abs(n) < 1<<53 && !slices.Contains(c.Numbers, n) {
		c.Numbers = append(c.Numbers, n)
	}
}

func (c *Clues) addNumeral(literal string) {
	if n, err := strconv.ParseInt(literal, 0, 64); err == nil {
		c.addNumber(float64(n))
	} else if f, err := strconv.ParseFloat(literal, 64); err == nil {
		c.addNumber(f)
	}
}

func (c *Clues) addWord(word string) {
	const longest = 80
	if len(c.Words) < maxClues && word != "" && len(word) <= longest && utf8.ValidString(word) && !slices.Contains(c.Words, word) {
		c.Words = append(c.Words, word)
	}
}

// With returns the numbers and words of both.
func (c Clues) With(other Clues) Clues {
	c.Numbers, c.Words = slices.Clone(c.Numbers), slices.Clone(c.Words)
	for _, n := range other.Numbers {
		c.addNumber(n)
	}
	for _, word := range other.Words {
		c.addWord(word)
	}
	return c
}

// CluesInSource returns the literals of Go source. It only splits the source
// into tokens, so it is safe for a student's.
func CluesInSource(source string) Clues {
	var clues Clues
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for previous, inImports := token.ILLEGAL, false; previous != token.EOF; {
		_, tok, literal := s.Scan()
		switch tok {
		case token.IMPORT:
			inImports = true
		case token.FUNC, token.VAR, token.CONST, token.TYPE:
			inImports = false
		case token.INT, token.FLOAT:
			if clues.addNumeral(literal); previous == token.SUB {
				clues.addNumeral("-" + literal)
			}
		case token.CHAR, token.STRING:
			if text, err := strconv.Unquote(literal); err == nil && !inImports {
				clues.addWord(text)
			}
		default:
		}
		previous = tok
	}
	return clues
}

var (
	quoted  = lazy.Regexp("\"([^\"\n]+)\"|`([^`\n]+)`")
	numeral = lazy.Regexp(`[0-9]+`)
	verb    = lazy.Regexp(`%[-+0 #]*([0-9]*)(\.[0-9]+)?([a-zA-Z])`)
)

// CluesInStatement returns the numbers in a statement, and the text that it quotes.
func CluesInStatement(statement string) Clues {
	var clues Clues
	for _, match := range quoted().FindAllStringSubmatch(statement, -1) {
		clues.addWord(match[1] + match[2])
	}
	for _, digits := range numeral().FindAllString(statement, -1) {
		n, _ := strconv.ParseFloat(digits, 64)
		clues.addNumber(n)
	}
	return clues
}

// clues adds to the reference's constants some text in each of its formats.
func (c Constants) clues() Clues {
	clues := Clues{}.With(Clues{Numbers: c.Numbers, Words: c.Words})
	for _, char := range c.Chars {
		clues.addWord(string(char))
	}
	r := rand.New(rand.NewPCG(1, 1))
	for _, pattern := range c.Patterns {
		if verb().MatchString(pattern) {
			clues.addWord(verb().ReplaceAllString(pattern, "12"))
		} else if tree, err := syntax.Parse(pattern, syntax.Perl); err == nil {
			const samples = 8
			for range samples {
				clues.addWord(sample(r, tree))
			}
		}
	}
	return clues
}

// sample returns a text that a regular expression matches.
func sample(r *rand.Rand, tree *syntax.Regexp) string {
	repeat := func(least, most int) string {
		if most < 0 || most > least+3 {
			most = least + 3
		}
		var text strings.Builder
		for n := least + r.IntN(most-least+1); n > 0 && text.Len() < reachOuter; n-- {
			text.WriteString(sample(r, tree.Sub[0]))
		}
		return text.String()
	}
	switch tree.Op {
	case syntax.OpLiteral:
		return string(tree.Rune)
	case syntax.OpCharClass:
		for range len(tree.Rune) {
			at := r.IntN(len(tree.Rune)/2) * 2
			if lo, hi := max(tree.Rune[at], ' '), min(tree.Rune[at+1], '~'); lo <= hi {
				return string(lo + r.Int32N(hi-lo+1))
			}
		}
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpStar:
		return repeat(0, -1)
	case syntax.OpPlus:
		return repeat(1, -1)
	case syntax.OpQuest:
		return repeat(0, 1)
	case syntax.OpRepeat:
		return repeat(tree.Min, tree.Max)
	case syntax.OpAlternate:
		return sample(r, tree.Sub[r.IntN(len(tree.Sub))])
	case syntax.OpConcat, syntax.OpCapture:
		var text strings.Builder
		for _, part := range tree.Sub {
			text.WriteString(sample(r, part))
		}
		return text.String()
	default:
	}
	return ""
}
