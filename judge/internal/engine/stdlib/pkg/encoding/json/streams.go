package json

import (
	"bytes"
	"encoding/json"
	"io"
)

func (d *Decoder) Buffered() io.Reader    { return d.stream.Buffered() }
func (d *Decoder) InputOffset() int64     { return d.stream.InputOffset() }
func (d *Decoder) More() bool             { return d.stream.More() }
func (d *Decoder) DisallowUnknownFields() { d.options.strict = true }

func (d *Decoder) UseNumber() {
	d.stream.UseNumber()
	d.options.useNumber = true
}

func (d *Decoder) Token() (json.Token, error) {
	start := d.InputOffset()
	token, err := d.stream.Token()
	d.chargeSince(start)
	if mismatch, ok := err.(*json.UnmarshalTypeError); ok { //nolint:errorlint // it is not wrapped
		err = ownMismatch(mismatch, d.program.NativeType(mismatch.Type), 0)
	}
	return token, err
}

func (d *Decoder) Decode(x any) error {
	var text json.RawMessage
	start := d.InputOffset()
	err := d.stream.Decode(&text)
	if d.chargeSince(start); err != nil {
		return err
	}
	// An offset in an error counts the space before the value too.
	space := int(d.InputOffset()-start) - len(text)
	return decode(append(bytes.Repeat([]byte(" "), space), text...), d.program.Of(x), d.options)
}

func (d *Decoder) chargeSince(offset int64) { d.program.Text(int(d.InputOffset() - offset)) }

func (e *Encoder) SetEscapeHTML(on bool)           { e.escapeHTML = on }
func (e *Encoder) SetIndent(prefix, indent string) { e.prefix, e.indent = prefix, indent }

func (e *Encoder) Encode(x any) error {
	if e.failure != nil {
		return e.failure
	}
	text, err := Encode(e.program.Of(x), e.escapeHTML)
	if err == nil && e.prefix+e.indent != "" {
		text, err = indented(text, e.prefix, e.indent)
	}
	if err != nil {
		return err
	}
	e.program.Text(len(text))
	_, e.failure = e.w.Write(append(text, '\n'))
	return e.failure
}
