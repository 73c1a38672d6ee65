package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// longestName bounds the work of comparing spellings.
const longestName = 40

// troubledName explains an unknown or unused name by what else the file holds.
func troubledName(d protocol.Diagnostic, file words) string {
	problem, name, _ := strings.Cut(d.Message, ": ")
	at := slices.IndexFunc(file, func(w word) bool { return w.line == d.Line && w.text == name })
	switch {
	case at < 0 || len(name) > longestName:
		return ""
	case problem == "undefined":
		return unknownName(file, at)
	case problem == "declared and not used":
		return hidingName(file, at)
	}
	return ""
}

// Clash explains a name that is declared both in a solution and in a file of the level's.
func Clash(file string) string {
	return fmt.Sprintf("The level declares this name in %s, and the judge uses its own copy of that file. Rename yours, or remove it.", file)
}

func unknownName(file words, at int) string {
	name, next := file[at].text, ""
	if at+1 < len(file) {
		next = file[at+1].text
	}
	if file.declaredBefore(at) >= 0 {
		return fmt.Sprintf("A variable exists only inside the block or loop that declares it. Declare %s before that begins.", name)
	}
	if path := packageNamed(strings.ToLower(name)); path != "" && next == "." {
		return fmt.Sprintf("To use package %s, put import %q under the package line.", worker.PackageName(path), path)
	}
	if advice := first(foreignNames, " "+name+" "); advice != "" {
		return advice
	}
	if meant, ok := suggest.Nearest(name, file.namesNear(name)); ok {
		return fmt.Sprintf("Did you mean %s? If not, declare %s before you use it.", meant, name)
	}
	if next == "=" {
		return fmt.Sprintf("= changes a variable that exists. To make a new one, write %s := and its first value.", name)
	}
	return ""
}

// hidingName explains a := that was meant to be =.
func hidingName(file words, at int) string {
	earlier := file.declaredBefore(at)
	if earlier < 0 || !holds(file.onLine(file[at].line), "\n "+file[at].text+" := ") {
		return ""
	}
	return fmt.Sprintf(":= makes a second %s here, which is never read. To change the one from line %d, write =.", file[at].text, file[earlier].line)
}

// declaredBefore finds an earlier declaration of the name at i in the same function, or returns -1.
func (all words) declaredBefore(i int) int {
	for j := i - 1; j > 0; j-- {
		switch {
		case all[j].text == "func" && all[j-1].line < all[j].line:
			return -1
		case all[j].text == all[i].text && all.declares(j):
			return j
		}
	}
	return -1
}

// namesNear lists the file's other names of about the same length, but no fields.
func (all words) namesNear(name string) []string {
	const shortest = 3 // of shorter names, any two are alike
	var near []string
	inStruct := false
	for i, w := range all {
		inStruct = w.text == "struct" || inStruct && w.text != "}"
		isField := i > 0 && (all[i-1].text == "." || inStruct && all[i-1].line < w.line)
		if w.isName && !isField && w.text != name && len(name) >= shortest && max(len(w.text)-len(name), len(name)-len(w.text)) <= 1 {
			near = append(near, w.text)
		}
	}
	return near
}

// packageNamed returns the import path of the first offered package with that name.
func packageNamed(name string) string {
	for _, path := range worker.Offered() {
		if worker.PackageName(path) == name && path != "crypto/rand" { // a beginner wants math/rand
			return path
		}
	}
	return ""
}

// foreignNames has rules for a name between spaces.
var foreignNames = []rule{
	{" True ", "In Go it is true, with a small t."},
	{" False ", "In Go it is false, with a small f."},
	{" null ", "In Go it is nil."},
	{" None ", "In Go it is nil."},
	{" float ", "The type for numbers with a fraction is float64."},
	{" double ", "The type for numbers with a fraction is float64."},
	{" length ", lengthOf},
	{" abs ", wholeAbs},
	{" round ", "Rounding is math.Round, which needs import \"math\" under the package line."},
	{" sqrt ", "The square root is math.Sqrt, which needs import \"math\" under the package line."},
}
