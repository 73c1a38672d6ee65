package worker

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"
	"sync"
)

// A kind says what a message is for, and so the type of its body.
type kind uint8

const (
	// From the parent.
	describe     kind = iota // no body; the reply is a confinement
	load                     // protocol.Source; the reply is a []protocol.Diagnostic
	runCalls                 // batch; there is a reply, a protocol.Outcome, for each call that runs
	compileAhead             // entryPoint; there is no reply
	runMain                  // invocation; the reply is an int, the exit code
	input                    // string
	listTests                // no body; the reply is a protocol.TestList
	runTests                 // testRun; the reply, after the events, is a protocol.Outcome
	reviewSource             // no body; the reply is a []protocol.Remark
	explainError             // protocol.Diagnostic; the reply is a string
	findTraps                // protocol.Symptom; the reply is a []protocol.Trap

	// From the child.
	reply
	heartbeat  // no body
	wrote      // string
	wroteError // string
	wantsInput // no body
	testEvent  // protocol.TestEvent
	raced      // protocol.Race
	crashed    // protocol.Fault
)

// A message is a kind and an encoded body.
type message struct {
	kind kind
	body []byte
}

const (
	headerSize = 5        // the kind, and the length of the body
	maxMessage = 64 << 20 // bounds what either side will read
	bufferSize = 32 << 10
)

// A conn carries messages. Several goroutines may send, and one may receive.
type conn struct {
	r        *bufio.Reader
	received []byte

	w       io.Writer
	sending sync.Mutex
	unsent  []byte
}

func newConn(r io.Reader, w io.Writer) *conn {
	return &conn{r: bufio.NewReaderSize(r, bufferSize), w: w}
}

// send writes what is queued, and then a message. body is a pointer, or nil for none.
func (c *conn) send(k kind, body any) error {
	c.sending.Lock()
	defer c.sending.Unlock()
	c.queue(k, body)
	return c.flush()
}

// queue adds a message to those that flush will write. The caller holds c.sending.
func (c *conn) queue(k kind, body any) {
	start := len(c.unsent)
	c.unsent = append(c.unsent, byte(k), 0, 0, 0, 0)
	if b, ok := body.(*batch); ok {
		c.unsent = b.append(c.unsent)
	} else if body != nil {
		c.unsent = encode(c.unsent, body)
	}
	binary.LittleEndian.PutUint32(c.unsent[start+1:], uint32(len(c.unsent)-start-headerSize))
}

func (c *conn) flush() error {
	_, err := c.w.Write(c.unsent)
	c.unsent = reusable(c.unsent)
	return err
}

// reusable empties a buffer, or drops it if keeping it would waste a worker's memory.
func reusable(buffer []byte) []byte {
	if cap(buffer) > 4*bufferSize {
		return nil
	}
	return buffer[:0]
}

// receive reads a message, whose body is good until the next one is read.
func (c *conn) receive() (message, error) {
	header, err := c.r.Peek(headerSize)
	if err != nil {
		return message{}, err
	}
	k, size := kind(header[0]), binary.LittleEndian.Uint32(header[1:])
	if size > maxMessage {
		return message{}, errMalformed
	}
	data := slices.Grow(c.received, headerSize+int(size))[:headerSize+size]
	c.received = reusable(data)
	_, err = io.ReadFull(c.r, data)
	return message{k, data[headerSize:]}, err
}

// receiveReply decodes the next reply into what body points at. It reports
// whether a heartbeat came first.
func (c *conn) receiveReply(body any) (heard bool, err error) {
	for {
		switch m, err := c.receive(); {
		case err != nil:
			return heard, err
		case m.kind == reply:
			return heard, decode(m.body, body)
		case m.kind != heartbeat:
			return heard, errMalformed
		}
		heard = true
	}
}
