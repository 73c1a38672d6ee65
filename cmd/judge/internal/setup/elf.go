package setup

import (
	"bytes"
	"encoding/binary"
	"errors"
	"regexp"
)

// The parts of a 64-bit ELF file that say what is loaded. Package debug/elf
// would add its DWARF and zstd readers to a binary that must stay small.
type (
	elfHeader struct {
		Ident                     [16]byte
		Type, Machine             uint16
		Version                   uint32
		Entry, Segments, Sections uint64
		Flags                     uint32
		Size                      uint16
		SegmentSize, SegmentCount uint16
		SectionSize, SectionCount uint16
		SectionNames              uint16
	}
	elfSegment struct {
		Type, Flags                 uint32
		Offset, Virtual, Physical   uint64
		FileSize, MemorySize, Align uint64
	}
)

const (
	elfMagic       = "\x7fELF\x02\x01" // 64 bits, little-endian
	elfAMD64       = 62
	elfInterpreter = 3 // the segment that names a dynamic linker
)

// A program is a Linux executable.
type program struct {
	header elfHeader
	loaded []byte // the file, up to the end of its last segment
	linker string // the dynamic linker; empty if the program is static
}

func readELF(data []byte) (program, error) {
	var p program
	if !bytes.HasPrefix(data, []byte(elfMagic)) {
		return p, errors.New("it is built for another system")
	}
	damaged, size := errors.New("it is cut short or damaged"), uint64(len(data))
	end, err := binary.Decode(data, binary.LittleEndian, &p.header)
	if err != nil || p.header.Segments > size {
		return p, damaged
	}
	segments := make([]elfSegment, p.header.SegmentCount)
	if _, err := binary.Decode(data[p.header.Segments:], binary.LittleEndian, segments); err != nil {
		return p, damaged
	}
	for _, segment := range segments {
		if segment.Offset > size || segment.FileSize > size-segment.Offset {
			return p, damaged
		}
		end = max(end, int(segment.Offset+segment.FileSize))
		if segment.Type == elfInterpreter {
			p.linker = string(bytes.TrimRight(data[segment.Offset:][:segment.FileSize], "\x00"))
		}
	}
	p.loaded = data[:end]
	return p, nil
}

// incompatibility says why the program may not start on a platform, or is empty. Where
// there is a C compiler, "go install" links it to that machine's C library.
func (p program) incompatibility() string {
	// The oldest of the platforms' systems is Ubuntu 22.04, with glibc 2.35.
	const usualLinker, newerLibrary = "/lib64/ld-linux-x86-64.so.2", `GLIBC_2\.(3[6-9]|[4-9]\d)\x00`
	switch {
	case p.header.Machine != elfAMD64:
		return "is not for amd64, which the platforms run unless you choose other machines"
	case p.linker != "" && (p.linker != usualLinker || regexp.MustCompile(newerLibrary).Match(p.loaded)):
		return "needs a C library that the platform may lack; give --binary a release archive, which needs none"
	}
	return ""
}

// stripped returns the program without its symbols and debugging tables, which
// are never loaded. "go install" leaves them in, and they double the packed size.
func (p program) stripped() []byte {
	p.header.Sections, p.header.SectionCount, p.header.SectionNames = 0, 0, 0
	header, _ := binary.Append(nil, binary.LittleEndian, p.header) // its size is fixed
	return append(header, p.loaded[len(header):]...)
}
