// Package words copies, clears and saves variables without reflection. It takes
// each apart once, into the words and bytes that it is made of. Pointers are
// always written as pointers, so the garbage collector sees every one.
package words

import (
	"reflect"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// A Set is the memory of some variables. Two sets match if their variables have the same types, in the same order.
type Set struct {
	scalars  []*uintptr
	pointers []*unsafe.Pointer
	bytes    []*byte
}

// Of takes addressable values.
func Of(variables ...reflect.Value) *Set {
	s := new(Set)
	for _, v := range variables {
		s.add(v.Type(), v.Addr().UnsafePointer())
	}
	return s
}

func (s *Set) add(t reflect.Type, at unsafe.Pointer) {
	if t.Size() == 0 {
		return
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func:
		s.pointers = append(s.pointers, (*unsafe.Pointer)(at))
	case reflect.Interface:
		s.pointers = append(s.pointers, (*unsafe.Pointer)(at), (*unsafe.Pointer)(unsafe.Add(at, wordSize)))
	case reflect.String, reflect.Slice:
		s.pointers = append(s.pointers, (*unsafe.Pointer)(at))
		s.addScalars(unsafe.Add(at, wordSize), t.Size()-wordSize)
	case reflect.Struct:
		for i := range t.NumField() {
			if field := t.Field(i); field.Type.Size() > 0 {
				s.add(field.Type, unsafe.Add(at, field.Offset))
			}
		}
	case reflect.Array:
		if t.Elem().Kind() <= reflect.Complex128 {
			s.addScalars(at, t.Size())
			break
		}
		for i := range uintptr(t.Len()) {
			s.add(t.Elem(), unsafe.Add(at, i*t.Elem().Size()))
		}
	default:
		s.addScalars(at, t.Size())
	}
}

func (s *Set) addScalars(at unsafe.Pointer, size uintptr) {
	for offset := uintptr(0); offset < size; {
		if size-offset >= wordSize {
			s.scalars = append(s.scalars, (*uintptr)(unsafe.Add(at, offset)))
			offset += wordSize
		} else {
			s.bytes = append(s.bytes, (*byte)(unsafe.Add(at, offset)))
			offset++
		}
	}
}

// Copy gives the variables the values of a matching set. A variable that is in
// both must have the same place in each.
//
//go:noinline // for size
func (s *Set) Copy(from *Set) {
	for i, to := range s.scalars {
		*to = *from.scalars[i]
	}
	for i, to := range s.pointers {
		*to = *from.pointers[i]
	}
	for i, to := range s.bytes {
		*to = *from.bytes[i]
	}
}

// Store copies a set of one variable, whose address is self, to another variable of its type.
func (s *Set) Store(self, to unsafe.Pointer) {
	for _, from := range s.scalars {
		*(*uintptr)(unsafe.Add(to, uintptr(unsafe.Pointer(from))-uintptr(self))) = *from
	}
	for _, from := range s.pointers {
		*(*unsafe.Pointer)(unsafe.Add(to, uintptr(unsafe.Pointer(from))-uintptr(self))) = *from
	}
	for _, from := range s.bytes {
		*(*byte)(unsafe.Add(to, uintptr(unsafe.Pointer(from))-uintptr(self))) = *from
	}
}

// Zero gives each variable its zero value.
func (s *Set) Zero() {
	for _, to := range s.scalars {
		*to = 0
	}
	for _, to := range s.bytes {
		*to = 0
	}
	s.Release()
}

// Release makes the variables keep nothing alive. They must be written before they are read again.
func (s *Set) Release() {
	for _, to := range s.pointers {
		*to = nil
	}
}

// HasPointers reports whether there is anything to release.
func (s *Set) HasPointers() bool { return len(s.pointers) > 0 }

// A Stack holds the values of sets. The zero Stack is empty.
type Stack struct {
	scalars  []uintptr
	pointers []unsafe.Pointer
	bytes    []byte
}

// Push saves the values of a set.
//
//go:noinline // for size
func (k *Stack) Push(s *Set) {
	for _, from := range s.scalars {
		k.scalars = append(k.scalars, *from)
	}
	for _, from := range s.pointers {
		k.pointers = append(k.pointers, *from)
	}
	for _, from := range s.bytes {
		k.bytes = append(k.bytes, *from)
	}
}

// Peek gives a set the values of the matching one that was pushed last.
func (k *Stack) Peek(s *Set) {
	for i, value := range k.scalars[len(k.scalars)-len(s.scalars):] {
		*s.scalars[i] = value
	}
	for i, value := range k.pointers[len(k.pointers)-len(s.pointers):] {
		*s.pointers[i] = value
	}
	for i, value := range k.bytes[len(k.bytes)-len(s.bytes):] {
		*s.bytes[i] = value
	}
}

// Pop is Peek, and removes those values.
func (k *Stack) Pop(s *Set) {
	k.Peek(s)
	k.scalars, k.bytes = k.scalars[:len(k.scalars)-len(s.scalars)], k.bytes[:len(k.bytes)-len(s.bytes)]
	for range s.pointers {
		last := len(k.pointers) - 1
		k.pointers[last], k.pointers = nil, k.pointers[:last]
	}
}

// Room is the number of bytes that the stack has allocated.
func (k *Stack) Room() int { return (cap(k.scalars)+cap(k.pointers))*int(wordSize) + cap(k.bytes) }

// Snapshot returns a stack that holds only s, and has no room to spare.
func (s *Set) Snapshot() Stack {
	k := Stack{make([]uintptr, 0, len(s.scalars)), make([]unsafe.Pointer, 0, len(s.pointers)), make([]byte, 0, len(s.bytes))}
	k.Push(s)
	return k
}
