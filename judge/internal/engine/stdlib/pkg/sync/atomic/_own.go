package atomic

// A Pointer needs no lock: no goroutine is interrupted inside this package, but by these two.
func engineLoad(place *bool)
func engineStore(place *bool)

type Pointer[T any] struct {
	place bool // gives the Pointer an address of a type that the engine knows
	v     *T
}

func (p *Pointer[T]) Load() *T {
	engineLoad(&p.place)
	return p.v
}

func (p *Pointer[T]) Store(val *T) {
	engineStore(&p.place)
	p.v = val
}

func (p *Pointer[T]) Swap(new *T) (old *T) {
	engineStore(&p.place)
	old, p.v = p.v, new
	return old
}

func (p *Pointer[T]) CompareAndSwap(old, new *T) (swapped bool) {
	engineStore(&p.place)
	if swapped = p.v == old; swapped {
		p.v = new
	}
	return swapped
}
