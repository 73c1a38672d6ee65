// Package excerpt cuts Go files down to the declarations that some names need.
// It only tokenises them, so it suits a student's source, even one that does not parse.
package excerpt

import (
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Keep returns the files with spaces in place of each declaration and import that
// the names in roots do not lead to. All that is kept keeps its line and its column.
func Keep(files []string, roots string) []string {
	split := make([][]*declaration, len(files))
	for i, text := range files {
		split[i] = declarations(text)
	}
	needed := reachedWithInits(slices.Concat(split...), &declaration{words: scan(roots)})
	kept := make([]string, len(files))
	for i, text := range files {
		out, used := []byte(text), map[string]bool{}
		for _, d := range split[i] {
			if needed[d] {
				maps.Copy(used, d.qualifiers())
			} else if d.keyword != token.IMPORT {
				blank(out[d.start():d.end])
			}
		}
		for _, d := range split[i] {
			if d.keyword == token.IMPORT {
				d.blankUnused(out, used)
			}
		}
		kept[i] = string(out)
	}
	return kept
}

// Functions returns the names of the functions that a file declares.
func Functions(text string) (names []string) {
	for _, d := range declarations(text) {
		if d.keyword == token.FUNC && d.receiver == nil {
			names = append(names, d.names...)
		}
	}
	return names
}

// NameAt returns the first name of the declaration that a line is in, or nothing.
func NameAt(text string, line int) string {
	for _, d := range slices.Backward(declarations(text)) {
		if len(d.names) > 0 && strings.Count(text[:d.start()], "\n") < line {
			return d.names[0]
		}
	}
	return ""
}

// implicit begins the names of the methods that the library calls, with no need for source to name them.
var implicit = strings.Fields("String GoString Format Error Unwrap Is As Len Less Swap Push Pop Read Write Close Marshal Unmarshal ServeHTTP Set Scan LogValue")

// reachedWithInits adds to what root leads to each init function, but for one that uses only other variables.
func reachedWithInits(all []*declaration, root *declaration) map[*declaration]bool {
	variables := map[*declaration][]*declaration{} // of each init function
	for _, d := range all {
		if d.keyword == token.FUNC && d.receiver == nil && slices.Contains(d.names, "init") {
			variables[d] = slices.DeleteFunc(slices.Collect(maps.Keys(reached(all, d))), func(d *declaration) bool { return d.keyword != token.VAR })
		}
	}
	roots := []*declaration{root}
	for {
		needed, before := reached(all, roots...), len(roots)
		for init, used := range variables {
			if !needed[init] && (len(used) == 0 || slices.ContainsFunc(used, func(v *declaration) bool { return needed[v] })) {
				roots = append(roots, init)
			}
		}
		if len(roots) == before {
			return needed
		}
	}
}

func reached(all []*declaration, roots ...*declaration) map[*declaration]bool {
	needed, types := map[*declaration]bool{}, map[string]bool{}
	plain, selected := map[string]bool{}, map[string]bool{}
	for _, d := range all {
		for _, name := range d.names {
			types[name] = types[name] || d.keyword == token.TYPE
		}
	}
	isNeeded := func(d *declaration) bool {
		if d.receiver == nil {
			return d.keyword == token.PACKAGE || slices.ContainsFunc(d.names, func(name string) bool { return plain[name] && name != "init" })
		}
		called := func(name string) bool {
			return plain[name] || selected[name] || slices.ContainsFunc(implicit, func(start string) bool { return strings.HasPrefix(name, start) })
		}
		return slices.ContainsFunc(d.names, called) && !slices.ContainsFunc(d.receiver, func(name string) bool { return types[name] && !plain[name] })
	}
	for added := roots; len(added) > 0; {
		for _, d := range added {
			needed[d] = true
			d.mention(plain, selected)
		}
		added = nil
		for _, d := range all {
			if !needed[d] && isNeeded(d) {
				added = append(added, d)
			}
		}
	}
	return needed
}

// mention adds the names in d to plain or, if they follow a dot, to selected.
func (d *declaration) mention(plain, selected map[string]bool) {
	for i, w := range d.words {
		switch {
		case w.Token != token.IDENT || w.text == "_":
		case i > 0 && d.words[i-1].Token == token.PERIOD:
			selected[w.text] = true
		default:
			plain[w.text] = true
		}
	}
}

// qualifiers returns the names that come before a dot.
func (d *declaration) qualifiers() map[string]bool {
	names := map[string]bool{".": true, "_": true}
	for i, w := range d.words[1:] {
		if w.Token == token.PERIOD {
			names[d.words[i].text] = true
		}
	}
	return names
}

// blankUnused leaves out of an import declaration the packages that are not used.
func (d *declaration) blankUnused(out []byte, used map[string]bool) {
	left := false
	for i, w := range d.words {
		if w.Token != token.STRING {
			continue
		}
		imported, _ := strconv.Unquote(w.text)
		name, start := path.Base(strings.TrimSuffix(imported, "/v2")), w.offset
		if alias := d.words[i-1]; alias.Token == token.IDENT || alias.Token == token.PERIOD {
			name, start = alias.text, alias.offset
		}
		end := min(w.offset+len(w.text), len(out))
		if i+1 < len(d.words) && d.words[i+1].text == ";" {
			end = d.words[i+1].offset + 1
		}
		if left = left || used[name]; !used[name] {
			blank(out[start:end])
		}
	}
	if !left {
		blank(out[d.start():d.end])
	}
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
