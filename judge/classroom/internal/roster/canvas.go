package roster

import (
	"slices"
	"strings"
)

// withoutCanvasRows drops the rows that Canvas (lib/gradebook_exporter.rb) adds
// to its export: those about the columns, which come first, and the Test Student.
func withoutCanvasRows(entries []Entry) []Entry {
	first := slices.IndexFunc(entries, func(e Entry) bool { return e.CanvasID+e.SISUserID+e.SISLoginID+e.Section != "" })
	entries = entries[max(first, 0):]
	hashed := 0
	for _, entry := range entries {
		if hasHashedLogin(entry.Person) {
			hashed++
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		name := letters(e.Name)
		return name == "pointspossible" || name == "studenttest" || hashed == 1 && hasHashedLogin(e.Person) || e.SISUserID == "" && isTestStudent(name)
	})
}

// hasHashedLogin recognises the Test Student in any language: Canvas
// (app/models/course.rb) gives it a SHA-1 hash for a login, and no SIS id.
func hasHashedLogin(p Person) bool {
	return p.SISUserID == "" && len(p.SISLoginID) == 40 && strings.Trim(p.SISLoginID, digits+"abcdef") == ""
}

// isTestStudent reports whether the letters of a name are only a word for "test" and one for "student".
func isTestStudent(name string) bool {
	for test := range strings.FieldsSeq("test teste deteste deprueba prueba diprova prova dessai тестовыи テスト 测试 測試") {
		student := strings.TrimPrefix(strings.TrimSuffix(name, test), test)
		if student != name && isOneOf(student, "student studente estudiante estudante aluno alumno etudiant eleve elev cursist "+
			"teilnehmer studentin студент 受講生 受講者 学生 學生") {
			return true
		}
	}
	return false
}
