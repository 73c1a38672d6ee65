// Package synctest offers testing/synctest, on the scheduler's bubbles.
package synctest

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{"runBubble": r.RunBubble, "Wait": r.WaitInBubble}}
}
