package inputs

import (
	"regexp"
	"sync"
)

// lazyRegexp compiles an expression when it is first used, so that no command and no worker waits for it at the start.
func lazyRegexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
