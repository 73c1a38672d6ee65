// Package xml offers encoding/xml. Go's own code reads the tags and does the
// work, on mirrors of the program's structs whose fields lead back to the view.
package xml

import (
	"bytes"
	"encoding/xml"
	"maps"
	"slices"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
)

//bind:all
//bind:calls MarshalXML UnmarshalXML MarshalXMLAttr UnmarshalXMLAttr MarshalText UnmarshalText

// The types that _own.go declares too.
type (
	// A TagPathError is two fields whose paths conflict.
	TagPathError struct {
		Struct       ownreflect.Type
		Field1, Tag1 string
		Field2, Tag2 string
	}

	// An UnsupportedTypeError is a type that XML has no form for.
	UnsupportedTypeError struct{ Type ownreflect.Type }
)

func (e *TagPathError) Error() string {
	return (&xml.TagPathError{Struct: ownreflect.StandIn(e.Struct), Field1: e.Field1, Tag1: e.Tag1, Field2: e.Field2, Tag2: e.Tag2}).Error()
}

func (e *UnsupportedTypeError) Error() string {
	return (&xml.UnsupportedTypeError{Type: ownreflect.StandIn(e.Type)}).Error()
}

func table(r bind.Runtime) bind.Table {
	marshal := func(x any, prefix, indent string) ([]byte, error) {
		var out bytes.Buffer
		e := xml.NewEncoder(&out)
		e.Indent(prefix, indent)
		if err := encode(e, r.View().Of(x), nil); err != nil {
			return nil, err
		}
		if err := e.Close(); err != nil {
			return nil, err
		}
		return out.Bytes(), nil
	}
	return bind.Table{
		Funcs: map[string]any{
			"Marshal":               func(x any) ([]byte, error) { return marshal(x, "", "") },
			"MarshalIndent":         marshal,
			"Encoder.Encode":        func(e *xml.Encoder, x any) error { return encode(e, r.View().Of(x), nil) },
			"Encoder.EncodeElement": func(e *xml.Encoder, x any, start xml.StartElement) error { return encode(e, r.View().Of(x), &start) },
			"Encoder.EncodeToken":   func(e *xml.Encoder, t xml.Token) error { return e.EncodeToken(nativeToken(r, t)) },
			"CopyToken":             func(t xml.Token) xml.Token { return xml.CopyToken(nativeToken(r, t)) },

			"Unmarshal": func(text []byte, x any) error {
				return decode(xml.NewDecoder(bytes.NewReader(text)), r.View().Of(x), nil)
			},
			"Decoder.Decode":        func(d *xml.Decoder, x any) error { return decode(d, r.View().Of(x), nil) },
			"Decoder.DecodeElement": func(d *xml.Decoder, x any, start *xml.StartElement) error { return decode(d, r.View().Of(x), start) },
		},
		Vars: map[string]func() any{
			"HTMLAutoClose": func() any { return slices.Clone(xml.HTMLAutoClose) },
			"HTMLEntity":    func() any { return maps.Clone(xml.HTMLEntity) },
		},
		Reaches: map[string]bind.Reach{
			"Marshal": bind.Parts, "MarshalIndent": bind.Parts, "NewEncoder": bind.Parts,
			"Unmarshal": bind.Parts, "NewDecoder": bind.Parts, "NewTokenDecoder": bind.Parts,
		},
		Proxies: func(p bind.Proxy) []any { return []any{tokenProxy{p, r}} },
	}
}

func nativeToken(r bind.Runtime, t xml.Token) xml.Token {
	if native, ok := r.Native(t); ok {
		return native
	}
	return t
}
