// Package prose reads what an English statement says of a level's inputs.
//
// A misreading hides bugs, so it takes only a few plain forms, and only where
// they assert something: "n is from 1 to 100" does, but "report whether n is
// from 1 to 100" does not.
package prose

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// Inputs returns what a statement plainly says of each parameter, and leaves
// out those of which it says nothing. An end of a Range that is not stated is
// "". The inputs have no Pos, and never any Choices.
func Inputs(statement string, params []value.Field) map[string]*levels.Input {
	known, _ := read(statement, params)
	inputs := map[string]*levels.Input{}
	for i, param := range params {
		if input := known[i].input(); input != nil {
			inputs[param.Name] = input
		}
	}
	return inputs
}

// read returns what is known of each parameter, and the sentences that can be trusted to describe them.
func read(statement string, params []value.Field) ([]*part, []words) {
	all := sentences(statement)
	r := reader{parts: newParts(params), statement: slices.Concat(all...)}
	if slices.ContainsFunc(all, handlesBadInput) {
		all = slices.DeleteFunc(all, func(s words) bool { return !s.has(assurances) })
	}
	for _, s := range all {
		r.sentence(s)
	}
	for _, apply := range r.facts {
		apply()
	}
	return r.params, all
}

// Lists of phrases are written with | between them.
const (
	assurances = "assume|guaranteed|promise|promised|always"
	conditions = "if|when|where|whenever|whether|unless|while|until|whose|that|check|checks|means|else|otherwise|except|" +
		"example|eg|such as|say|suppose|case|either|then|so|rules|conditions|requirements|true|false"
	clauseOpeners = ",|:|(|and|but|with|here|also"
	assertions    = ", where|( where|assume that|assume|assuming|guaranteed that|note that|given that"
	prepositions  = "of|in|on|for|from|to|by|at|with"
)

// handlesBadInput reports whether a sentence asks the solution to test its
// input, in which case the bounds nearby are rules to check and not promises.
func handlesBadInput(s words) bool {
	return s.has("invalid|illegal|validate|validates|outside|out of range|out of bounds|clamp|clamped|anything else|"+
		"any other value|any other input|any other number|any other text|any other string|other values|other inputs|"+
		"if not|if it is not .|if it is not ,|if they are not|if that is not|if this is not|bad input") ||
		s.has("whether|if|true|check|checks") && s.has("valid|legal|allowed|acceptable|accepted|in range") ||
		s.has("otherwise|else") && s.has("error|panic|panics") && !s.has("if|when")
}

// A reader finds the facts in one statement. Its methods that return a bool
// take words and add facts if they return true, and otherwise do neither.
type reader struct {
	*parts
	statement words
	cursor
	facts []func()
}

// try undoes what a failed reading took.
//
//go:noinline // for size
func (r *reader) try(read func() bool) bool {
	at, facts := r.at, len(r.facts)
	if read() {
		return true
	}
	r.at, r.facts = at, r.facts[:facts]
	return false
}

// repeat reads for as long as that succeeds, which may be not at all.
func (r *reader) repeat(read func() bool) {
	for more := true; more; {
		more = r.try(read)
	}
}

// sees reports whether a reading would succeed, and undoes it either way.
func (r *reader) sees(read func() bool) (ok bool) {
	r.try(func() bool { ok = read(); return false })
	return ok
}

func (r *reader) sentence(s words) {
	r.cursor = cursor{words: s}
	conditional := false
	for r.at < len(s) {
		before := s[:r.at]
		// In "return a list, where each number is positive" the numbers are the result's.
		ofResult := before.has("return|returns") && before.endsWith("where") && s[r.at:].startsWith("each|every|all")
		asserted := before.endsWith(assertions) && !ofResult
		conditional = !asserted && (conditional || before.endsWith(conditions))
		opens := asserted || !conditional && (len(before) == 0 || before.endsWith(clauseOpeners))
		if opens && r.clause() || r.apposition(before) || r.introduction(before, conditional) {
			continue
		}
		r.at++
	}
}

// clause reads "n is from 1 to 100", "1 <= n <= 100" or "there are at most 50 numbers".
func (r *reader) clause() bool {
	return r.try(func() bool { return r.chain() && r.ends() }) ||
		r.try(func() bool { return r.thereAre() && r.ends() }) ||
		r.try(func() bool {
			subjects := r.subjects()
			if len(subjects) == 0 || !r.predicate(subjects) {
				return false
			}
			for r.try(func() bool { return r.take(", and|and|,") && r.predicate(subjects) }) {
			}
			return true
		})
}

// ends reports whether a phrase stops here, with nothing after it to change its meaning.
func (r *reader) ends() bool {
	r.take(", inclusive|inclusive|( inclusive )|, both included")
	rest := r.words[r.at:]
	if rest.startsWith(", or|, if|, when|, unless|, except|, then|, else|, otherwise|, for|, but|) :|) -") {
		return false
	}
	if rest.startsWith(", return|, returns|, print|, give|, the result|, the answer") {
		return r.words[:r.at].has("given|for a|for an")
	}
	return rest.startsWith(".|,|)|(|and|where")
}

// apposition reads "n, from 1 to 3999," or "the year (1900 to 2100)".
func (r *reader) apposition(before words) bool {
	return r.try(func() bool {
		subjects := r.subjects()
		if len(subjects) == 0 || !r.take(",|(") {
			return false
		}
		if r.take("which") {
			return r.predicate(subjects)
		}
		if r.try(func() bool { return r.chain() && r.take(")") }) {
			return true
		}
		// In "return the last digit of n, from 0 to 9" the range is the result's.
		ofResult := before.has("return|returns|print|prints") && before.trim("the|a|an").endsWith(prepositions+"|return|returns")
		return r.forAll(subjects, func(p *part) bool {
			return (r.eachOf(p) || !ofResult && r.description(p)) && r.ends() && r.words[r.at:].startsWith(".|,|)")
		})
	})
}

// introduction reads "given a positive integer n", "of a non-empty list" or "for n from 0 to 20".
func (r *reader) introduction(before words, conditional bool) bool {
	switch {
	case !conditional && (before.endsWith("given|takes|receives|you get") || before.has("given|takes|receives") && before.endsWith("and|,")):
		return r.introduced(func(p *part) bool { return r.nounPhrase(p) && r.complements(p) && r.ends() })
	case before.endsWith("for") && len(before) > 1:
		alone := r.statement.count("for") == 1 && !r.statement.has("otherwise|else|other|others|rest")
		// "Return 0 for n < 0" is a rule, and a range with one end seldom is anything else.
		rest := r.words[r.at:]
		closed := rest.has("to|between") && !rest.has("up to") || rest.count("<|<=") == 2
		return alone && closed && !conditional && r.try(func() bool {
			return (r.chain() || r.forAll(r.subjects(), r.complement)) && r.ends() && r.take(".")
		})
	case conditional && !before.endsWith("whether") || r.statement.has("negative|empty|otherwise"):
		return false
	case before.endsWith("of|in|on|for|whether"):
		// "The positive numbers" are some of the numbers, but "a positive number" is the input.
		single := r.words[r.at:].startsWith("a|an")
		return r.introduced(func(p *part) bool {
			if !r.nounPhrase(p) || !single && (p.each != nil || !r.words[:r.at].endsWith(p.name)) {
				return false
			}
			r.try(func() bool { return single && r.complements(p) && r.ends() })
			return true
		})
	}
	return false
}

// introduced applies a reading to the one parameter that it fits best.
func (r *reader) introduced(read func(*part) bool) bool {
	var best *part
	furthest := 0
	for _, p := range r.params {
		r.sees(func() bool {
			if read(p) && r.at > furthest {
				best, furthest = p, r.at
			}
			return false
		})
	}
	return best != nil && read(best)
}

// forAll applies one reading of the same words to each part.
func (r *reader) forAll(parts []*part, read func(*part) bool) bool {
	start := r.at
	return len(parts) > 0 && r.try(func() bool {
		return !slices.ContainsFunc(parts, func(p *part) bool { r.at = start; return !read(p) })
	})
}
