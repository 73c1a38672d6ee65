package binary

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

type orderProxy struct{ bind.Proxy }

func (p orderProxy) Uint16(b []byte) uint16       { return uint16(p.Call("Uint16", b)[0].Uint()) }
func (p orderProxy) Uint32(b []byte) uint32       { return uint32(p.Call("Uint32", b)[0].Uint()) }
func (p orderProxy) Uint64(b []byte) uint64       { return p.Call("Uint64", b)[0].Uint() }
func (p orderProxy) PutUint16(b []byte, n uint16) { p.Call("PutUint16", b, n) }
func (p orderProxy) PutUint32(b []byte, n uint32) { p.Call("PutUint32", b, n) }
func (p orderProxy) PutUint64(b []byte, n uint64) { p.Call("PutUint64", b, n) }
func (p orderProxy) String() string               { return p.Call("String")[0].String() }
