package handin

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestOnlyMoodlesTimesOfUploadCount(t *testing.T) {
	const moodle, canvas = "Ada %d_1%[1]d_assignsubmission_file/hw/a.go", "ada%c_1%[1]d_5_a.go"
	zone := time.FixedZone("", -7*60*60)
	for _, test := range []struct {
		name    string
		minutes []int
		want    string
	}{
		{moodle, []int{0, 5, 600}, "10:00 10:05 20:00"},
		{moodle, []int{0, 4, 9}, "- - -"},
		{moodle, []int{0, 0, 600}, "- - -"},
		{moodle, []int{0}, "-"},
		{canvas, []int{0, 5, 600}, "- - -"},
		{"Ada %d_1%[1]d_assignsubmission_onlinetext/onlinetext.html", []int{0, 5, 600}, "- - -"},
	} {
		var data strings.Builder
		w := zip.NewWriter(&data)
		for i, minutes := range test.minutes {
			// Moodle's zip has only the fields of MS-DOS, which have no zone.
			header := &zip.FileHeader{Name: fmt.Sprintf(test.name, 'a'+i)}
			header.ModifiedDate, header.ModifiedTime = 46<<9|10<<5|5, uint16((10+minutes/60)<<11|minutes%60<<5) //nolint:staticcheck // see above
			if _, err := w.CreateHeader(header); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		pile, err := openZip(t, "", data.String())
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, h := range pile.Handins {
			if at := h.Time(zone); at.IsZero() {
				got = append(got, "-")
			} else {
				got = append(got, at.In(zone).Format("15:04"))
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s at %v: got %q, want %q", test.name, test.minutes, got, test.want)
		}
	}
}
