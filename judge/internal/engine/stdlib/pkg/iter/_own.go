package iter

type Seq[V any] func(yield func(V) bool)
type Seq2[K, V any] func(yield func(K, V) bool)

// engineStart runs f in a goroutine that the program knows nothing of.
func engineStart(f func())

// A puller runs a sequence in a goroutine that takes turns with its consumer.
type puller[V any] struct {
	seq           Seq[V]
	turn          chan struct{}
	item          V
	stopped, done bool
	failure       any // the sequence's panic, on its way to the consumer
}

func (p *puller[V]) produce() {
	defer func() {
		p.failure, p.done = recover(), true
		p.turn <- struct{}{}
	}()
	p.seq(func(item V) bool {
		if !p.stopped {
			p.item = item
			p.turn <- struct{}{}
			<-p.turn
		}
		return !p.stopped
	})
}

func (p *puller[V]) next() (item V, ok bool) {
	if p.done {
		return item, false
	}
	if p.turn == nil {
		p.turn = make(chan struct{})
		engineStart(p.produce)
	} else {
		p.turn <- struct{}{}
	}
	<-p.turn
	if p.failure != nil {
		panic(p.failure)
	}
	if p.done {
		return item, false
	}
	return p.item, true
}

func (p *puller[V]) stop() {
	p.stopped = true
	p.done = p.done || p.turn == nil
	p.next()
}

func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	p := &puller[V]{seq: seq}
	return p.next, p.stop
}

type pair[K, V any] struct {
	key   K
	value V
}

func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	nextPair, stop := Pull(func(yield func(pair[K, V]) bool) {
		seq(func(key K, value V) bool { return yield(pair[K, V]{key, value}) })
	})
	return func() (K, V, bool) {
		p, ok := nextPair()
		return p.key, p.value, ok
	}, stop
}
