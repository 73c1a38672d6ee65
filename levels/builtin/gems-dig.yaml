version: 1
title: Everyone digs at once
track: advanced
teaches: [goroutines, sync.WaitGroup, data races]
statement: |
  Digging is slow, and nobody needs to stand and watch. Let all the players dig
  at the same time, for `turns` turns, and return the gems that they find.

  Each player is a function. One call is one dig, and takes a second. It returns
  a gem and `true`, or an empty `Gem` and `false` if the player dug up a bomb.

  - The players dig side by side, but each digs once a turn. So 3 players dig for
    2 turns in 2 seconds, not in 6 and not in 1.
  - The gems are listed as a match would deal them: turn by turn, and in each
    turn in the order of `players`. It does not matter who finishes first.
  - Bombs are left out. If one player finds 1 and then 2, and the next finds a
    bomb and then 4, the powers are 1, 2, 4.
  - Every goroutine that you start must end.

  A goroutine is a call that runs beside the rest of the program. A
  `sync.WaitGroup` starts goroutines, and waits for them:

      var wg sync.WaitGroup
      wg.Go(func() { left = slow(1) })
      wg.Go(func() { right = slow(2) })
      wg.Wait() // now both have finished

  If one goroutine writes a variable while another may use it, that is a **data
  race**, and it fails even when the answer is right. Different elements of a
  slice are different variables.

  The tests call your function through `Match`. It takes a row for each player,
  with the power of each find or 0 for a bomb, and returns a `Report` of your
  gems and the seconds that you took.
  There are 1 to 4 players and 0 to 4 turns.
reference: |
  import "sync"

  // A Gem has a kind ("diamond", "emerald", "ruby" or "sapphire") and a power of at least 1.
  type Gem struct {
  	Kind  string
  	Power int
  }

  // A Report is what the tests saw. Your code does not need it.
  type Report struct {
  	Gems    []Gem
  	Seconds int
  }

  func Dig(players []func() (Gem, bool), turns int) []Gem {
  	found := make([][]Gem, len(players)) // by player and turn
  	var wg sync.WaitGroup
  	for i, dig := range players {
  		found[i] = make([]Gem, turns)
  		wg.Go(func() {
  			for turn := range turns {
  				if gem, ok := dig(); ok {
  					found[i][turn] = gem
  				}
  			}
  		})
  	}
  	wg.Wait()

  	var gems []Gem
  	for turn := range turns {
  		for i := range players {
  			if gem := found[i][turn]; gem.Power > 0 {
  				gems = append(gems, gem)
  			}
  		}
  	}
  	return gems
  }
driver: |
  import (
  	"slices"
  	"sync/atomic"
  	"time"
  )

  func Match(finds [][]int) Report {
  	kinds := []string{"diamond", "emerald", "ruby", "sapphire"}
  	var players []func() (Gem, bool)
  	for i, powers := range finds {
  		var digs atomic.Int32
  		players = append(players, func() (Gem, bool) {
  			turn := int(digs.Add(1)) - 1
  			time.Sleep(time.Second)
  			if turn >= len(powers) {
  				panic("a player was made to dig more often than there are turns")
  			}
  			if powers[turn] == 0 {
  				return Gem{}, false
  			}
  			return Gem{kinds[i], powers[turn]}, true
  		})
  	}
  	start := time.Now()
  	gems := slices.Clone(Dig(players, len(finds[0])))
  	return Report{gems, int(time.Since(start) / time.Second)}
  }
inputs:
  finds: {rows: 1..4, cols: 0..4, each: 0..9}
examples:
  - args: [[[3], [5]]]
    want: {Gems: [{Kind: diamond, Power: 3}, {Kind: emerald, Power: 5}], Seconds: 1}
    note: Two players dig in the same second.
  - args: [[[1, 2], [0, 4]]]
    want: {Gems: [{Kind: diamond, Power: 1}, {Kind: diamond, Power: 2}, {Kind: emerald, Power: 4}], Seconds: 2}
    note: The second player's first find is a bomb.
tests:
  - {name: one turn, points: 4, count: 10, inputs: {finds: {rows: 2..4, cols: 1}}}
  - name: many turns
    points: 6
    count: 20
    cases:
      - args: [[[], []]]
      - args: [[[0, 1, 0]]]
      - args: [[[0, 2, 3], [4, 0, 6], [7, 8, 9]]]
hints:
  - Start one goroutine for each player. Inside it, a plain loop digs `turns` times.
  - "Give every find a place of its own, such as `found[player][turn]`. Then no two goroutines write the same variable."
  - "Only after `wg.Wait()`, go through the turns, and in each through the players, and append the gems."
starter: |
  func Dig(players []func() (Gem, bool), turns int) []Gem {
  	panic("not written yet") // Replace this line with your code.
  }
solution: |
  import "sync"

  func Dig(players []func() (Gem, bool), turns int) []Gem {
  	found := make([][]Gem, len(players)) // by player and turn
  	var wg sync.WaitGroup
  	for i, dig := range players {
  		found[i] = make([]Gem, turns)
  		wg.Go(func() {
  			for turn := range turns {
  				if gem, ok := dig(); ok {
  					found[i][turn] = gem
  				}
  			}
  		})
  	}
  	wg.Wait()

  	var gems []Gem
  	for turn := range turns {
  		for i := range players {
  			if gem := found[i][turn]; gem.Power > 0 {
  				gems = append(gems, gem)
  			}
  		}
  	}
  	return gems
  }
mistakes:
  - says: >-
      Your goroutines write to the same slice, map or variable. Give each player a place of its own for its finds,
      and join them after wg.Wait().
    code: |
      import "sync"

      func Dig(players []func() (Gem, bool), turns int) []Gem {
      	var gems []Gem
      	for range turns {
      		var wg sync.WaitGroup
      		for _, dig := range players {
      			wg.Go(func() {
      				if gem, ok := dig(); ok {
      					gems = append(gems, gem)
      				}
      			})
      		}
      		wg.Wait()
      	}
      	return gems
      }
  - says: >-
      The gems are listed in the order in which the players happen to finish. A lock or a shared channel prevents a
      race, but does not choose who goes first. Keep each find under its player's index.
    code: |
      import "sync"

      func Dig(players []func() (Gem, bool), turns int) []Gem {
      	var gems []Gem
      	var mu sync.Mutex
      	for range turns {
      		var wg sync.WaitGroup
      		for _, dig := range players {
      			wg.Go(func() {
      				if gem, ok := dig(); ok {
      					mu.Lock()
      					gems = append(gems, gem)
      					mu.Unlock()
      				}
      			})
      		}
      		wg.Wait()
      	}
      	return gems
      }
  - says: >-
      A goroutine is still waiting when Dig returns. A loop over a channel ends only when the channel is closed, so
      close it after the last turn; and receive everything that is sent.
    code: |
      func Dig(players []func() (Gem, bool), turns int) []Gem {
      	var starts []chan bool
      	var finds []chan Gem
      	for _, dig := range players {
      		start, find := make(chan bool), make(chan Gem)
      		starts, finds = append(starts, start), append(finds, find)
      		go func() {
      			for range start {
      				gem, _ := dig()
      				find <- gem
      			}
      		}()
      	}
      	var gems []Gem
      	for range turns {
      		for _, start := range starts {
      			start <- true
      		}
      		for _, find := range finds {
      			if gem := <-find; gem.Power > 0 {
      				gems = append(gems, gem)
      			}
      		}
      	}
      	return gems
      }
  - says: >-
      The players dig one after another. Start a goroutine for every player before you wait for any of them.
    code: |
      func Dig(players []func() (Gem, bool), turns int) []Gem {
      	var gems []Gem
      	for range turns {
      		for _, dig := range players {
      			if gem, ok := dig(); ok {
      				gems = append(gems, gem)
      			}
      		}
      	}
      	return gems
      }
  - says: >-
      A player digs only once a turn. Start a goroutine for each player, not for each dig, and loop over the turns
      inside it.
    code: |
      import "sync"

      func Dig(players []func() (Gem, bool), turns int) []Gem {
      	found := make([][]Gem, len(players)) // by player and turn
      	var wg sync.WaitGroup
      	for i, dig := range players {
      		found[i] = make([]Gem, turns)
      		for turn := range turns {
      			wg.Go(func() {
      				if gem, ok := dig(); ok {
      					found[i][turn] = gem
      				}
      			})
      		}
      	}
      	wg.Wait()

      	var gems []Gem
      	for turn := range turns {
      		for i := range players {
      			if gem := found[i][turn]; gem.Power > 0 {
      				gems = append(gems, gem)
      			}
      		}
      	}
      	return gems
      }
  - says: >-
      List the gems turn by turn: everyone's first find, then everyone's second.
    code: |
      import "sync"

      func Dig(players []func() (Gem, bool), turns int) []Gem {
      	found := make([][]Gem, len(players)) // by player and turn
      	var wg sync.WaitGroup
      	for i, dig := range players {
      		found[i] = make([]Gem, turns)
      		wg.Go(func() {
      			for turn := range turns {
      				if gem, ok := dig(); ok {
      					found[i][turn] = gem
      				}
      			}
      		})
      	}
      	wg.Wait()

      	var gems []Gem
      	for i := range players {
      		for turn := range turns {
      			if gem := found[i][turn]; gem.Power > 0 {
      				gems = append(gems, gem)
      			}
      		}
      	}
      	return gems
      }
