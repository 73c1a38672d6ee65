package find

import (
	"path"
	"slices"
	"strings"
)

// isSource accepts the .go.txt that some editors make of a Go file.
func isSource(name string) bool { return isGo(name) && !strings.HasSuffix(stem(name), "_test") }

func isGo(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".go")
}

func readableArchives() []string { return []string{".zip", ".tar.gz", ".tgz", ".tar", ".gz"} }

// archiveEnding returns the ending that makes name an archive's, in lower case, if there is one.
func archiveEnding(name string) string {
	name = strings.ToLower(name)
	for _, ending := range append(readableArchives(), ".rar", ".7z", ".bz2", ".tbz2", ".xz", ".txz", ".zst", ".zipx", ".bundle") {
		if strings.HasSuffix(name, ending) {
			return ending
		}
	}
	return ""
}

func concealmentOf(name string) concealment {
	switch {
	case name[0] == '.' || name == "vendor" || name == "testdata" || name == "node_modules":
		return hidden
	case name[0] == '_':
		return setAside
	}
	return inView
}

// isClutter reports whether git or an operating system made a file or a folder.
func isClutter(name string) bool {
	return name == ".git" || name == "__MACOSX" || strings.HasPrefix(name, "._")
}

// isJudge reports whether a file is the judge itself, which a class's template carries.
func isJudge(name string) bool {
	return name == "judge" || name == "judge.exe" || name == "judge.tar.gz" || strings.HasPrefix(name, "judge_") && archiveEnding(name) != ""
}

// isRoutine reports whether a file that is not Go is one that nearly every workspace or repository has.
func isRoutine(name string) bool {
	name = strings.ToLower(name)
	return path.Ext(name) == ".yaml" || path.Ext(name) == ".yml" || slices.Contains([]string{
		"readme.md", "license", "go.mod", "go.sum", "go.work", "judge.json", "progress.json", "result.json", "results.json",
		"thumbs.db", "desktop.ini",
	}, name)
}

// isDocument reports whether a file may show code, or say where it is, in a form that is not read.
func isDocument(name string) bool {
	return slices.Contains([]string{
		".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".html", ".htm", ".url", ".lnk", ".ipynb", ".png", ".jpg", ".jpeg", ".heic",
	}, strings.ToLower(path.Ext(name)))
}

// stem returns a name in lower case, without its extension or the " (1)" of a second download.
func stem(name string) string {
	name = strings.TrimSuffix(strings.ToLower(name), archiveEnding(name))
	name = strings.TrimSuffix(strings.TrimSuffix(name, ".txt"), ".go")
	if before, number, ok := strings.Cut(name, "("); ok && strings.Trim(number, "0123456789") == ")" {
		name = before
	}
	return strings.TrimSpace(name)
}

// fold makes gems-power, gems_power and GemsPower the same.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
