// Package httptest offers the stand-in's recorder and requests, and a server on the network in memory.
package httptest

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:only DefaultRemoteAddr NewRecorder NewRequest ResponseRecorder
//bind:omit Server.Certificate Server.StartTLS Server.TLS Server.EnableHTTP2

func table(bind.Runtime) bind.Table { return bind.Table{} }
