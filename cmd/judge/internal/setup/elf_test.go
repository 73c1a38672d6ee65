package setup

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

// elfFile makes a program with one segment, followed by debugging tables.
func elfFile(t *testing.T, machine uint16, segmentType uint32, content string) []byte {
	t.Helper()
	header := elfHeader{Machine: machine, SegmentCount: 1, SectionCount: 9}
	copy(header.Ident[:], elfMagic)
	header.Segments = uint64(binary.Size(header))
	segment := elfSegment{Type: segmentType, FileSize: uint64(len(content))}
	segment.Offset = header.Segments + uint64(binary.Size(segment))
	head, err := binary.Append(nil, binary.LittleEndian, struct {
		Header  elfHeader
		Segment elfSegment
	}{header, segment})
	if err != nil {
		t.Fatal(err)
	}
	return slices.Concat(head, []byte(content+"debugging tables"))
}

func TestStrippingKeepsWhatIsLoaded(t *testing.T) {
	p, err := readELF(elfFile(t, elfAMD64, 1, "code"))
	if err != nil {
		t.Fatal(err)
	}
	again, err := readELF(p.stripped())
	if err != nil || again.header.SectionCount != 0 || !strings.HasSuffix(string(p.stripped()), "code") {
		t.Errorf("got %q, %v", p.stripped(), err)
	}
}

func TestAProgramCutShortIsRefused(t *testing.T) {
	file := elfFile(t, elfAMD64, 1, "code")
	for size := range len(file) - len("debugging tables") {
		if _, err := readELF(file[:size]); err == nil {
			t.Errorf("its first %d bytes were accepted", size)
		}
	}
}

func TestDoubts(t *testing.T) {
	const arm64, usual = 183, "/lib64/ld-linux-x86-64.so.2"
	for _, test := range []struct {
		machine             uint16
		linker, needs, want string
	}{
		{elfAMD64, "", "", ""},
		{elfAMD64, usual, "GLIBC_2.34\x00GLIBC_2.4\x00", ""},
		{elfAMD64, usual, "GLIBC_2.38\x00", "C library"},
		{elfAMD64, "/lib/ld-musl-x86_64.so.1", "", "C library"},
		{arm64, "", "", "not for amd64"},
	} {
		p, err := readELF(elfFile(t, test.machine, elfInterpreter, test.linker+"\x00"))
		p.loaded = append(p.loaded, test.needs...)
		if got := p.incompatibility(); err != nil || !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}
