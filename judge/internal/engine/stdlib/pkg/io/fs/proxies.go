package fs

import (
	"io/fs"
	"reflect"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func proxies(p bind.Proxy) []any {
	var file any = fileProxy{p}
	seeks := p.HasMethod("Seek", "func(int64, int) (int64, error)")
	switch lists := p.HasMethod("ReadDir", "func(int) ([]fs.DirEntry, error)"); {
	case seeks && lists:
		file = seekingDirProxy{dirProxy{fileProxy{p}}}
	case seeks:
		file = seekingProxy{fileProxy{p}}
	case lists:
		file = dirProxy{fileProxy{p}}
	}
	return []any{fsProxy{openProxy{p}}, file, infoProxy{p}, entryProxy{p}}
}

// call is for a method that returns a value and an error.
func call[T any](p bind.Proxy, method string, args ...any) (T, error) {
	out := p.Call(method, args...)
	return bind.Result[T](p, out[0]), p.AsError(out[1])
}

func get(p bind.Proxy, method string) reflect.Value { return p.Call(method)[0] }

type openProxy struct{ bind.Proxy }

func (p openProxy) Open(name string) (fs.File, error) { return call[fs.File](p, "Open", name) }

// An fsProxy has the optional methods of an FS. Where the program's value lacks
// one, it does what the caller would have done without it.
type fsProxy struct{ openProxy }

func optional[T any](p fsProxy, method, result, name string, without func(fs.FS, string) (T, error)) (T, error) {
	if p.HasMethod(method, "func(string) ("+result+", error)") {
		return call[T](p, method, name)
	}
	return without(p.openProxy, name)
}

func (p fsProxy) ReadDir(name string) ([]fs.DirEntry, error) {
	return optional(p, "ReadDir", "[]fs.DirEntry", name, fs.ReadDir)
}

func (p fsProxy) ReadFile(name string) ([]byte, error) {
	return optional(p, "ReadFile", "[]uint8", name, fs.ReadFile)
}

func (p fsProxy) Stat(name string) (fs.FileInfo, error) {
	return optional(p, "Stat", "fs.FileInfo", name, fs.Stat)
}

func (p fsProxy) Lstat(name string) (fs.FileInfo, error) {
	return optional(p, "Lstat", "fs.FileInfo", name, func(_ fs.FS, name string) (fs.FileInfo, error) { return p.Stat(name) })
}

func (p fsProxy) ReadLink(name string) (string, error) {
	return optional(p, "ReadLink", "string", name, fs.ReadLink)
}

type (
	fileProxy       struct{ bind.Proxy }
	dirProxy        struct{ fileProxy }
	seekingProxy    struct{ fileProxy }
	seekingDirProxy struct{ dirProxy }
)

func (p fileProxy) Stat() (fs.FileInfo, error) { return call[fs.FileInfo](p, "Stat") }
func (p fileProxy) Read(b []byte) (int, error) { return call[int](p, "Read", b) }
func (p fileProxy) Close() error               { return p.AsError(get(p, "Close")) }

func (p dirProxy) ReadDir(n int) ([]fs.DirEntry, error) { return call[[]fs.DirEntry](p, "ReadDir", n) }

func (p seekingProxy) Seek(offset int64, whence int) (int64, error) {
	return call[int64](p, "Seek", offset, whence)
}

func (p seekingDirProxy) Seek(offset int64, whence int) (int64, error) {
	return call[int64](p, "Seek", offset, whence)
}

type infoProxy struct{ bind.Proxy }

func (p infoProxy) Name() string       { return get(p, "Name").String() }
func (p infoProxy) Size() int64        { return get(p, "Size").Int() }
func (p infoProxy) Mode() fs.FileMode  { return fs.FileMode(get(p, "Mode").Uint()) }
func (p infoProxy) ModTime() time.Time { return bind.Result[time.Time](p, get(p, "ModTime")) }
func (p infoProxy) IsDir() bool        { return get(p, "IsDir").Bool() }
func (p infoProxy) Sys() any           { return bind.Result[any](p, get(p, "Sys")) }

type entryProxy struct{ bind.Proxy }

func (p entryProxy) Name() string               { return get(p, "Name").String() }
func (p entryProxy) IsDir() bool                { return get(p, "IsDir").Bool() }
func (p entryProxy) Type() fs.FileMode          { return fs.FileMode(get(p, "Type").Uint()) }
func (p entryProxy) Info() (fs.FileInfo, error) { return call[fs.FileInfo](p, "Info") }
