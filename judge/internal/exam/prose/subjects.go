package prose

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// subjects reads one or more terms: "n", "a and b", "a, b".
func (r *reader) subjects() []*part {
	var all []*part
	r.try(func() bool {
		r.take("both")
		all = r.term()
		r.repeat(func() bool {
			if all == nil || !r.take("and|,|, and") {
				return false
			}
			more := r.term()
			all = append(all, more...)
			return more != nil
		})
		return all != nil
	})
	return all
}

// term reads a phrase that names parts, and returns them, or nil.
func (r *reader) term() (parts []*part) {
	for _, read := range []func() []*part{r.lengthOf, r.parameter, r.innerPart} {
		if r.try(func() bool { parts = read(); return parts != nil }) {
			return parts
		}
	}
	return nil
}

// lengthOf reads "len(s)", "the length of s" or "the number of scores".
func (r *reader) lengthOf() (lengths []*part) {
	call := r.take("len (")
	if !call && !r.take("the length of|length of|the size of") {
		if !r.take("the number of") {
			return nil
		}
		return r.named(r.params, func(p *part) bool { return p.each != nil && r.take(p.name) }, (*part).lengths)
	}
	for _, p := range r.term() {
		lengths = append(lengths, p.lengths()...)
	}
	if call && !r.take(")") {
		return nil
	}
	return lengths
}

func (p *part) lengths() []*part {
	if p.length == nil {
		return nil
	}
	return []*part{p.length}
}

func (p *part) itself() []*part { return []*part{p} }

// named finds the candidates whose name reaches furthest, takes that name, and returns what it picks of each.
func (r *reader) named(candidates []*part, read func(*part) bool, pick func(*part) []*part) (found []*part) {
	furthest := r.at
	for _, p := range candidates {
		r.sees(func() bool {
			if !read(p) || r.at < furthest {
				return false
			}
			if r.at > furthest {
				found, furthest = nil, r.at
			}
			found = append(found, pick(p)...)
			return true
		})
	}
	r.at = furthest
	return found
}

// parameter reads "n", "the year", "the list", "the string s", "nums[i]" or "nums.length".
func (r *reader) parameter() []*part {
	definite := r.take("the|the input|the given")
	found := r.named(r.params, func(p *part) bool {
		return definite && r.noun(p) || r.take(p.name)
	}, (*part).itself)
	for len(found) == 1 && found[0].each != nil && r.take("[ i ]|[ j ]") {
		found = found[0].each.itself()
	}
	if len(found) == 1 && r.take("length") {
		return found[0].lengths()
	}
	return found
}

// noun reads "string s", or "string" where p is the only one.
func (r *reader) noun(p *part) bool {
	return r.try(func() bool { return r.take(p.nouns) && (r.take(p.name) || p.sole) })
}

// innerPart reads "each score", "all the numbers", "every value in the list" or "each student's score".
func (r *reader) innerPart() []*part {
	general := r.take("each|every|all|each of the|all the|all of the|the|its|their")
	if !general && r.take("a|an") && r.statement.has("whether|valid") {
		return nil
	}
	r.named(slices.Concat(r.params, r.inner), func(p *part) bool { return r.take(possessives(p.name)) }, (*part).itself)
	start := r.at
	found := r.named(r.inner, func(p *part) bool { return p.name != "" && r.take(orPlural(p.name)) }, (*part).itself)
	if found == nil {
		// "The number" may well be the result, but "each number" and "the numbers" are given.
		found = r.named(r.inner, func(p *part) bool {
			held := p.sole && p.typ.IsScalar() && slices.ContainsFunc(r.params, func(param *part) bool { return param != p && param.leaf() == p })
			nouns := p.nouns + "|" + itemNouns
			return held && r.take(orPlural(nouns)) && (!r.words[:start].endsWith("the") || !r.words[:r.at].endsWith(nouns))
		}, (*part).itself)
	}
	r.try(func() bool {
		if !r.take("in|of") {
			return false
		}
		within := r.parameter()
		if len(within) != 1 || within[0].each == nil {
			return false
		}
		if len(found) != 1 && within[0].typ.Kind == value.List {
			found = within[0].leaf().itself()
		}
		return true
	})
	return found
}
