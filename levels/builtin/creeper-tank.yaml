version: 1
title: A tank under pressure
track: beginner
teaches: [structs, conditions, counters]
statement: |
  A cannon tank shoots at the creeper's fluid, and suffers when the fluid reaches
  it. Return the tank's health and ammunition after the `ticks`.

  In each tick these things happen, in this order:

  1. `Packet`: the tank gains 1 ammunition, but holds no more than 10.
  2. `Fire`: if the tank has ammunition, the shot costs 1. So an empty tank can
     fire the packet that it got in the same tick, and a full tank that gets a
     packet and fires ends on 9.
  3. `Fluid`: every second tick in fluid costs 1 health: the 2nd, the 4th, and so
     on. The count starts at 0 and carries on after a break, so wet, dry, wet
     costs 1.

  There are two exceptions:

  - A `Hovering` tank is in the air. It gets no packet, cannot fire, and keeps its
    ammunition. The fluid does not touch it, so the tick does not count as wet.
  - At 0 health the tank is destroyed. Later ticks change nothing.

  The tank starts with 1 to 100 health and 0 to 10 ammunition. There are up to 10
  ticks, and there may be none.
reference: creeper.RunTank
examples:
  - args: [{Health: 100, Ammo: 0}, [{Fire: true}, {Packet: true}, {Packet: true, Fire: true}]]
    want: {Health: 100, Ammo: 1}
    note: At first there is nothing to fire.
  - args: [{Health: 100, Ammo: 10}, [{Packet: true, Fire: true, Fluid: true}, {}, {Fluid: true}]]
    want: {Health: 99, Ammo: 9}
    note: The packet finds the tank full. The last tick is the second in fluid.
  - args: [{Health: 50, Ammo: 3}, [{Fluid: true}, {Hovering: true, Fire: true, Fluid: true}]]
    want: {Health: 50, Ammo: 3}
  - args: [{Health: 1, Ammo: 0}, [{Fluid: true}, {Packet: true, Fluid: true}, {Packet: true}]]
    want: {Health: 0, Ammo: 1}
    note: The second packet comes too late.
tests:
  - name: ammunition
    points: 3
    count: 35
    generate: creeper.DryTank
    cases:
      - args: [{Health: 100, Ammo: 0}, [{Packet: true, Fire: true}]]
      - args: [{Health: 100, Ammo: 9}, [{Packet: true}, {Packet: true}]]
  - name: fluid
    points: 3
    count: 35
    generate: creeper.WetTank
    cases:
      - args: [{Health: 1, Ammo: 0}, [{Fluid: true}, {Fluid: true}, {Fluid: true}, {Fluid: true}]]
  - name: everything at once
    points: 4
    count: 60
    generate: creeper.AnyTank
    cases:
      - args: [{Health: 9, Ammo: 5}, [{Fluid: true}, {Hovering: true, Packet: true}, {Fluid: true}]]
      - args: [{Health: 1, Ammo: 5}, [{Fluid: true}, {Fire: true, Fluid: true}, {Fire: true}]]
hints:
  - Besides the tank, you need one more variable. It counts the ticks spent in fluid.
  - Begin each tick with `continue` if the tank hovers or has no health. Then write one `if` for each of the three rules.
  - A count is even when `count%2 == 0`.
solution: |
  func RunTank(tank Tank, ticks []Tick) Tank {
      wet := 0
      for _, tick := range ticks {
          if tick.Hovering || tank.Health == 0 {
              continue
          }
          if tick.Packet && tank.Ammo < 10 {
              tank.Ammo++
          }
          if tick.Fire && tank.Ammo > 0 {
              tank.Ammo--
          }
          if tick.Fluid {
              wet++
              if wet%2 == 0 {
                  tank.Health--
              }
          }
      }
      return tank
  }
mistakes:
  - says: The count of wet ticks carries on after a dry one. Do not set it back to 0.
    code: |
      func RunTank(tank Tank, ticks []Tick) Tank {
          wet := 0
          for _, tick := range ticks {
              if tick.Hovering || tank.Health == 0 {
                  continue
              }
              if tick.Packet && tank.Ammo < 10 {
                  tank.Ammo++
              }
              if tick.Fire && tank.Ammo > 0 {
                  tank.Ammo--
              }
              if !tick.Fluid {
                  wet = 0
              } else if wet++; wet%2 == 0 {
                  tank.Health--
              }
          }
          return tank
      }
  - says: A tank at 0 health is destroyed. Nothing changes after that, not even its ammunition.
    code: |
      func RunTank(tank Tank, ticks []Tick) Tank {
          wet := 0
          for _, tick := range ticks {
              if tick.Hovering {
                  continue
              }
              if tick.Packet && tank.Ammo < 10 {
                  tank.Ammo++
              }
              if tick.Fire && tank.Ammo > 0 {
                  tank.Ammo--
              }
              if tick.Fluid {
                  if wet++; wet%2 == 0 && tank.Health > 0 {
                      tank.Health--
                  }
              }
          }
          return tank
      }
  - says: Within a tick, the packet arrives before the tank fires.
    code: |
      func RunTank(tank Tank, ticks []Tick) Tank {
          wet := 0
          for _, tick := range ticks {
              if tick.Hovering || tank.Health == 0 {
                  continue
              }
              if tick.Fire && tank.Ammo > 0 {
                  tank.Ammo--
              }
              if tick.Packet && tank.Ammo < 10 {
                  tank.Ammo++
              }
              if tick.Fluid {
                  if wet++; wet%2 == 0 {
                      tank.Health--
                  }
              }
          }
          return tank
      }
