package prose

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A Trait is something that a statement can say of inputs, and that inputs: cannot.
type Trait string

// The traits, as they follow "are".
const (
	Sorted     Trait = "sorted"
	Distinct   Trait = "all different"
	SameLength Trait = "of the same length"
	Valid      Trait = "valid"
)

// A Promise says that some parameters have a trait.
type Promise struct {
	Trait  Trait
	Params []int
}

// Promises returns the traits that a statement plainly gives its inputs.
func Promises(statement string, params []value.Field) []Promise {
	known, trusted := read(statement, params)
	// says finds a phrase before any word that makes it a condition or a result.
	says := func(phrases string) bool {
		return slices.ContainsFunc(trusted, func(s words) bool {
			for i := range s {
				if s[i:].startsWith(phrases) {
					return s[:i].has(assurances) || !s[:i].has(conditions+"|return|returns|result|results|into|print") && !s[i:].has("if|when")
				}
			}
			return false
		})
	}
	var promises []Promise
	var sequences, all []int
	for i, p := range known {
		all = append(all, i)
		if p.length != nil {
			sequences = append(sequences, i)
		}
		if p.typ.Kind != value.List || p.each == nil || !p.each.typ.IsScalar() {
			continue
		}
		traits := slices.Concat(p.traits, p.each.traits)
		if slices.Contains(traits, Sorted) || params[i].Name == "sorted" || says("two sorted|both are sorted|both sorted") {
			promises = append(promises, Promise{Sorted, []int{i}})
		}
		if slices.Contains(traits, Distinct) {
			promises = append(promises, Promise{Distinct, []int{i}})
		}
	}
	tested := slices.ContainsFunc(trusted, func(s words) bool { return s.has("error|lengths|differ in length") })
	if len(sequences) == 2 && !tested && says("have the same length|have equal length|are of equal length|are of the same length|are the same length") {
		promises = append(promises, Promise{SameLength, sequences})
	}
	if len(all) > 0 && says("is valid|are valid|is a valid|be valid|be a valid|always valid|always a valid|given a valid|is well-formed|is a well-formed") {
		promises = append(promises, Promise{Valid, all})
	}
	return promises
}

func (r *reader) promise(p *part, trait Trait) bool {
	r.facts = append(r.facts, func() { p.traits = append(p.traits, trait) })
	return true
}

// BrokenBy reports whether arguments are seen to lack the trait. What is Valid cannot be seen.
func (p Promise) BrokenBy(args []value.Value) bool {
	first := args[p.Params[0]]
	switch p.Trait {
	case Sorted:
		descending := func(a, b value.Value) int { return value.Order(b, a) }
		return !slices.IsSortedFunc(first.Items, value.Order) && !slices.IsSortedFunc(first.Items, descending)
	case Distinct:
		equal := func(a, b value.Value) bool { return value.Order(a, b) == 0 }
		return len(slices.CompactFunc(first.Sorted().Items, equal)) < len(first.Items)
	case SameLength:
		return lengthOf(first) != lengthOf(args[p.Params[1]])
	}
	return false
}
