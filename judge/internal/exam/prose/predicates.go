package prose

import (
	"math/big"
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

const (
	isVerbs = "is|are|will be|is always|are always|will always be|are all|are both|are each|is guaranteed to be|" +
		"are guaranteed to be|lies|lie|ranges|range|goes|runs"
	hasVerbs = "has|have|holds|hold|contains|contain|will have|will contain|always has|always holds|always contains|uses|use"
	isMadeOf = "consists of|consist of|consists only of|consist only of|is made of|are made of|is made up of|are made up of|" +
		"is made only of|is written in|only contains|only contain|only has|will only contain"
	inOrder = "in ascending order|in descending order|in increasing order|in decreasing order|in nondecreasing order|" +
		"from smallest to largest|from low to high"
	units = "years|months|days|hours|minutes|seconds|degrees|points|percent|%|cents|dollars|euros|metres|meters|kg|cm|km"
)

// predicate reads what is said of some subjects, from the verb to the end of the phrase.
func (r *reader) predicate(subjects []*part) bool {
	return r.forAll(subjects, func(p *part) bool {
		// What an input "must be" is often what the solution has to check.
		required := !r.statement.has("whether|true|false|error|panic|panics|otherwise|if|reject")
		return slices.ContainsFunc([]func() bool{
			func() bool { return (r.take(isVerbs) || required && r.take("must be")) && r.description(p) },
			func() bool { return r.take(isMadeOf) && r.contents(p) },
			func() bool { return r.take(hasVerbs) && (r.take("only|nothing but") && r.contents(p) || r.size(p)) },
			func() bool { return r.take(hasVerbs) && r.contents(p) && r.words[:r.at].endsWith("only|alone") },
			func() bool {
				return r.take("is never|are never|is not|are not|will never be|will not be|cannot be") && r.denial(p)
			},
			func() bool {
				return r.take("does not exceed|do not exceed|never exceeds|will not exceed") && r.atMost(p)
			},
			func() bool { return r.take(hasVerbs) && r.take("no duplicates|no repeats") && r.promise(p, Distinct) },
			func() bool { return r.take("may be|can be") && r.take("any") && r.description(p) },
		}, func(read func() bool) bool { return r.try(func() bool { return read() && r.ends() }) })
	})
}

//go:noinline // for size
func (r *reader) limit(p *part, b bounds) bool {
	if p == nil || !p.isNumber() {
		return false
	}
	r.facts = append(r.facts, func() { p.bounds.narrow(b) })
	return true
}

func (r *reader) denial(p *part) bool {
	return r.take("empty") && r.limit(p.length, atLeast(1)) || r.take("negative") && r.limit(p.leaf(), atLeast(0)) ||
		r.take("more than|greater than|larger than|above") && r.atMost(p)
}

func (r *reader) atMost(p *part) bool {
	most := r.number()
	return most != nil && r.limit(p.leaf(), bounds{hi: bound{at: most}})
}

// description reads "positive", "a whole number from 1 to 9" or "a non-empty list of words".
func (r *reader) description(p *part) bool {
	start := r.at
	return r.try(func() bool {
		r.take("a|an")
		r.adjectives(p)
		r.take(orPlural(p.nouns + "|" + p.leaf().nouns + "|" + p.name))
		return r.complements(p) && r.at > start
	})
}

// nounPhrase reads "a positive integer n" or "a non-empty list", if that can only be p.
func (r *reader) nounPhrase(p *part) bool {
	return r.try(func() bool {
		r.take("a|an|the")
		r.adjectives(p)
		return r.noun(p) || r.take(p.name)
	})
}

func (r *reader) adjectives(p *part) {
	zero := bound{at: new(big.Rat), strict: true}
	start := r.at
	r.repeat(func() bool {
		if r.at > start {
			r.take(",|and")
		}
		switch {
		case r.take("positive|strictly positive"):
			return r.limit(p.leaf(), bounds{lo: zero})
		case r.take("nonnegative|zero or positive"):
			return r.limit(p.leaf(), atLeast(0))
		case r.take("nonempty"):
			return r.limit(p.length, atLeast(1))
		case r.take("ascii|plain ascii"):
			return !r.words[r.at:].startsWith("letters|digits") && r.restrict(p.leaf(), printable())
		case r.words[r.at:].startsWith("lowercase word|lowercase words"):
			return r.take("lowercase") && r.restrict(p.leaf(), lowercase)
		case r.take("sorted|already sorted|ascending|descending|increasing|decreasing|nondecreasing"):
			return r.promise(p, Sorted)
		case r.take("distinct|different|unique|all different|all distinct"):
			return r.promise(p, Distinct)
		}
		return r.take("whole|real|unsorted|rectangular|single|any")
	})
}

// complements reads all that narrows p after its noun, which may be nothing.
func (r *reader) complements(p *part) bool {
	r.repeat(func() bool {
		return r.complement(p) || r.take(",|and|, and") && (r.eachOf(p) || r.take("with") && r.size(p))
	})
	return true
}

func (r *reader) complement(p *part) bool {
	return r.try(func() bool { return r.take("with") && r.size(p) }) ||
		r.take(inOrder) && r.promise(p, Sorted) ||
		r.take("with no duplicates|without duplicates|with no repeats|without repeats") && r.promise(p, Distinct) ||
		r.try(func() bool { return r.take("of length|of size") && r.count(p.length) }) ||
		r.try(func() bool { return r.take("of") && r.contents(p) }) ||
		r.try(func() bool { return r.take("(") && (r.chain() || r.complement(p)) && r.take(")") }) ||
		r.try(func() bool { return r.count(p.length) && r.take("characters long|letters long|long|in length") }) ||
		r.try(func() bool { return r.take("only") && r.characters(p.leaf()) }) ||
		r.try(func() bool { return r.characters(p.leaf()) && r.words[:r.at].endsWith("only|alone") }) ||
		r.try(func() bool {
			b, ok := r.bounds()
			r.take(units)
			return ok && r.limit(p.leaf(), b)
		})
}

// eachOf reads "each from 0 to 100".
func (r *reader) eachOf(p *part) bool {
	return p.each != nil && p.typ.Kind == value.List && r.try(func() bool {
		return r.take("each|all|each of them|each one") && (r.description(p.each) || r.predicate(p.each.itself()))
	})
}

// count reads how many there are: some bounds, or one number.
func (r *reader) count(length *part) bool {
	return r.try(func() bool {
		b, ok := r.bounds()
		if !ok {
			r.take("exactly")
			b.lo.at = r.number()
			b.hi = b.lo
		}
		return (b.lo.at != nil || b.hi.at != nil) && r.limit(length, b)
	})
}

// size reads "at most 50 numbers", or "1 to 8 rows and 1 to 8 columns". Its noun
// covers all that p holds, which "at least one digit" does not.
func (r *reader) size(p *part) bool {
	if p.cols != nil && r.side(p) {
		r.try(func() bool { return r.take("and|,") && r.side(p) })
		return true
	}
	nouns := "character|rune"
	if p.each != nil {
		nouns = itemNouns + "|" + p.each.nouns + "|" + p.each.name
	} else if (words{"word"}).startsWith(p.name) {
		nouns += "|letter"
	}
	return !p.typ.IsGrid() && r.try(func() bool {
		return r.count(p.length) && r.take(orPlural(nouns)) && r.complements(p)
	})
}

func (r *reader) side(p *part) bool {
	if r.try(func() bool { return r.count(p.length) && r.take("rows and columns|rows and as many columns") }) {
		r.facts = append(r.facts, func() { p.cols.bounds = p.length.bounds })
	} else if !r.try(func() bool { return r.count(p.length) && r.take("row|rows") }) &&
		!r.try(func() bool { return r.count(p.cols) && r.take("column|columns") }) {
		return false
	}
	r.facts = append(r.facts, func() { p.grid = true })
	return true
}

// thereAre reads "there are at most 50 numbers".
func (r *reader) thereAre() bool {
	lists := slices.DeleteFunc(slices.Clone(r.params), func(p *part) bool { return p.each == nil })
	return r.take("there are|there is|there will be|there is always|there are always") && len(lists) == 1 && r.size(lists[0])
}

// contents reads all that p is made of: "1 to 9 digits", or "positive integers".
func (r *reader) contents(p *part) bool {
	return r.characters(p.leaf()) || r.try(func() bool {
		switch {
		case p.typ.IsGrid():
			return r.description(p.leaf())
		case p.typ.Kind == value.List && p.each != nil:
			r.count(p.length)
			return r.description(p.each)
		}
		return p.typ.Kind == value.String && r.count(p.length) && (r.characters(p) || r.take("characters"))
	})
}
