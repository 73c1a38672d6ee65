package context

import "time"

// startHidden and setAlarm run f in a goroutine that the program knows nothing of.
func startHidden(f func())
func setAlarm(d time.Duration, f func()) (alarm int)
func cancelAlarm(alarm int)

type CancelFunc func()
type CancelCauseFunc func(cause error)

// A scope is a context that can end. Those that end with it are in a ring,
// which starts and stops at its inner.
type scope struct {
	parent     Context
	done       chan struct{}
	err, cause error
	deadline   *time.Time // nil unless it has one of its own
	alarm      int
	then       func()      // is started when it ends
	unhook     func() bool // leaves a parent that has an AfterFunc method

	inner, inOuter link
}

type link struct {
	scope      *scope
	prev, next *link
}

// nearestScope is the key under which a scope finds itself, also through the program's own contexts.
type nearestScope struct{}

// open returns a scope that ends when parent does, and then starts a function, if any.
func open(parent Context, then func()) *scope {
	requireParent(parent)
	s := &scope{parent: parent, done: make(chan struct{}), then: then}
	s.inner.prev, s.inner.next = &s.inner, &s.inner
	parentDone := parent.Done()
	if parentDone == nil {
		return s
	}
	outer, _ := parent.Value(nearestScope{}).(*scope)
	follow := func() { s.end(parent.Err(), Cause(parent)) }
	select {
	case <-parentDone:
		follow()
		return s
	default:
	}
	if outer != nil && outer.done == parentDone {
		s.inOuter = link{s, outer.inner.prev, &outer.inner}
		s.inOuter.prev.next, outer.inner.prev = &s.inOuter, &s.inOuter
	} else if hooked, ok := parent.(interface{ AfterFunc(func()) func() bool }); ok {
		s.unhook = hooked.AfterFunc(follow)
	} else {
		startHidden(func() {
			select {
			case <-s.done:
			case <-parentDone:
				follow()
			}
		})
	}
	return s
}

func (s *scope) end(err, cause error) {
	if s.err != nil {
		return
	}
	if s.err, s.cause = err, cause; cause == nil {
		s.cause = err
	}
	close(s.done)
	cancelAlarm(s.alarm)
	if l := &s.inOuter; l.next != nil {
		l.prev.next, l.next.prev, l.prev, l.next = l.next, l.prev, nil, nil
	}
	for s.inner.next != &s.inner {
		s.inner.next.scope.end(s.err, s.cause)
	}
	if s.then != nil {
		go s.then()
	}
}

func (s *scope) cancel(cause error) {
	engineChoice()
	s.end(Canceled, cause)
	if unhook := s.unhook; unhook != nil {
		s.unhook = nil
		unhook()
	}
	engineChoice()
}

func (s *scope) Done() <-chan struct{} { return s.done }

func (s *scope) Err() error {
	if engineChoice(); s.err != nil {
		<-s.done // so that what came before the end also comes before this
	}
	return s.err
}

func (s *scope) Deadline() (time.Time, bool) {
	if s.deadline == nil {
		return s.parent.Deadline()
	}
	return *s.deadline, true
}

func (s *scope) Value(key any) any {
	if key != (nearestScope{}) {
		return s.parent.Value(key)
	}
	return s
}

func (s *scope) String() string {
	if s.deadline == nil {
		return describe(s.parent) + ".WithCancel"
	}
	return describe(s.parent) + ".WithDeadline(" + s.deadline.String() + " [" + time.Until(*s.deadline).String() + "])"
}

func Cause(c Context) error {
	err := c.Err()
	if s, _ := c.Value(nearestScope{}).(*scope); err != nil && s != nil && s.cause != nil {
		return s.cause
	}
	return err
}

func WithCancel(parent Context) (ctx Context, cancel CancelFunc) {
	s := open(parent, nil)
	return s, func() { s.cancel(nil) }
}

func WithCancelCause(parent Context) (ctx Context, cancel CancelCauseFunc) {
	s := open(parent, nil)
	return s, s.cancel
}

func WithDeadlineCause(parent Context, d time.Time, cause error) (Context, CancelFunc) {
	s := open(parent, nil)
	if inherited, ok := parent.Deadline(); !ok || !inherited.Before(d) {
		s.deadline = &d
		if left := time.Until(d); left <= 0 {
			s.end(DeadlineExceeded, cause)
		} else if s.err == nil {
			s.alarm = setAlarm(left, func() { s.end(DeadlineExceeded, cause) })
		}
	}
	return s, func() { s.cancel(nil) }
}

func WithDeadline(parent Context, d time.Time) (Context, CancelFunc) {
	return WithDeadlineCause(parent, d, nil)
}

func WithTimeoutCause(parent Context, timeout time.Duration, cause error) (Context, CancelFunc) {
	return WithDeadlineCause(parent, time.Now().Add(timeout), cause)
}

func WithTimeout(parent Context, timeout time.Duration) (Context, CancelFunc) {
	return WithTimeoutCause(parent, timeout, nil)
}

func AfterFunc(ctx Context, f func()) (stop func() bool) {
	s := open(ctx, f)
	return func() bool {
		engineChoice()
		inTime := s.err == nil && s.then != nil
		s.then = nil
		s.cancel(nil)
		return inTime
	}
}
