package setup

import (
	"bytes"
	"encoding/binary"
	"errors"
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
	header         elfHeader
	loaded         []byte // the file, up to the end of its last segment
	amd64, dynamic bool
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
		p.dynamic = p.dynamic || segment.Type == elfInterpreter
	}
	p.loaded, p.amd64 = data[:end], p.header.Machine == elfAMD64
	return p, nil
}

// stripped returns the program without its symbols and debugging tables, which
// are never loaded. "go install" leaves them in, and they double the packed size.
func (p program) stripped() []byte {
	p.header.Sections, p.header.SectionCount, p.header.SectionNames = 0, 0, 0
	header, _ := binary.Append(nil, binary.LittleEndian, p.header) // its size is fixed
	return append(header, p.loaded[len(header):]...)
}
