package sheet

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestApplyChangesOnlyItsCells(t *testing.T) {
	const before = "Title\n\nname,note,a,b\nZoë,\"x,\n\"\",\"\"y\",1,2\n\n\"Al \"the\" Li\", \"p,q\",\"3\",\"\"\nshort\n5\" disk,,,old"
	const after = "Title\n\nname,note,a,b\nZoë,\"x,\n\"\",\"\"y\",7,\"8,5\"\n\n\"Al \"the\" Li\", \"p,q\",\"7\",\"8,5\"\nshort,,7,\"8,5\"\n5\" disk,,7,\"8,5\""
	for name, code := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "BOM": unicode.UTF8BOM, "1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			save := func(text string) []byte {
				data, _ := code.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", end)))
				return data
			}
			table, err := Parse(save(before), Columns{"name": {"name"}})
			if err != nil {
				t.Fatal(err)
			}
			var edits []Edit
			for _, row := range table.Rows {
				edits = append(edits, Edit{row, 2, "7"}, Edit{row, 3, "8,5"})
			}
			if got, want := string(table.Apply(save(before), edits)), string(save(after)); got != want {
				t.Errorf("%s, %q:\ngot  %q\nwant %q", name, end, got, want)
			}
		}
	}
}
