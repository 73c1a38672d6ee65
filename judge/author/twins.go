package author

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/worker"
)

var (
	sorters = strings.Fields("sort.Sort sort.Stable sort.Slice sort.SliceStable sort.Ints sort.Strings sort.Float64s " +
		"slices.Sort slices.SortFunc slices.SortStableFunc slices.Sorted slices.SortedFunc slices.SortedStableFunc")
	searching = strings.Fields("sort.Search sort.SearchInts sort.SearchStrings sort.SearchFloat64s sort.Find slices.BinarySearch slices.BinarySearchFunc")

	// substitutes are the names that do the work of another, beyond those that are spelt like it.
	substitutes = map[string]string{
		"max": "math.Max slices.Max", "min": "math.Min slices.Min", "math.Max": "max", "math.Min": "min",
		"strconv.Atoi": "strconv.ParseInt", "strconv.ParseInt": "strconv.Atoi strconv.ParseUint",
		"strconv.Itoa": "strconv.FormatInt", "strconv.FormatInt": "strconv.Itoa strconv.FormatUint strconv.AppendInt",
		"strings": "bytes", "bytes": "strings", "math/rand": "math/rand/v2", "math/rand/v2": "math/rand",
	}
	// variants end the names of a function's other forms, as in IndexFunc.
	variants = []string{"FuncSeq", "Func", "Seq", "N", "All", "8", "16", "32", "64", ""}
)

// checkTwins warns where forbid leaves open another name for the same work.
func (c *checker) checkTwins(context.Context) error {
	if c.level.Signature.Source != "" {
		return nil
	}
	if open := openTwins(c.level.Forbid, c.level.Solution.Source); len(open) > 0 {
		message := fmt.Sprintf("a solution can still use %s for the same work; put this line in place of forbid", strings.Join(open, ", "))
		c.report.add(Finding{Warning, c.level.ForbidPos, message, "forbid: [" + strings.Join(slices.Concat(c.level.Forbid, open), ", ") + "]"})
	}
	return nil
}

// openTwins returns what to add to forbid. What the model solution uses is meant to be allowed.
func openTwins(forbid []string, model string) []string {
	all := slices.Clone(forbid)
	for i := 0; i < len(all); i++ {
		for _, twin := range twinsOf(all[i], all) {
			pkg, _, _ := strings.Cut(twin, ".")
			closed := slices.ContainsFunc(all, func(name string) bool {
				return name == twin || strings.HasSuffix(name, "/"+twin) || name == pathOf(pkg) && twin != pkg
			})
			if !closed && !strings.Contains(model, twin+"(") && !strings.Contains(model, `"`+twin+`"`) {
				all = append(all, twin)
			}
		}
	}
	return all[len(forbid):]
}

func twinsOf(name string, forbid []string) []string {
	forbidsAny := func(names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(forbid, name) })
	}
	switch {
	case slices.Contains(searching, name):
		return append([]string{"sort"}, searching...)
	case slices.Contains(sorters, name), name == "sort" && !forbidsAny(searching):
		return append([]string{"sort"}, sorters...)
	}
	twins := strings.Fields(substitutes[name])
	pkg, member, found := strings.Cut(name, ".")
	if !found {
		return twins
	}
	stem := strings.TrimSuffix(member, variants[slices.IndexFunc(variants, func(end string) bool { return strings.HasSuffix(member, end) })])
	packages := []string{pathOf(pkg)}
	if pkg == "strings" || pkg == "bytes" {
		packages = []string{"strings", "bytes"}
	}
	for _, path := range packages {
		for _, other := range worker.Members(path) {
			if end, ok := strings.CutPrefix(other, stem); ok && slices.Contains(variants, end) {
				twins = append(twins, worker.PackageName(path)+"."+other)
			}
		}
	}
	return twins
}

// pathOf returns the import path of a package that is given by its name or its path.
func pathOf(pkg string) string {
	offered := worker.Offered()
	if i := slices.IndexFunc(offered, func(path string) bool { return worker.PackageName(path) == pkg }); i >= 0 {
		return offered[i]
	}
	return pkg
}
