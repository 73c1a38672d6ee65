package prose

import (
	"strings"

	"github.com/judge/judge/judge/internal/value"
)

const (
	lowercase = "abcdefghijklmnopqrstuvwxyz"
	digits    = "0123456789"
)

func printable() string {
	var chars []byte
	for c := byte(' '); c <= '~'; c++ {
		chars = append(chars, c)
	}
	return string(chars)
}

// characters reads a whole list such as "lower-case letters, digits and spaces only".
func (r *reader) characters(p *part) bool {
	return r.try(func() bool {
		chars := r.class()
		for chars != "" && r.take(",|and|or|, and|, or") {
			more := r.class()
			if more == "" {
				// The list may go on with something that is not known here.
				for r.words[:r.at].endsWith(",|and|or") {
					r.at--
				}
				if !r.sees(r.opensClause) {
					return false
				}
				break
			}
			chars += more
		}
		r.take("only|alone")
		return chars != "" && r.restrict(p, chars)
	})
}

func (r *reader) opensClause() bool {
	return r.take(",|and|, and") && (r.take(isVerbs+"|"+hasVerbs+"|return|report|count|find|print") || r.subjects() != nil && r.take(isVerbs+"|"+hasVerbs))
}

func (r *reader) class() (chars string) {
	uppercase := strings.ToUpper(lowercase)
	r.try(func() bool {
		r.take("the")
		r.take("english|ascii|latin")
		switch {
		case r.take("lowercase and uppercase|uppercase and lowercase|upper and lowercase|lower and uppercase"):
			chars = lowercase + uppercase
		case r.take("lowercase|small"):
			chars = lowercase
		case r.take("uppercase|capital"):
			chars = uppercase
		case r.take("digits|decimal digits|digit characters"):
			r.take("0 - 9|0 to 9|( 0 - 9 )")
			chars = digits
			return true
		case r.take("spaces"):
			chars = " "
			return true
		default:
			chars = lowercase + uppercase
		}
		r.take("english|ascii|latin")
		if !r.take("letters") {
			chars = ""
		}
		r.take("a-z|a to z|from a to z|( a-z )")
		return chars != ""
	})
	return chars
}

func (r *reader) restrict(p *part, chars string) bool {
	if p.typ.Kind != value.String {
		return false
	}
	r.facts = append(r.facts, func() { p.chars = chars })
	return true
}
