version: 1
title: One store for all
track: advanced
teaches: [sync.Mutex, methods, shared state]
statement: |
  Your collectors fill one energy store while your buildings draw packets from
  it, all at the same time. Write a `Store` that any number of goroutines can use.

  - `NewStore` makes a store that holds `stored` energy, and at most `capacity`.
  - `Collect` calls each collector once, all side by side. A collector takes some
    seconds, and returns its surplus energy. Add that **as soon as it arrives**.
    What does not fit is lost: with capacity 300, 250 and 80 make 300.
  - `Collect` returns when all the energy is in, and leaves no goroutine waiting.
    With collectors that take 1 and 2 seconds, that is after 2.
  - `Spend` pays 100 for one packet, and returns `true`. With less than 100 in the
    store it takes nothing, and returns `false` at once; nothing is owed. If two
    buildings ask a store of 150 together, exactly one gets a packet.
  - `Stored` returns what the store holds.

  A `sync.Mutex` lets one goroutine at a time through. The others wait at `Lock`:

      mu.Lock()
      defer mu.Unlock() // runs when the function returns
      count++

  Reading needs the lock as much as writing does. And whatever you learn while
  you hold it may be untrue as soon as you let go.

  The tests call your code through `RunBase`. In each of its seconds, some
  collectors deliver, then some buildings call `Spend` together, and then `Stored`
  is read. Its `Report` has the packets paid for in each second, the energy left
  after each, and the seconds that `Collect` took.

  `capacity` is from 100 to 3,000, and `stored` from 0 to `capacity`.
  There are up to 3 seconds. Each has up to 3 buildings, and up to 3 collectors
  with 0 to 200 energy each.
reference: |
  import "sync"

  // A Second is what the tests do in one second. Your code does not need it.
  type Second struct {
  	Energy    []int // from each collector that delivers
  	Buildings int   // how many ask for a packet
  }

  // A Report is what the tests saw. Your code does not need it.
  type Report struct {
  	Packets        []int // paid for in each second
  	Stored         []int // at the end of each second
  	CollectSeconds int   // how long Collect took
  }

  type Store struct {
  	mu       sync.Mutex
  	capacity int
  	stored   int
  }

  func NewStore(capacity, stored int) *Store {
  	return &Store{capacity: capacity, stored: stored}
  }

  func (s *Store) Collect(collectors []func() int) {
  	var wg sync.WaitGroup
  	for _, collector := range collectors {
  		wg.Go(func() { s.add(collector()) })
  	}
  	wg.Wait()
  }

  func (s *Store) add(energy int) {
  	s.mu.Lock()
  	defer s.mu.Unlock()
  	s.stored = min(s.stored+energy, s.capacity)
  }

  func (s *Store) Spend() bool {
  	s.mu.Lock()
  	defer s.mu.Unlock()
  	if s.stored < 100 {
  		return false
  	}
  	s.stored -= 100
  	return true
  }

  func (s *Store) Stored() int {
  	s.mu.Lock()
  	defer s.mu.Unlock()
  	return s.stored
  }
driver: |
  import (
  	"sync"
  	"sync/atomic"
  	"time"
  )

  func RunBase(capacity, stored int, seconds []Second) (report Report) {
  	var collectors []func() int
  	for i, second := range seconds {
  		for _, energy := range second.Energy {
  			collectors = append(collectors, func() int {
  				time.Sleep(time.Duration(i+1) * time.Second)
  				return energy
  			})
  		}
  	}
  	store, start := NewStore(capacity, stored), time.Now()
  	took := make(chan time.Duration)
  	go func() {
  		store.Collect(collectors)
  		took <- time.Since(start)
  	}()
  	for i, second := range seconds {
  		time.Sleep(time.Until(start.Add(time.Duration(i+1)*time.Second + time.Second/2)))
  		var packets atomic.Int32
  		var buildings sync.WaitGroup
  		for range second.Buildings {
  			buildings.Go(func() {
  				if store.Spend() {
  					packets.Add(1)
  				}
  			})
  		}
  		buildings.Wait()
  		report.Packets = append(report.Packets, int(packets.Load()))
  		report.Stored = append(report.Stored, store.Stored())
  	}
  	report.CollectSeconds = int(<-took / time.Second)
  	return report
  }
inputs:
  capacity: 100..400
  stored: 0..400
  seconds: {len: 0..3, each: {Energy: {len: 0..3, each: 0..200}, Buildings: 0..3}}
valid: |
  func Valid(capacity, stored int, seconds []Second) bool { return stored <= capacity }
examples:
  - args: [300, 100, [{Energy: [30, 20], Buildings: 2}]]
    want: {Packets: [1], Stored: [50], CollectSeconds: 1}
    note: 150 pays for only one of the two packets.
  - args: [300, 250, [{Energy: [80], Buildings: 1}, {Energy: [40], Buildings: 0}]]
    want: {Packets: [1, 0], Stored: [200, 240], CollectSeconds: 2}
    note: 30 of the first 80 are lost.
tests:
  - name: collectors
    points: 4
    count: 10
    inputs: {seconds: {each: {Buildings: 0}}}
    cases:
      - args: [100, 0, []]
      - args: [3000, 2900, [{Energy: [10, 20, 30]}, {Energy: [200]}]]
  - name: collectors and buildings
    points: 6
    count: 20
    cases:
      - args: [100, 100, [{Buildings: 2}]]
      - args: [200, 99, [{Buildings: 1}, {Energy: [1, 0], Buildings: 3}]]
      - args: [300, 0, [{Energy: [200, 200], Buildings: 3}, {Energy: [50, 60], Buildings: 2}]]
hints:
  - "Put a `sync.Mutex` in the struct, beside the capacity and the amount. Lock it in every method that touches the amount."
  - "In `Collect`, start a goroutine for each collector. Call the collector first, and lock only to add its energy."
  - "In `Spend`, compare and subtract under one lock. Do not call `Stored` there: a mutex cannot be locked twice."
starter: |
  type Store struct {
  	// Add your fields here.
  }

  func NewStore(capacity, stored int) *Store {
  	panic("not written yet") // Replace this line with your code.
  }

  func (s *Store) Collect(collectors []func() int) {
  	panic("not written yet") // Replace this line with your code.
  }

  func (s *Store) Spend() bool {
  	panic("not written yet") // Replace this line with your code.
  }

  func (s *Store) Stored() int {
  	panic("not written yet") // Replace this line with your code.
  }
solution: |
  import "sync"

  type Store struct {
  	mu       sync.Mutex
  	capacity int
  	stored   int
  }

  func NewStore(capacity, stored int) *Store {
  	return &Store{capacity: capacity, stored: stored}
  }

  func (s *Store) Collect(collectors []func() int) {
  	var wg sync.WaitGroup
  	for _, collector := range collectors {
  		wg.Go(func() { s.add(collector()) })
  	}
  	wg.Wait()
  }

  func (s *Store) add(energy int) {
  	s.mu.Lock()
  	defer s.mu.Unlock()
  	s.stored = min(s.stored+energy, s.capacity)
  }

  func (s *Store) Spend() bool {
  	s.mu.Lock()
  	defer s.mu.Unlock()
  	if s.stored < 100 {
  		return false
  	}
  	s.stored -= 100
  	return true
  }

  func (s *Store) Stored() int {
  	s.mu.Lock()
  	defer s.mu.Unlock()
  	return s.stored
  }
mistakes:
  - says: >-
      Collectors and buildings use the store at the same time. Every read and every write of what they share must
      hold the same mutex, which belongs in the Store.
    code: |
      import "sync"

      type Store struct {
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	var wg sync.WaitGroup
      	for _, collector := range collectors {
      		wg.Go(func() { s.add(collector()) })
      	}
      	wg.Wait()
      }

      func (s *Store) add(energy int) {
      	s.stored = min(s.stored+energy, s.capacity)
      }

      func (s *Store) Spend() bool {
      	if s.stored < 100 {
      		return false
      	}
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	return s.stored
      }
  - says: >-
      Reading needs the lock too. Stored can be called while a collector is adding its energy.
    code: |
      import "sync"

      type Store struct {
      	mu       sync.Mutex
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	var wg sync.WaitGroup
      	for _, collector := range collectors {
      		wg.Go(func() { s.add(collector()) })
      	}
      	wg.Wait()
      }

      func (s *Store) add(energy int) {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored = min(s.stored+energy, s.capacity)
      }

      func (s *Store) Spend() bool {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	if s.stored < 100 {
      		return false
      	}
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	return s.stored
      }
  - says: >-
      Two buildings can both see enough energy before either has paid. Compare and subtract in one step, without
      letting go of the lock between them.
    code: |
      import "sync"

      type Store struct {
      	mu       sync.Mutex
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	var wg sync.WaitGroup
      	for _, collector := range collectors {
      		wg.Go(func() { s.add(collector()) })
      	}
      	wg.Wait()
      }

      func (s *Store) add(energy int) {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored = min(s.stored+energy, s.capacity)
      }

      func (s *Store) Spend() bool {
      	if s.Stored() < 100 {
      		return false
      	}
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	return s.stored
      }
  - says: >-
      Energy is lost when two collectors deliver together: both read the old amount, and one overwrites the other's
      sum. Read, add and write in one step.
    code: |
      import "sync"

      type Store struct {
      	mu       sync.Mutex
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	var wg sync.WaitGroup
      	for _, collector := range collectors {
      		wg.Go(func() { s.add(collector()) })
      	}
      	wg.Wait()
      }

      func (s *Store) add(energy int) {
      	sum := min(s.Stored()+energy, s.capacity)
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored = sum
      }

      func (s *Store) Spend() bool {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	if s.stored < 100 {
      		return false
      	}
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	return s.stored
      }
  - says: >-
      A goroutine is still waiting when Collect returns. A loop over a channel ends only when the channel is closed,
      so close it once every collector has delivered.
    code: |
      import "sync"

      type Store struct {
      	mu       sync.Mutex
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	energy := make(chan int)
      	var wg sync.WaitGroup
      	wg.Add(len(collectors))
      	go func() {
      		for amount := range energy {
      			s.add(amount)
      			wg.Done()
      		}
      	}()
      	for _, collector := range collectors {
      		go func() { energy <- collector() }()
      	}
      	wg.Wait()
      }

      func (s *Store) add(energy int) {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored = min(s.stored+energy, s.capacity)
      }

      func (s *Store) Spend() bool {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	if s.stored < 100 {
      		return false
      	}
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	return s.stored
      }
  - says: >-
      The collectors work one after another. Start a goroutine for each, and do not hold the lock while a collector
      works.
    code: |
      import "sync"

      type Store struct {
      	mu       sync.Mutex
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	for _, collector := range collectors {
      		s.add(collector())
      	}
      }

      func (s *Store) add(energy int) {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored = min(s.stored+energy, s.capacity)
      }

      func (s *Store) Spend() bool {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	if s.stored < 100 {
      		return false
      	}
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	return s.stored
      }
  - says: >-
      The store never holds more than its capacity. The rest is lost.
    code: |
      import "sync"

      type Store struct {
      	mu       sync.Mutex
      	capacity int
      	stored   int
      }

      func NewStore(capacity, stored int) *Store {
      	return &Store{capacity: capacity, stored: stored}
      }

      func (s *Store) Collect(collectors []func() int) {
      	var wg sync.WaitGroup
      	for _, collector := range collectors {
      		wg.Go(func() { s.add(collector()) })
      	}
      	wg.Wait()
      }

      func (s *Store) add(energy int) {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	s.stored += energy
      }

      func (s *Store) Spend() bool {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	if s.stored < 100 {
      		return false
      	}
      	s.stored -= 100
      	return true
      }

      func (s *Store) Stored() int {
      	s.mu.Lock()
      	defer s.mu.Unlock()
      	return s.stored
      }
