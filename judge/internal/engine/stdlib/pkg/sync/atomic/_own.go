package atomic

// A Pointer needs no lock: no goroutine is interrupted inside this package.
type Pointer[T any] struct{ v *T }

func (p *Pointer[T]) Load() *T     { return p.v }
func (p *Pointer[T]) Store(val *T) { p.v = val }

func (p *Pointer[T]) Swap(new *T) (old *T) {
	old, p.v = p.v, new
	return old
}

func (p *Pointer[T]) CompareAndSwap(old, new *T) (swapped bool) {
	if swapped = p.v == old; swapped {
		p.v = new
	}
	return swapped
}
