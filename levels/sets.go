package levels

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	setPrefix = "builtin:"
	coreSet   = "core" // the levels that are in no other set
	everySet  = "all"

	// AllBuiltin is the path that stands for every built-in level.
	AllBuiltin = setPrefix + everySet
)

// addedSets has the built-in levels that are graded only when a teacher names their set.
var addedSets = map[string][]string{
	FirstSteps: {
		"steps-functions", "steps-values", "steps-if", "steps-loops", "steps-slices",
		"steps-strings", "steps-maps", "steps-structs", "steps-results", "steps-errors",
		"steps-pointers", "steps-methods", "steps-interfaces", "steps-closures", "steps-goroutines",
	},
	"concurrency": {"gems-dig", "creeper-energy", "waves-pipeline"},
	"games":       {"waves-colony", "creeper-raid", "gems-ladder"},
}

// IsBuiltinPath reports whether path names sets of built-in levels, as
// "builtin:core,concurrency" does. A folder of that name, which a student could
// make, changes nothing.
func IsBuiltinPath(path string) bool { return strings.HasPrefix(strings.ToLower(path), setPrefix) }

// AllBuiltinIDs is BuiltinIDs for every built-in level.
func AllBuiltinIDs() (ids []string) {
	// Every command needs these, and the course file has one list, so it is not read as YAML.
	for line := range strings.Lines(builtinText(builtinCourseFile)) {
		if item, ok := strings.CutPrefix(line, "  - "); ok {
			ids = append(ids, strings.Fields(item)[0])
		}
	}
	return ids
}

// BuiltinSets returns the names that may follow "builtin:" in a path.
func BuiltinSets() []string {
	return slices.Concat([]string{coreSet}, slices.Sorted(maps.Keys(addedSets)), []string{everySet})
}

// planSets is readPlan for the sets that a built-in path names.
func planSets(path string) (_ *courseReader, sources []source, _ error) {
	known := BuiltinSets()
	var names []string
	for name := range strings.SplitSeq(strings.ToLower(path[len(setPrefix):]), ",") {
		name = strings.TrimPrefix(strings.TrimSpace(name), setPrefix)
		if !slices.Contains(known, name) {
			return nil, nil, fmt.Errorf("there is no set of built-in levels named %q; the sets are %s", name, strings.Join(known, ", "))
		}
		names = append(names, name)
	}
	plan := readCourse(builtinCourseFile, builtinText(builtinCourseFile))
	for _, id := range inSets(values(plan.order), names...) {
		sources = append(sources, source{id: id})
	}
	return plan, sources, nil
}

// inSets returns those of the built-in ids that are in one of the sets.
func inSets(ids []string, sets ...string) []string {
	if slices.Contains(sets, everySet) {
		return ids
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !slices.Contains(sets, BuiltinSet(id)) })
}

// BuiltinSet returns the name of the set that a built-in level is in.
func BuiltinSet(id string) string {
	for name, ids := range addedSets {
		if slices.Contains(ids, id) {
			return name
		}
	}
	return coreSet
}
