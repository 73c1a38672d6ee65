package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

type key int

// own is a context that is done by a channel of its own.
type own struct {
	context.Context
	done chan struct{}
}

func (o own) Done() <-chan struct{} { return o.done }

func (o own) Err() error {
	select {
	case <-o.done:
		return errors.New("own")
	default:
		return nil
	}
}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	background := context.Background()
	outer, cancel := context.WithCancelCause(context.WithValue(background, key(1), "one"))
	wrapped := struct{ context.Context }{outer}
	inner, stop := context.WithCancel(wrapped)
	left, leave := context.WithCancel(outer)
	free := context.WithoutCancel(outer)
	fmt.Println(background, context.TODO(), outer, inner, free, context.WithValue(free, "k", nil))
	fmt.Println(background == context.Background(), background == context.TODO(), inner.Value(key(1)), inner.Value(1), inner.Err())

	ran := make(chan bool)
	late, early := context.AfterFunc(outer, func() { ran <- true }), context.AfterFunc(outer, func() { panic("stopped") })
	fmt.Println(early(), early())
	leave()
	cancel(errors.New("why"))
	cancel(errors.New("again"))
	stop()
	fmt.Println(<-ran, late(), inner.Err(), context.Cause(inner), context.Cause(left), free.Err(), context.Cause(free), free.Value(key(1)))
	born, stop := context.WithTimeout(outer, time.Hour)
	fmt.Println(born.Err(), context.Cause(born), errors.Is(born.Err(), context.Canceled))
	stop()

	short, stop := context.WithTimeoutCause(background, time.Millisecond, errors.New("slow"))
	defer stop()
	long, stop := context.WithTimeout(short, time.Hour)
	defer stop()
	first, _ := short.Deadline()
	second, ok := long.Deadline()
	<-long.Done()
	var timeout interface{ Timeout() bool }
	fmt.Println(first.Equal(second), ok, long.Err(), long.Err() == context.DeadlineExceeded, context.Cause(long), errors.As(long.Err(), &timeout) && timeout.Timeout())
	past, stop := context.WithDeadline(background, time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC))
	defer stop()
	fmt.Printf("%v %.62s\n", past.Err(), past)

	parent := own{background, make(chan struct{})}
	child, stop := context.WithCancel(parent)
	defer stop()
	close(parent.done)
	<-child.Done()
	fmt.Println(child, child.Err(), context.Cause(child))

	try(func() { context.WithValue(nil, 1, 1) })
	try(func() { context.WithValue(background, nil, 1) })
	try(func() { context.WithValue(background, []int{}, 1) })
}
