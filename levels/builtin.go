package levels

import (
	"embed"
	"io/fs"
)

//go:embed builtin/*.yaml
var builtinFiles embed.FS

const builtinCourseFile = "builtin/" + CourseFile

// Builtin returns the core set of built-in levels, which is graded where no other
// levels are named. It never grows; Load(AllBuiltin) has the other sets too.
// It parses every level, so BuiltinLevel is quicker where one is enough.
func Builtin() (*Course, error) { return Load(setPrefix + coreSet) }

// BuiltinIDs returns the ids of Builtin's levels in the order in which they
// are taught, without parsing the levels.
func BuiltinIDs() []string { return inSets(AllBuiltinIDs(), coreSet) }

// BuiltinLevel returns a built-in level of any set, and parses no other. For an
// unknown id the error has the nearest spelling.
func BuiltinLevel(id string) (*Level, error) {
	if !isBuiltin(id) {
		return nil, unknownLevel(id, AllBuiltinIDs())
	}
	level, problems := readBuiltin(id)
	if len(problems) > 0 {
		return nil, problems
	}
	return level, nil
}

// BuiltinText returns the file of a built-in level.
func BuiltinText(id string) (string, error) {
	if !isBuiltin(id) {
		return "", unknownLevel(id, AllBuiltinIDs())
	}
	return builtinText(builtinPath(id)), nil
}

func builtinPath(id string) string { return "builtin/" + id + ".yaml" }

func isBuiltin(id string) bool {
	_, err := fs.Stat(builtinFiles, builtinPath(id))
	return err == nil && !isCourseFile(builtinPath(id))
}

// builtinText returns an embedded file that is known to exist.
func builtinText(path string) string {
	data, _ := builtinFiles.ReadFile(path)
	return string(data)
}

func readBuiltin(id string) (*Level, Problems) {
	level, problems := readLevel(builtinPath(id), builtinText(builtinPath(id)))
	if level != nil {
		level.Builtin, level.Files = true, nil
	}
	return level, problems
}
