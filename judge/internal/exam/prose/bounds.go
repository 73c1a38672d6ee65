package prose

import (
	"math/big"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A bound is one end of a range. The zero bound is not stated.
type bound struct {
	at     *big.Rat
	strict bool // the end itself is left out
}

type bounds struct{ lo, hi bound }

func atLeast(n int64) bounds { return bounds{lo: bound{at: big.NewRat(n, 1)}} }

// narrow keeps what both b and other allow.
func (b *bounds) narrow(other bounds) {
	b.lo, b.hi = tighter(b.lo, other.lo, 1), tighter(b.hi, other.hi, -1)
}

func tighter(a, b bound, inwards int) bound {
	if a.at == nil || b.at != nil && (b.at.Cmp(a.at) == inwards || b.at.Cmp(a.at) == 0 && b.strict) {
		return b
	}
	return a
}

// written returns the bounds as values of a type, or nil if they allow none.
// An end that the type cannot hold is left out.
func (b bounds) written(t *value.Type) *levels.Range {
	if b.lo.at != nil && b.hi.at != nil && b.lo.at.Cmp(b.hi.at) > 0 {
		return nil
	}
	if r := (levels.Range{Min: b.lo.written(t, 1), Max: b.hi.written(t, -1)}); r != (levels.Range{}) {
		return &r
	}
	return nil
}

func (b bound) written(t *value.Type, inwards int64) string {
	if b.at == nil {
		return ""
	}
	at := new(big.Rat).Set(b.at)
	if b.strict && t.Kind == value.Float {
		at.Add(at, big.NewRat(inwards, 1000))
	} else if b.strict {
		at.Add(at, big.NewRat(inwards, 1))
	}
	digits, _ := at.FloatPrec()
	text := at.FloatString(digits)
	if _, err := t.Parse(text); err != nil {
		return ""
	}
	return text
}

const smallNumbers = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
	"sixteen seventeen eighteen nineteen twenty"

// number reads "-5", "1,000", "six", "a million", "2 * 10^5" or "2^31 - 1", or returns nil.
func (r *reader) number() (n *big.Rat) {
	if !r.try(func() bool {
		negative := r.take("-|minus")
		if n = r.power(); n == nil {
			return false
		}
		r.try(func() bool {
			if !r.take("*|x") {
				return false
			}
			factor := r.power()
			return factor != nil && n.Mul(n, factor) != nil
		})
		if negative {
			n.Neg(n)
		}
		if r.words[:r.at-1].endsWith("^") && r.take("- 1") {
			n.Sub(n, big.NewRat(1, 1))
		}
		return true
	}) {
		return nil
	}
	return n
}

func (r *reader) power() *big.Rat {
	const longest, highestPower = 24, 64
	word, n := r.next(), new(big.Rat)
	_, exponent, _ := strings.Cut(word, "e")
	if i := slices.Index(strings.Fields(smallNumbers), word); i >= 0 {
		n.SetInt64(int64(i))
	} else if r.words[r.at:].startsWith("a hundred|a thousand|a million|a billion") {
		n.SetInt64(1)
	} else if len(word) > longest || len(exponent) > 2 {
		return nil
	} else if _, ok := n.SetString(strings.NewReplacer(",", "", "_", "").Replace(word)); !ok {
		return nil
	}
	r.at++
	scales := map[string]int64{"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}
	for ; scales[r.next()] > 0; r.at++ {
		n.Mul(n, big.NewRat(scales[r.next()], 1))
	}
	if !r.take("^") {
		return n
	}
	times, ok := new(big.Int).SetString(r.next(), 10)
	if !ok || !n.IsInt() || times.Cmp(big.NewInt(highestPower)) > 0 {
		return nil
	}
	r.at++
	return n.SetInt(new(big.Int).Exp(n.Num(), times, nil))
}

// bounds reads a range, or one or two of its ends.
func (r *reader) bounds() (b bounds, ok bool) {
	if b, ok = r.span(); ok {
		return b, true
	}
	if b, ok = r.oneEnd(); ok {
		r.try(func() bool {
			if !r.take("and|but|, and|,") {
				return false
			}
			other, ok := r.oneEnd()
			b.narrow(other)
			return ok
		})
	}
	return b, ok
}

// span reads "from 1 to 9", "between 1 and 9", "1-9" or "in the range [1, 9]".
func (r *reader) span() (b bounds, ok bool) {
	ok = r.try(func() bool {
		r.take("in the range|in the range of|within the range|in range|in|ranging")
		joint := "to|through|up to|..|...|-"
		bracket := r.take("[")
		switch {
		case bracket:
			joint = ",|.."
		case r.take("between"):
			joint = "and"
		default:
			r.take("from")
		}
		if b.lo.at = r.number(); b.lo.at == nil || !r.take(joint) {
			return false
		}
		// The upper end may be another input, as in "from 1 to len(numbers)".
		if b.hi.at = r.number(); b.hi.at == nil && r.term() == nil {
			return false
		}
		b.hi.strict = bracket && r.take(")")
		if r.take("exclusive|, exclusive|( exclusive )") {
			return false // of one end, or of both
		}
		return !bracket || b.hi.strict || r.take("]")
	})
	return b, ok
}

func (r *reader) oneEnd() (b bounds, ok bool) {
	for _, form := range []struct {
		before, after string
		upper, strict bool
	}{
		{before: "at most|up to|no more than|not more than|never more than|no greater than|no larger than|no longer than|" +
			"less than or equal to|<=", upper: true},
		{before: "at least|no less than|not less than|never less than|no fewer than|no smaller than|greater than or equal to|>="},
		{before: "less than|fewer than|smaller than|below|under|<", upper: true, strict: true},
		{before: "more than|greater than|larger than|above|>", strict: true},
		{after: "or more|or greater|or larger|or above"},
		{after: "or less|or fewer|or smaller|or below", upper: true},
	} {
		end := bound{strict: form.strict}
		if r.try(func() bool {
			if form.before != "" && !r.take(form.before) {
				return false
			}
			end.at = r.number()
			return end.at != nil && (form.after == "" || r.take(form.after))
		}) {
			if form.upper {
				return bounds{hi: end}, true
			}
			return bounds{lo: end}, true
		}
	}
	return b, false
}

// chain reads "1 <= k <= n <= 100" or "a, b > 0". Each term is bounded by the numbers on either side.
func (r *reader) chain() bool {
	type link struct {
		number *big.Rat
		parts  []*part
	}
	var links []link
	var strict []bool // between each link and the next
	signs := "<|<=|>|>="
	if !r.try(func() bool {
		for {
			l := link{number: r.number()}
			if l.number == nil {
				if l.parts = r.subjects(); l.parts == nil {
					return false
				}
			}
			links = append(links, l)
			sign := r.next()
			if !r.take(signs) {
				return len(links) > 1
			}
			signs, strict = sign[:1]+"|"+sign[:1]+"=", append(strict, len(sign) == 1)
		}
	}) {
		return false
	}
	if signs[0] == '>' {
		slices.Reverse(links)
		slices.Reverse(strict)
	}
	for i, l := range links {
		for j, other := range links {
			for _, p := range l.parts {
				end := bound{other.number, slices.Contains(strict[min(i, j):max(i, j)], true)}
				if j < i {
					r.limit(p.leaf(), bounds{lo: end})
				} else {
					r.limit(p.leaf(), bounds{hi: end})
				}
			}
		}
	}
	return true
}
