package filepath

import "io/fs"

const Separator, ListSeparator = '/', ':'

var ErrBadPattern error

func Base(path string) string
func Clean(path string) string
func Dir(path string) string
func Ext(path string) string
func IsAbs(path string) bool
func Join(elem ...string) string
func Match(pattern, name string) (matched bool, err error)
func Split(path string) (dir, file string)

func FromSlash(path string) string    { return path }
func ToSlash(path string) string      { return path }
func VolumeName(path string) string   { return "" }
func HasPrefix(p, prefix string) bool { return len(p) >= len(prefix) && p[:len(prefix)] == prefix }

func IsLocal(path string) bool
func Localize(path string) (string, error)
func Rel(basePath, targPath string) (string, error)
func SplitList(path string) []string

func Abs(path string) (string, error)
func EvalSymlinks(path string) (string, error)
func Glob(pattern string) (matches []string, err error)
func Walk(root string, fn WalkFunc) error
func WalkDir(root string, fn fs.WalkDirFunc) error
