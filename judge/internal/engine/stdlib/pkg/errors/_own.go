package errors

// matchable reports whether == on target can never panic.
func matchable(target error) bool

// assign stores err where target points, if its type allows that.
func assign(err error, target any) bool

// checkTarget panics unless target is fit for As.
func checkTarget(target any)

func Unwrap(err error) error {
	if wrapper, ok := err.(interface{ Unwrap() error }); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// search tries err and all that it wraps, depth first.
func search(err error, matches func(error) bool) bool {
	for ; err != nil; err = Unwrap(err) {
		if matches(err) {
			return true
		}
		if several, ok := err.(interface{ Unwrap() []error }); ok {
			for _, branch := range several.Unwrap() {
				if search(branch, matches) {
					return true
				}
			}
		}
	}
	return false
}

func Is(err, target error) bool {
	if target == nil {
		return err == nil
	}
	compare := matchable(target)
	return search(err, func(link error) bool {
		if compare && link == target {
			return true
		}
		custom, ok := link.(interface{ Is(error) bool })
		return ok && custom.Is(target)
	})
}

func As(err error, target any) bool {
	if err == nil {
		return false
	}
	checkTarget(target)
	return search(err, func(link error) bool {
		if assign(link, target) {
			return true
		}
		custom, ok := link.(interface{ As(any) bool })
		return ok && custom.As(target)
	})
}

func AsType[E error](err error) (E, bool) {
	var found, none E
	if As(err, &found) {
		return found, true
	}
	return none, false
}

type joinError struct{ errs []error }

func Join(errs ...error) error {
	var joined joinError
	for _, err := range errs {
		if err != nil {
			joined.errs = append(joined.errs, err)
		}
	}
	if joined.errs == nil {
		return nil
	}
	return &joined
}

func (e *joinError) Unwrap() []error { return e.errs }

func (e *joinError) Error() string {
	text := e.errs[0].Error()
	for _, err := range e.errs[1:] {
		text += "\n" + err.Error()
	}
	return text
}
