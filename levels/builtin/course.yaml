version: 1
title: Gems, pirates and the creeper
levels:
  # The first steps, each of which uses only what those before it teach.
  - steps-functions
  - steps-values
  - steps-if
  - steps-loops
  - steps-slices
  - steps-strings
  - steps-maps
  - steps-structs
  - steps-results
  - steps-errors
  - steps-pointers
  - steps-methods
  - steps-interfaces
  - steps-closures
  - steps-goroutines

  # The beginner track. Each comment names the idea that the level adds.
  - waves-budget        # arithmetic, and converting between int and float64
  - gems-power          # a loop over a slice of structs
  - gems-count          # counting in a map
  - gems-bomb           # building a new slice
  - creeper-store       # state that is carried from step to step
  - creeper-tank        # several pieces of state that affect each other
  - gems-pick           # searching for the best element
  - waves-find-ship     # breaking ties
  - waves-fill          # a search inside a loop
  - creeper-collectors  # grids
  - creeper-nullifier   # trying every cell
  - gems-settler        # a bot: from a view to an action
  - gems-raider         # a bot with an opponent
  - creeper-settler     # a bot that plans its spending

  # The advanced track.
  - gems-pattern        # a rule about counts
  - gems-deploy         # rules that build on each other
  - waves-pick          # an algorithm in phases
  - waves-random        # random numbers with a given distribution
  - creeper-flow        # updating every cell at once
  - creeper-network     # breadth-first search
  - creeper-share       # fair shares under limits
  - creeper-route       # shortest paths with weights
  - gems-strongest      # a search too large for brute force
  - gems-reinforce      # that search from a given start
  - waves-thrifty       # dynamic programming
  - gems-war            # a bot that plays in a team
  - creeper-hold        # a bot that defends
  - creeper-escape      # a bot that knows when to leave
  - creeper-conquest    # the whole game

  # More games.
  - waves-colony        # a bot that weighs spending against saving
  - creeper-raid        # a bot that gathers its forces before it strikes
  - gems-ladder         # a bot that compares plans by their cost

  # Concurrency. A level that is added here goes in one of the sets in ../sets.go, so that no grade changes.
  - gems-dig            # goroutines that each have a place for their results
  - creeper-energy      # a mutex around shared state
  - waves-pipeline      # channels, and stopping early
