// Package ioutil offers io/ioutil, by way of the offered io and os.
package ioutil

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:only Discard NopCloser ReadAll

func table(bind.Runtime) bind.Table { return bind.Table{} }
