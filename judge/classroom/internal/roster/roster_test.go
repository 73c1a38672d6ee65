package roster

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

const clean = "username,name,email\nada,Ada Lovelace,ada@example.edu\nzoe,Zoë Müller,zoe@example.edu\n"

func asUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return string(data)
}

// savedForms are the clean roster as spreadsheets and people save it.
func savedForms() map[string]string {
	return map[string]string{
		"clean":             clean,
		"BOM and CRLF":      "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 with tabs":  asUTF16(strings.ReplaceAll(clean, ",", "\t")),
		"Windows-1252":      strings.NewReplacer("ë", "\xeb", "ü", "\xfc").Replace(clean),
		"semicolons":        strings.ReplaceAll(clean, ",", ";"),
		"a separator line":  "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"other letter case": strings.Replace(clean, "username,name,email", "User Name,NAME,E-mail Address", 1),
		"a title":           "Go 101, autumn,,\n\"Exported, by name\"\n\n" + clean,
		"a title of a word": "Student\n" + clean,
		"empty rows":        strings.ReplaceAll(clean, "\n", "\n,,\n\n"),
		"ruled lines":       strings.ReplaceAll(clean, "\n", "\n---,---,---\n"),
		"spaces":            strings.ReplaceAll(clean, ",", "\u00a0, "),
		"an empty margin":   "," + strings.ReplaceAll(clean, "\n", ",\n,"),
		"a header again":    strings.Replace(clean, "zoe,", "username,name,email\nzoe,", 1),
		"a row twice":       clean + "ada,Ada Lovelace,ada@example.edu",
		"other columns":     "Year,Surname,First name,Email,GitHub\n1,Lovelace,Ada,ada@example.edu,@ada\n2,Müller,Zoë,\"zoe@example.edu\",zoe\n",
		"staff":             "username,first_name,last_name,email,role\nada,Ada,Lovelace,ada@example.edu,student\nsir,A,B,c@d,teacher\nzoe,Zoë,Müller,zoe@example.edu,\n",
	}
}

func TestSavedFormsAreReadAlike(t *testing.T) {
	want := []Person{
		{Label: "ada", Login: "ada", Name: "Ada Lovelace", Email: "ada@example.edu"},
		{Label: "zoe", Login: "zoe", Name: "Zoë Müller", Email: "zoe@example.edu"},
	}
	for name, text := range savedForms() {
		got, err := Parse([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestExports(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want Person
	}{
		"Canvas": {
			"Student,ID,SIS User ID,SIS Login ID,Section,Loops (4711)\n,,,,,Manual Posting\n    Points Possible,,,,,5\n" +
				"\"Lovelace, Ada\",1021,007,al@example.edu,A,\n\"Student, Test\",9,,f00,A,\n",
			Person{Label: "al@example.edu", Name: "Lovelace, Ada", CanvasID: "1021", SISUserID: "007", SISLoginID: "al@example.edu", Section: "A"},
		},
		"Moodle's grading worksheet": {
			"Identifier,\"Full name\",\"Email address\",Status\n\"Participant 17\",\"Ada Lovelace\",ada@example.edu,Submitted\n",
			Person{Label: "ada@example.edu", Name: "Ada Lovelace", Email: "ada@example.edu", Identifier: "Participant 17"},
		},
		"Canvas, with LastName and FirstName": {
			"LastName,FirstName,ID,SIS Login ID,Section,Loops (4711)\n,,,,,Manual Posting\n    Points Possible,,,,,5\nTesta,Ada,1021,al,A,\nStudent,Test,9,f00,A,\n",
			Person{Label: "al", Name: "Ada Testa", CanvasID: "1021", SISLoginID: "al", Section: "A"},
		},
		"Canvas, in other languages": {
			"Student;ID;SIS Login ID;Section\nMögliche Punkte;;;\nLi, Ada;1021;al;A\nEstudiante de prueba;8;f00;A\nPróbny;9;" + strings.Repeat("3f", 20) + ";A\n",
			Person{Label: "al", Name: "Li, Ada", CanvasID: "1021", SISLoginID: "al", Section: "A"},
		},
		"Canvas's groups": {
			"name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n\"Li, Ada\",1021,007,al,A,\"Cats, Dogs\",3,\n",
			Person{Label: "al", Login: "al", Name: "Li, Ada", CanvasID: "1021", IDNumber: "007", Groups: "Cats, Dogs"},
		},
		"a German worksheet": {
			"ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe\nTeilnehmer/in17,Ada Li,ada@example.edu,Abgegeben,Team A\n",
			Person{Label: "ada@example.edu", Name: "Ada Li", Email: "ada@example.edu", Identifier: "Teilnehmer/in17", Team: "Team A"},
		},
		"a worksheet with unknown headings": {
			"Αναγνωριστικό,Ονοματεπώνυμο,Διεύθυνση,Κατάσταση\nΣυμμετέχων17,Ada Li,ada@example.edu,-\n",
			Person{Label: "ada@example.edu", Name: "Ada Li", Email: "ada@example.edu", Identifier: "Συμμετέχων17"},
		},
		"an anonymous worksheet": {"Identificador,Estado\nParticipante17,Enviado\n", Person{Label: "Participante17", Identifier: "Participante17"}},
		"a French export": {
			"Prénom,Nom,Numéro d’identification,Adresse de courriel,Groupes\nAda,Li,7,ada@example.edu,\"TD 1, Les Chats\"\n",
			Person{Label: "ada@example.edu", Name: "Ada Li", Email: "ada@example.edu", IDNumber: "7", Groups: "TD 1\nLes Chats"},
		},
		"a Catalan export":                    {"Nom,Cognoms\nAda,Li\n", Person{Label: "Ada Li", Name: "Ada Li"}},
		"an export with unknown headings":     {"Όνομα;Επώνυμο;Διεύθυνση\nAda;Li;a@b.gr\n", Person{Label: "a@b.gr", Name: "Ada Li", Email: "a@b.gr"}},
		"someone else's address":              {"name,Tutor\nAda Li,tutor@example.edu\n", Person{Label: "Ada Li", Name: "Ada Li"}},
		"a student number after a letter":     {"ID,Name\nS1021,Ada Li\n", Person{Label: "S1021", IDNumber: "S1021", Name: "Ada Li"}},
		"a row for each of a person's groups": {"username,group\nada,A\nada,B\n", Person{Label: "ada", Login: "ada", Groups: "A\nB"}},
		"GitHub Classroom, with no account linked": {
			"\"identifier\",\"github_username\",\"github_id\",\"name\"\n\"s123\",\"\",\"\",\"\"\n",
			Person{Label: "s123", Identifier: "s123"},
		},
		"a student number, which is not Canvas's": {"ID,Name\n=\"007\",Robert \"Bob\" Li\n", Person{Label: "007", IDNumber: "007", Name: `Robert "Bob" Li`}},
	} {
		got, err := Parse([]byte(test.text))
		if diff := cmp.Diff([]Person{test.want}, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":           "begin with a row such as",
		"ada\nbob\n": "begin with a row such as",
		"ada,ada@example.edu\nbob,bob@example.edu\n": "begin with a row such as",
		"username,team\nada,A\nada,B\n":              `lines 2 and 3 put "ada" in the teams "A" and "B"`,
		"a,b\n\xc8\xe2\xe0\xed,a@b.ru\n":             "CSV UTF-8",
		"username,name\n":                            "lists no students",
		"PK\x03\x04\x14\x00":                         "save it as CSV",
		clean + "ADA,Ada Byron,\n":                   "lines 2 and 4",
		clean + "bob,\"Bob,\ncy,Cy,\n":               "line 4: a quotation mark is not closed",
		clean + "bob,Li, Bob,b@example":              "line 4 has 4 cells",
		strings.Repeat("name\n", 17<<18):             "limit of 16 MB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

// FuzzParse checks that a roster is refused, or else names each person once, in
// clean text by which they can be found.
func FuzzParse(f *testing.F) {
	for _, text := range savedForms() {
		f.Add([]byte(text))
	}
	f.Add([]byte("name,id\n\"a\"b,1\n\"c\nd\",=\"2\"\n\""))
	f.Fuzz(func(t *testing.T, data []byte) {
		people, err := Parse(data)
		if (err == nil) == (len(people) == 0) {
			t.Fatalf("%d people, with the error %v", len(people), err)
		}
		work := make([]Work, len(people))
		for i, person := range people {
			if person.Label == "" || !utf8.ValidString(person.Label) || strings.ContainsAny(person.Label, "\r\n\t") {
				t.Fatalf("the label %q", person.Label)
			}
			work[i].Name, people[i].Team, people[i].Groups = person.Label, "", ""
		}
		for i, share := range NewIndex(people).Match(work, nil).Shares {
			if share.Work != i {
				t.Fatalf("%q is taken for person %d, not %d", people[i].Label, share.Work, i)
			}
		}
	})
}
