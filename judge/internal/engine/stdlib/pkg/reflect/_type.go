package reflect

import "iter"

type Type interface {
	Align() int
	FieldAlign() int
	Method(int) Method
	Methods() iter.Seq[Method]
	MethodByName(string) (Method, bool)
	NumMethod() int
	Name() string
	PkgPath() string
	Size() uintptr
	String() string
	Kind() Kind
	Implements(u Type) bool
	AssignableTo(u Type) bool
	ConvertibleTo(u Type) bool
	Comparable() bool
	Bits() int
	ChanDir() ChanDir
	IsVariadic() bool
	Elem() Type
	Field(i int) StructField
	Fields() iter.Seq[StructField]
	FieldByIndex(index []int) StructField
	FieldByName(name string) (StructField, bool)
	FieldByNameFunc(match func(string) bool) (StructField, bool)
	In(i int) Type
	Ins() iter.Seq[Type]
	Key() Type
	Len() int
	NumField() int
	NumIn() int
	NumOut() int
	Out(i int) Type
	Outs() iter.Seq[Type]
	OverflowComplex(x complex128) bool
	OverflowFloat(x float64) bool
	OverflowInt(x int64) bool
	OverflowUint(x uint64) bool
	CanSeq() bool
	CanSeq2() bool

	common() *rtype
}

type rtype struct{ restOfRtype []int }

func (*rtype) common() *rtype
func (*rtype) Align() int
func (*rtype) FieldAlign() int
func (*rtype) Method(int) Method
func (*rtype) Methods() iter.Seq[Method]
func (*rtype) MethodByName(string) (Method, bool)
func (*rtype) NumMethod() int
func (*rtype) Name() string
func (*rtype) PkgPath() string
func (*rtype) Size() uintptr
func (*rtype) String() string
func (*rtype) Kind() Kind
func (*rtype) Implements(u Type) bool
func (*rtype) AssignableTo(u Type) bool
func (*rtype) ConvertibleTo(u Type) bool
func (*rtype) Comparable() bool
func (*rtype) Bits() int
func (*rtype) ChanDir() ChanDir
func (*rtype) IsVariadic() bool
func (*rtype) Elem() Type
func (*rtype) Field(i int) StructField
func (*rtype) Fields() iter.Seq[StructField]
func (*rtype) FieldByIndex(index []int) StructField
func (*rtype) FieldByName(name string) (StructField, bool)
func (*rtype) FieldByNameFunc(match func(string) bool) (StructField, bool)
func (*rtype) In(i int) Type
func (*rtype) Ins() iter.Seq[Type]
func (*rtype) Key() Type
func (*rtype) Len() int
func (*rtype) NumField() int
func (*rtype) NumIn() int
func (*rtype) NumOut() int
func (*rtype) Out(i int) Type
func (*rtype) Outs() iter.Seq[Type]
func (*rtype) OverflowComplex(x complex128) bool
func (*rtype) OverflowFloat(x float64) bool
func (*rtype) OverflowInt(x int64) bool
func (*rtype) OverflowUint(x uint64) bool
func (*rtype) CanSeq() bool
func (*rtype) CanSeq2() bool
