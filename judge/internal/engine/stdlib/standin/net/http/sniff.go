package http

import (
	"encoding/binary"
	"strings"
)

const (
	plainText   = "text/plain; charset=utf-8"
	htmlText    = "text/html; charset=utf-8"
	unknownType = "application/octet-stream"

	// sniffed is how much of a body decides its type.
	sniffed = 512
)

// DetectContentType guesses a type from the start of some data, by the WHATWG's MIME Sniffing standard.
func DetectContentType(data []byte) string {
	start := string(data[:min(len(data), sniffed)])
	switch markup := strings.TrimLeft(start, "\t\n\f\r "); {
	case isHTML(markup):
		return htmlText
	case strings.HasPrefix(markup, "<?xml"):
		return "text/xml; charset=utf-8"
	}
	for _, s := range signatures {
		if fits(start, s.start) {
			return s.mediaType
		}
	}
	if isMP4(start) {
		return "video/mp4"
	}
	for _, s := range laterSignatures {
		if fits(start, s.start) {
			return s.mediaType
		}
	}
	if strings.ContainsFunc(start, func(c rune) bool { return c < ' ' && !strings.ContainsRune("\t\n\f\r\x1b", c) }) {
		return unknownType
	}
	return plainText
}

func isHTML(text string) bool {
	for tag := range strings.SplitSeq("!doctype html,html,head,script,iframe,h1,div,font,table,a,style,title,b,body,br,p,!--", ",") {
		if end := 1 + len(tag); len(text) > end && lower(text[:end]) == "<"+tag && (text[end] == ' ' || text[end] == '>') {
			return true
		}
	}
	return false
}

// A signature is how a type of file starts. A question mark stands for any byte.
type signature struct{ start, mediaType string }

func fits(data, start string) bool {
	for i := range len(start) {
		if i == len(data) || start[i] != '?' && start[i] != data[i] {
			return false
		}
	}
	return true
}

// signatures are tried before MP4, and laterSignatures after it.
var signatures = []signature{
	{"%PDF-", "application/pdf"},
	{"%!PS-Adobe-", "application/postscript"},
	{"\xfe\xff??", "text/plain; charset=utf-16be"},
	{"\xff\xfe??", "text/plain; charset=utf-16le"},
	{"\xef\xbb\xbf?", plainText},
	{"\x00\x00\x01\x00", "image/x-icon"},
	{"\x00\x00\x02\x00", "image/x-icon"},
	{"BM", "image/bmp"},
	{"GIF87a", "image/gif"},
	{"GIF89a", "image/gif"},
	{"RIFF????WEBPVP", "image/webp"},
	{"\x89PNG\r\n\x1a\n", "image/png"},
	{"\xff\xd8\xff", "image/jpeg"},
	{"FORM????AIFF", "audio/aiff"},
	{"ID3", "audio/mpeg"},
	{"OggS\x00", "application/ogg"},
	{"MThd\x00\x00\x00\x06", "audio/midi"},
	{"RIFF????AVI ", "video/avi"},
	{"RIFF????WAVE", "audio/wave"},
}

var laterSignatures = []signature{
	{"\x1a\x45\xdf\xa3", "video/webm"},
	{"??????????????????????????????????LP", "application/vnd.ms-fontobject"},
	{"\x00\x01\x00\x00", "font/ttf"},
	{"OTTO", "font/otf"},
	{"ttcf", "font/collection"},
	{"wOFF", "font/woff"},
	{"wOF2", "font/woff2"},
	{"\x1f\x8b\x08", "application/x-gzip"},
	{"PK\x03\x04", "application/zip"},
	{"Rar!\x1a\x07\x00", "application/x-rar-compressed"},
	{"Rar!\x1a\x07\x01\x00", "application/x-rar-compressed"},
	{"\x00asm", "application/wasm"},
}

// isMP4 looks for the brand in a first box: its size, "ftyp", a brand, a version and more brands.
func isMP4(data string) bool {
	const version = 12
	if !fits(data, "????ftyp????") {
		return false
	}
	size := binary.BigEndian.Uint32([]byte(data[:4]))
	if size%4 != 0 || size > uint32(len(data)) {
		return false
	}
	for at := uint32(8); at < size; at += 4 {
		if at != version && strings.HasPrefix(data[at:], "mp4") {
			return true
		}
	}
	return false
}
