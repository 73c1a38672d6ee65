version: 1
title: Wave after wave
track: advanced
teaches: [channels, select, pipelines]
statement: |
  A wave is made in two steps. `plan` turns a roll into a budget, and `buy` spends
  the budget on ships. Both are given to you, and each takes a second. The pirates
  want a wave every second, so plan the next wave while this one is being bought.

  `Pipeline` returns a channel at once. On it, send `buy(plan(roll))` for each roll
  that comes from `rolls`.

  - The waves are in the order of their rolls.
  - The first wave is ready after 2 seconds, the second after 3, the third after 4,
    and so on. Sooner is fine.
  - When `rolls` is closed, send the remaining waves, and then close your channel.
  - When `stop` is closed, the game is over. Nobody receives your waves any more,
    and `rolls` is **never** closed. All your goroutines must still end.

  A channel hands values from one goroutine to another, in order. Sending and
  receiving both wait for the other side. `select` waits for whichever of several
  things can happen first, and a closed channel can always be received from:

      select {
      case x, ok := <-in: // ok is false once in is closed and empty
      case out <- y:
      case <-stop:
          return
      }

  A goroutine that waits for ever is a **leak**, and it fails even when the waves
  are right.

  The tests call your function through `Attack`. It takes the rolls, and the number
  of waves after which the game is over, or -1 if it lasts. Its `Report` has your
  waves, and whether all were on time. There are 0 to 5 rolls, from 50,000 to
  150,000. The difficulty is 2, and each wave has one ship.
reference: |
  // A Ship is a model in the pirates' catalogue.
  type Ship struct {
  	Name  string
  	Price int
  }

  // A Wave is the ships that were bought with one budget.
  type Wave struct {
  	Budget int
  	Ships  []Ship
  }

  // A Report is what the tests saw. Your code does not need it.
  type Report struct {
  	Waves  []Wave
  	OnTime bool
  }

  func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
  	budgets := stage(rolls, plan, stop)
  	return stage(budgets, buy, stop)
  }

  // stage sends work(x) for each x from in, until in or stop is closed.
  func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
  	out := make(chan T)
  	go func() {
  		defer close(out)
  		for {
  			select {
  			case x, ok := <-in:
  				if !ok {
  					return
  				}
  				select {
  				case out <- work(x):
  				case <-stop:
  					return
  				}
  			case <-stop:
  				return
  			}
  		}
  	}()
  	return out
  }
driver: |
  import "time"

  func Attack(rolls []int, stopAfter int) Report {
  	plan := func(roll int) int {
  		time.Sleep(time.Second)
  		return 2 * roll
  	}
  	buy := func(budget int) Wave {
  		time.Sleep(time.Second)
  		if budget < 200000 {
  			return Wave{budget, []Ship{{"brig", 100000}}}
  		}
  		return Wave{budget, []Ship{{"galleon", 200000}}}
  	}
  	in, stop := make(chan int, len(rolls)), make(chan struct{})
  	for _, roll := range rolls {
  		in <- roll
  	}
  	if stopAfter < 0 {
  		close(in)
  	} else {
  		defer close(stop)
  	}
  	report, start := Report{OnTime: true}, time.Now()
  	waves := Pipeline(in, plan, buy, stop)
  	for len(report.Waves) != stopAfter {
  		wave, ok := <-waves
  		if !ok {
  			break
  		}
  		report.Waves = append(report.Waves, wave)
  		if int(time.Since(start)/time.Second) > len(report.Waves)+1 {
  			report.OnTime = false
  		}
  	}
  	return report
  }
inputs:
  rolls: {len: 0..5, each: 50000..150000}
  stopAfter: -1
valid: |
  func Valid(rolls []int, stopAfter int) bool { return stopAfter <= len(rolls) }
examples:
  - args: [[120000, 60000], -1]
    want:
      Waves: [{Budget: 240000, Ships: [{Name: galleon, Price: 200000}]}, {Budget: 120000, Ships: [{Name: brig, Price: 100000}]}]
      OnTime: true
  - args: [[50000, 70000, 90000], 1]
    want: {Waves: [{Budget: 100000, Ships: [{Name: brig, Price: 100000}]}], OnTime: true}
    note: The game is over while two more waves are on their way.
tests:
  - name: every wave
    points: 5
    count: 12
    cases:
      - args: [[], -1]
      - args: [[150000, 50000, 100000, 99999], -1]
  - name: the game ends
    points: 5
    count: 18
    inputs: {stopAfter: 0..4}
    cases:
      - args: [[], 0]
      - args: [[50000, 60000], 2]
      - args: [[50000, 60000, 70000, 80000, 90000], 0]
      - args: [[90000, 80000, 70000, 60000, 50000], 3]
hints:
  - Start two goroutines with a channel of budgets between them. One plans and the other buys, so the order keeps itself.
  - "Each goroutine closes the channel that it sends on. Begin it with `defer close(…)`."
  - "Put every send, and every receive from `rolls`, in a `select` with `case <-stop: return`. A `range` over `rolls` cannot see `stop`."
starter: |
  func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
  	panic("not written yet") // Replace this line with your code.
  }
solution: |
  func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
  	budgets := stage(rolls, plan, stop)
  	return stage(budgets, buy, stop)
  }

  // stage sends work(x) for each x from in, until in or stop is closed.
  func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
  	out := make(chan T)
  	go func() {
  		defer close(out)
  		for {
  			select {
  			case x, ok := <-in:
  				if !ok {
  					return
  				}
  				select {
  				case out <- work(x):
  				case <-stop:
  					return
  				}
  			case <-stop:
  				return
  			}
  		}
  	}()
  	return out
  }
mistakes:
  - says: >-
      Your goroutines share a variable, and one changes it while another uses it. Let each keep its own variables,
      and tell the others through channels.
    code: |
      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	var budget int
      	planned := stage(rolls, func(roll int) int {
      		budget = plan(roll)
      		return roll
      	}, stop)
      	return stage(planned, func(int) Wave { return buy(budget) }, stop)
      }

      func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
      	out := make(chan T)
      	go func() {
      		defer close(out)
      		for {
      			select {
      			case x, ok := <-in:
      				if !ok {
      					return
      				}
      				select {
      				case out <- work(x):
      				case <-stop:
      					return
      				}
      			case <-stop:
      				return
      			}
      		}
      	}()
      	return out
      }
  - says: >-
      With several goroutines at the same step, a later wave can overtake an earlier one. Use one goroutine that
      plans and one that buys.
    code: |
      import "sync"

      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	waves := make(chan Wave)
      	go func() {
      		var wg sync.WaitGroup
      		defer close(waves)
      		defer wg.Wait()
      		for {
      			select {
      			case roll, ok := <-rolls:
      				if !ok {
      					return
      				}
      				wg.Go(func() {
      					select {
      					case waves <- buy(plan(roll)):
      					case <-stop:
      					}
      				})
      			case <-stop:
      				return
      			}
      		}
      	}()
      	return waves
      }
  - says: >-
      A goroutine waits for ever after the game is over. rolls is not closed then, so a range over it never ends.
      Receive, and send, in a select that also has case <-stop.
    code: |
      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	budgets := stage(rolls, plan, stop)
      	return stage(budgets, buy, stop)
      }

      func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
      	out := make(chan T)
      	go func() {
      		defer close(out)
      		for x := range in {
      			select {
      			case out <- work(x):
      			case <-stop:
      				return
      			}
      		}
      	}()
      	return out
      }
  - says: >-
      After the game is over nobody receives, so a plain send waits for ever. Send in a select that also has case
      <-stop.
    code: |
      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	budgets := stage(rolls, plan, stop)
      	return stage(budgets, buy, stop)
      }

      func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
      	out := make(chan T)
      	go func() {
      		defer close(out)
      		for {
      			select {
      			case x, ok := <-in:
      				if !ok {
      					return
      				}
      				out <- work(x)
      			case <-stop:
      				return
      			}
      		}
      	}()
      	return out
      }
  - says: >-
      The waves are late, because nothing is planned while a wave is being bought. Give each of the two steps a
      goroutine of its own.
    code: |
      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	return stage(rolls, func(roll int) Wave { return buy(plan(roll)) }, stop)
      }

      func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
      	out := make(chan T)
      	go func() {
      		defer close(out)
      		for {
      			select {
      			case x, ok := <-in:
      				if !ok {
      					return
      				}
      				select {
      				case out <- work(x):
      				case <-stop:
      					return
      				}
      			case <-stop:
      				return
      			}
      		}
      	}()
      	return out
      }
  - says: >-
      The receiver cannot tell that the last wave has come. When a goroutine has no more to send, it must close its
      channel.
    code: |
      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	budgets := stage(rolls, plan, stop)
      	return stage(budgets, buy, stop)
      }

      func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
      	out := make(chan T)
      	go func() {
      		for {
      			select {
      			case x, ok := <-in:
      				if !ok {
      					return
      				}
      				select {
      				case out <- work(x):
      				case <-stop:
      					return
      				}
      			case <-stop:
      				return
      			}
      		}
      	}()
      	return out
      }
  - says: >-
      Whenever the game ends, a goroutine is left waiting. Each receive from rolls, and each send that nobody may
      receive, needs a select that also has case <-stop.
    code: |
      func Pipeline(rolls <-chan int, plan func(roll int) int, buy func(budget int) Wave, stop <-chan struct{}) <-chan Wave {
      	budgets := stage(rolls, plan, stop)
      	return stage(budgets, buy, stop)
      }

      func stage[T any](in <-chan int, work func(int) T, stop <-chan struct{}) <-chan T {
      	out := make(chan T)
      	go func() {
      		defer close(out)
      		for x := range in {
      			out <- work(x)
      		}
      	}()
      	return out
      }
