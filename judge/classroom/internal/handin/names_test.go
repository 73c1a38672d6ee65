package handin

import (
	"fmt"
	"strings"
	"testing"

	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/internal/filetree"
)

func TestNamesOfUploads(t *testing.T) {
	const id = "0f8fad5b-d9cb-469f-a165-70867728950e"
	s := sorter{Options: Options{
		Roster:  roster.NewIndex([]roster.Person{{Label: "bob", Name: "Bob Stone", CanvasID: "3"}, {Label: "cy", CanvasID: "8", Team: "owls_77"}}),
		IsLevel: func(id string) bool { return id == "add" || id == "part-2" },
	}}
	// The first of the names, where there are several, is read as NAME|NUMBER|LATE|FILE.
	for names, want := range map[string]string{
		"liada_1021_555_add-2.go":               "liada|1021|false|add.go",
		"liada_1021_555_part-2-1.go":            "liada|1021|false|part-2.go",
		"liada_1021_555_other-1.go":             "liada|1021|false|other-1.go",
		"liada_1021_555_add-" + id + ".go":      "liada|1021|false|add.go",
		"liada_LATE_1021_" + id + "_add.go":     "liada|1021|true|add.go",
		"liada_1021_555_" + id + "_add.go":      "liada|1021|false|add.go",
		"liada_1021_" + id + ".go":              "liada|1021|false|" + id + ".go",
		"liada_" + id + "_555_add.go":           "liada||false|add.go",
		"liada_1021_" + id + "/":                "liada|1021|false|",
		"stonebob_3_555_add/":                   "stonebob|3|false|add",
		"li_ada2_late_1021_555_2_add.go":        "li_ada2|1021|true|2_add.go",
		"liada_1021_555_2_add.go":               "liada|1021|false|2_add.go",
		"liada_1021_555_2030_10_01.go":          "liada|1021|false|2030_10_01.go",
		"stonebob_3_555_2030_add.go":            "stonebob|3|false|2030_add.go",
		"lidi_4_555_2030_add.go|lidi_4_55_b.go": "lidi|4|false|2030_add.go",
		"team_3_1021_555_add.go":                "team_3|1021|false|add.go",
		"team_3_4_5_add.go":                     "team_3|4|false|add.go",
		"team_3_LATE_1021_555_add.go":           "team_3|1021|true|add.go",
		"team_3_1021_text.html":                 "team_3|1021|false|text.html",
		"cats_3_1021_555_add.go":                "cats_3|1021|false|add.go",
		"owls_77_8_9_add.go":                    "owls_77|8|false|add.go",
		"3_1021_555_add.go":                     "3|1021|false|add.go",
		"_1021_555_add.go":                      "1021|1021|false|add.go",
		"1021_555_add.go":                       "1021|1021|false|add.go",
		"late_1021_555_add.go":                  "1021|1021|true|add.go",
		"LATE_anon_12345_555_add.go":            "anon_12345||true|add.go",
		"lieve_9_5_x_7_assignsubmission_file_a": "lieve|9|false|x_7_assignsubmission_file_a",

		"Team 3_5_assignsubmission_file_1_2_add.go": "Team 3|5|false|1_2_add.go",
		"Ada Li_17_assignsubmission_file_/":         "Ada Li|17|false|",
		"Standard-Gruppe_assignsubmission_file/":    "Standard-Gruppe||false|",

		"work_" + id + "/":           "",
		"ada_2030_10/":               "",
		"add.go":                     "",
		"scores_2030_10_01.csv|ada/": "",
	} {
		var nodes []filetree.Node
		for name := range strings.SplitSeq(names, "|") {
			node := filetree.Node{Name: name}
			if folder, ok := strings.CutSuffix(name, "/"); ok {
				node = filetree.Folder(folder)
			}
			nodes = append(nodes, node)
		}
		got := ""
		if p, ok := s.parts(nodes)[nodes[0].Name]; ok {
			got = fmt.Sprintf("%s|%s|%t|%s", p.owner.Name, p.owner.CanvasID+p.owner.Participant, p.late, s.originalName(p.name))
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}

func TestNamesakesWithUUIDsAreKeptApart(t *testing.T) {
	pile, err := openZip(t, "", zipped(t, "liwei_"+strings.Repeat("a", 32)+"_total.go", "liwei_"+strings.Repeat("b", 32)+"_part-2.go"))
	if err != nil {
		t.Fatal(err)
	}
	if got := describe(pile); len(got) != 2 {
		t.Errorf("got %q", got)
	}
}
