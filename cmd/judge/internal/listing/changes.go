package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/trace"
)

// A value of up to shortValue bytes is written whole when a part of it changes. None takes much more than longValue.
const shortValue, longValue = 32, 140

// A state is the variables of a call, or the package variables, at one step.
type state []variable

type variable struct {
	trace.Variable
	node
}

func (v *viewer) state(variables []trace.Variable) state {
	v.names = map[int]string{}
	for _, one := range variables {
		if !one.Shadowed {
			v.names[one.Object] = one.Name
		}
	}
	s := make(state, len(variables))
	for i, one := range variables {
		s[i] = variable{one, v.variable(one)}
	}
	return s
}

// since lists what is new or different in s.
func (s state) since(before state) (changes []string) {
	for _, v := range s {
		name := v.Name
		if v.Shadowed {
			name = "outer " + name
		}
		i := slices.IndexFunc(before, func(old variable) bool { return old.Object == v.Object && old.Name == v.Name })
		if i < 0 {
			changes = append(changes, assignment(name, v.node))
		} else {
			changes = append(changes, differences(name, before[i].node, v.node)...)
		}
	}
	return changes
}

func assignment(name string, n node) string { return name + " = " + n.text(longValue) }

// differences says how a value has changed: by its whole text if that is short, or else part by part.
func differences(name string, old, now node) []string {
	const most = 4
	switch {
	case old.identity != now.identity:
		return []string{assignment(name, now)}
	case old.open == ellipsis || now.open == ellipsis: // there is no telling
		return nil
	case old.open != now.open:
		return []string{assignment(name, now)}
	case now.isTarget && now.parts[0].close == "}": // Go selects a field through a pointer
		return differences(name, old.parts[0].node, now.parts[0].node)
	case now.isTarget:
		return differences("*"+name, old.parts[0].node, now.parts[0].node)
	}
	parts := partDifferences(name, old, now)
	switch whole := now.text(longValue); {
	case len(parts) == 0 && old.length == now.length:
		return nil
	case len(whole) <= shortValue && now.close != "}", len(parts) == 0, (len(parts) > most || now.length < old.length && !isMap(now)) && !strings.Contains(whole, ellipsis):
		return []string{assignment(name, now)}
	case len(parts) > most:
		return append(parts[:most], "and more of "+name)
	}
	return parts
}

func isMap(n node) bool { return strings.HasSuffix(n.open, "map[") }

func partDifferences(name string, old, now node) (changes []string) {
	whole := name
	if strings.HasPrefix(name, "*") {
		whole = "(" + name + ")"
	}
	before := map[string]node{}
	for _, p := range old.parts {
		before[p.selector] = p.node
	}
	complete := len(old.parts) == old.length && len(now.parts) == now.length
	for _, p := range now.parts {
		// Of a long list, an element that comes into view has just been set or referred to.
		if was, known := before[p.selector]; known {
			changes = append(changes, differences(whole+p.selector, was, p.node)...)
		} else if complete || !isMap(now) && p.index >= len(old.parts) {
			changes = append(changes, assignment(whole+p.selector, p.node))
		}
		delete(before, p.selector)
	}
	for _, p := range old.parts {
		if _, gone := before[p.selector]; gone && isMap(now) && complete {
			changes = append(changes, whole+p.selector+" is deleted")
		}
	}
	if now.length != old.length && (!isMap(now) || !complete) {
		changes = slices.Insert(changes, 0, fmt.Sprintf("len(%s) = %d", name, now.length))
	}
	return changes
}
