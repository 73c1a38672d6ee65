package sheet

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// parseIn saves a table with a known column and another in an encoding, and reads it.
func parseIn(t *testing.T, e encoding.Encoding, name, other string) (*Table, error) {
	t.Helper()
	data, err := e.NewEncoder().String("name;other\n" + name + ";" + other + "\n")
	if err != nil {
		t.Fatalf("%s in %s: %v", name, e, err)
	}
	return Parse([]byte(data), Columns{"name": {"name"}})
}

func TestOtherCodePagesAreRefused(t *testing.T) {
	for e, names := range map[encoding.Encoding]string{
		charmap.Windows1250:     "Dvořák,Jiří,Černý,Němec,Łukasz,Michał,Wałęsa,Kamiński,Wiśniewski,Dąbrowski,Petrović,Kovač,Erdős,Ştefan,Bălan,Żak",
		charmap.ISO8859_2:       "Šimek,Tomáš,Łukasz,Žofie",
		charmap.Windows1251:     "Иванов,Ли,Яна,Олександр",
		charmap.KOI8R:           "Иванов",
		charmap.Windows1253:     "Νίκος",
		charmap.Windows1254:     "Yılmaz,Gündoğan,Barış,Işık",
		charmap.Windows1255:     "דוד",
		charmap.Windows1256:     "محمد",
		charmap.Windows1257:     "Bērziņš,Šimkus",
		charmap.Windows874:      "สมชาย",
		charmap.Macintosh:       "José,Müller,Zoë,García,Muñoz,López,Björn,Émile,Sánchez,Hélène,Raúl,Søren,François",
		charmap.CodePage850:     "José,Müller,Muñoz",
		simplifiedchinese.GBK:   "张伟,王芳,李娜,欧阳修",
		traditionalchinese.Big5: "陳大文,林志玲,王明",
		japanese.ShiftJIS:       "山田 太郎,佐藤,さくら,林",
		japanese.EUCJP:          "山田 太郎",
		japanese.ISO2022JP:      "山田",
		korean.EUCKR:            "김민준,이서연",
	} {
		for name := range strings.SplitSeq(names, ",") {
			if _, err := parseIn(t, e, name, ""); err == nil || !strings.Contains(err.Error(), "line 2 has") || !strings.Contains(err.Error(), "CSV UTF-8") {
				t.Errorf("%s in %s: got the error %v", name, e, err)
			}
		}
	}
}

func TestWindows1252IsRead(t *testing.T) {
	const cells = "Zoë Müller,José García-Muñoz,Mª Ángeles,ÍÑIGO NÚÑEZ,Conceição Gonçalves,JOÃO Simões,Søren Bjørnøy,Åsa Jääskeläinen," +
		"Þórður Guðríðarson,Hélène Lefèvre,Lætitia Lebœuf,Noël d’Hôtel,Niccolò Mosè,Seán Ó Briain,O’Neil,Dell’acqua,Groß,Tõnu Šmidt," +
		"Tomáš Nový,Žižek,Bíró Ödön,Gökçe Öztürk,Nguyen Bình,Smith–Jones,Ka‘iulani,Robert “Bob” Li,Col·legi,d´Arc," +
		"Doctor’s note – can’t come… £5 or ½ credit at 20° (n° 3),malade à l’hôpital « grippe »,¿por qué? ¡sí! 1º,„krank“,We’ll see,They’re ill"
	for cell := range strings.SplitSeq(cells, ",") {
		if table, err := parseIn(t, charmap.Windows1252, cell, ""); err != nil || table.Rows[0].Get("name") != cell {
			t.Errorf("%s: %v", cell, err)
		}
	}
}

func TestAnUncertainGuessIsReported(t *testing.T) {
	for data, want := range map[string]string{"name\nKo\xe8ka\n": `"Koèka"`, "name\nNov\xe1k\n": "", "name\nKočka\n": ""} {
		if got := Caveat([]byte(data)); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestAColumnThatIsNotReadMayBeGarbled(t *testing.T) {
	if _, err := parseIn(t, charmap.Windows1250, "Novák", "Łódź"); err != nil {
		t.Error(err)
	}
}

func TestDamagedFilesAskForUTF8(t *testing.T) {
	for name, data := range map[string]string{
		"headings in GBK":          "\xd0\xd5\xc3\xfb\nada\n",
		"other bytes after a mark": "\ufeffname\nZo\xeb\n",
		"two encodings":            "name\nJosé\nZo\xeb\n",
	} {
		if _, err := Parse([]byte(data), Columns{"name": {"name"}}); err == nil || !strings.Contains(err.Error(), "CSV UTF-8") {
			t.Errorf("%s: got the error %v", name, err)
		}
	}
}
