package io

// A pipe is here because it blocks, and only the machine's channels may do that.
type pipe struct {
	chunks            chan []byte
	taken             chan int
	closed            chan struct{}
	turn              chan struct{} // held for the whole of one Write
	readErr, writeErr error         // why each end was closed
}

type PipeReader struct{ p *pipe }
type PipeWriter struct{ p *pipe }

func Pipe() (*PipeReader, *PipeWriter) {
	p := &pipe{chunks: make(chan []byte), taken: make(chan int), closed: make(chan struct{}), turn: make(chan struct{}, 1)}
	return &PipeReader{p}, &PipeWriter{p}
}

func (p *pipe) shut(end *error, reason, usual error) error {
	if p.readErr == nil && p.writeErr == nil {
		close(p.closed)
	}
	if reason == nil {
		reason = usual
	}
	if *end == nil {
		*end = reason
	}
	return nil
}

// failure is what one end is told, given why each end was closed.
func failure(mine, theirs error) error {
	if mine != nil {
		return ErrClosedPipe
	}
	return theirs
}

func (r *PipeReader) Close() error { return r.CloseWithError(nil) }
func (w *PipeWriter) Close() error { return w.CloseWithError(nil) }
func (r *PipeReader) CloseWithError(err error) error {
	return r.p.shut(&r.p.readErr, err, ErrClosedPipe)
}
func (w *PipeWriter) CloseWithError(err error) error { return w.p.shut(&w.p.writeErr, err, EOF) }

func (r *PipeReader) Read(data []byte) (n int, err error) {
	select {
	case chunk := <-r.p.chunks:
		n = copy(data, chunk)
		r.p.taken <- n
		return n, nil
	case <-r.p.closed:
		return 0, failure(r.p.readErr, r.p.writeErr)
	}
}

func (w *PipeWriter) Write(data []byte) (n int, err error) {
	w.p.turn <- struct{}{}
	defer func() { <-w.p.turn }()
	for {
		if err := failure(w.p.writeErr, w.p.readErr); err != nil {
			return n, err
		}
		select {
		case w.p.chunks <- data[n:]:
			if n += <-w.p.taken; n == len(data) {
				return n, nil
			}
		case <-w.p.closed:
		}
	}
}
