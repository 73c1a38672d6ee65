// Package textproto offers the headers of Go's own net/textproto, and none of its connections.
package textproto

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:only MIMEHeader CanonicalMIMEHeaderKey TrimBytes TrimString

func table(bind.Runtime) bind.Table { return bind.Table{} }
