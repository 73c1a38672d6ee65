package json

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// A cursor moves through JSON that is known to be valid.
type cursor struct {
	text []byte
	at   int
}

// peek moves to the next value or closing bracket, and returns its first byte.
func (c *cursor) peek() byte {
	for strings.IndexByte(" \t\r\n,:", c.text[c.at]) >= 0 {
		c.at++
	}
	return c.text[c.at]
}

// more reports whether an array or an object goes on, and leaves it if not.
func (c *cursor) more() bool {
	if next := c.peek(); next != ']' && next != '}' {
		return true
	}
	c.at++
	return false
}

// take moves past the next value, and returns its text.
func (c *cursor) take() []byte {
	first := c.peek()
	start := c.at
	switch c.at++; first {
	case '[', '{':
		for c.more() {
			c.take()
		}
	case '"':
		for ; c.text[c.at] != '"'; c.at++ {
			if c.text[c.at] == '\\' {
				c.at++
			}
		}
		c.at++
	default:
		for c.at < len(c.text) && strings.IndexByte(" \t\r\n,]}", c.text[c.at]) < 0 {
			c.at++
		}
	}
	return c.text[start:c.at]
}

// unquote takes the text of a string.
func unquote(text []byte) (s string) {
	if !bytes.ContainsRune(text, '\\') && utf8.Valid(text) {
		return string(text[1 : len(text)-1])
	}
	_ = json.Unmarshal(text, &s) // it is valid
	return s
}

// describe names the sort of value that begins with a byte.
func describe(first byte) string {
	switch first {
	case '[':
		return "array"
	case '{':
		return "object"
	case '"':
		return "string"
	case 't', 'f':
		return "bool"
	case 'n':
		return "null"
	}
	return "number"
}
