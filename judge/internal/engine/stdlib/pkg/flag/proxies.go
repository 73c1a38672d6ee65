package flag

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

// A valueProxy is a flag.Value. The zero one, which PrintDefaults makes, has no text.
type valueProxy struct{ bind.Proxy }

func (p valueProxy) Set(text string) error { return p.AsError(p.Call("Set", text)[0]) }

func (p valueProxy) String() string {
	if p.Proxy == nil {
		return ""
	}
	return p.Call("String")[0].String()
}

func (p valueProxy) IsBoolFlag() bool {
	return p.HasMethod("IsBoolFlag", "func() bool") && p.Call("IsBoolFlag")[0].Bool()
}
