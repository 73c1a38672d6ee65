// Package log offers log, with the time of the virtual clock.
package log

import (
	"log"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/os"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{
		"entry":  func(prefix string, flags int, message string) []byte { return entry(r, prefix, flags, message) },
		"stderr": func() *os.File { return os.FirstStderr(r) },
		"raise":  func(value any) { r.Raise(protocol.OwnPanic, value) },
	}}
}

func entry(r bind.Runtime, prefix string, flags int, message string) []byte {
	var header string
	if flags&log.Ldate != 0 {
		header += r.Now().Format("2006/01/02 ")
	}
	if flags&log.Lmicroseconds != 0 {
		header += r.Now().Format("15:04:05.000000 ")
	} else if flags&log.Ltime != 0 {
		header += r.Now().Format("15:04:05 ")
	}
	if flags&(log.Lshortfile|log.Llongfile) != 0 {
		if file, line := r.Caller(); line != 0 {
			header += file[strings.LastIndexAny(file, `/\`)+1:] + ":" + strconv.Itoa(line) + ": "
		}
	}
	if flags&log.Lmsgprefix != 0 {
		header, prefix = prefix, header
	}
	return []byte(prefix + header + strings.TrimSuffix(message, "\n") + "\n")
}
