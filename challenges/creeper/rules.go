package creeper

import (
	"errors"
	"fmt"

	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/reference/creeper"
)

// readRules lays a level's rules over the standard ones. It refuses numbers
// with which the game would make no sense, or take too long to play.
func readRules(settings game.Settings) (creeper.Rules, error) {
	r := creeper.DefaultRules()
	if settings != nil {
		if err := settings(&r); err != nil {
			return r, err
		}
	}
	const far, much = 50, 1_000_000
	return r, errors.Join(
		within("terrain_step", r.TerrainStep, 1, much),
		within("wall_height", r.WallHeight, 1, much),
		within("flow_ticks", r.FlowTicks, 1, much),
		within("flow_divisor", r.FlowDivisor, 1, 1000),
		within("emit_amount", r.EmitAmount, 0, much),
		within("emit_ticks", r.EmitTicks, 1, much),
		within("packet_energy", r.PacketEnergy, 1, much),
		within("store_capacity", r.StoreCapacity, 0, much),
		within("base_energy", r.BaseEnergy, 0, much),
		within("cell_energy", r.CellEnergy, 0, much),
		within("reactor_energy", r.ReactorEnergy, 0, much),
		within("collector_radius", r.CollectorRadius, 0, far),
		within("link_range", r.LinkRange, 1, far),
		within("link_rate", r.LinkRate, 1, 10),
		within("ticks_per_cell", r.TicksPerCell, 1, far),
		within("relay_boost", r.RelayBoost, 1, 10),
		within("collector_cost", r.CollectorCost, 1, much),
		within("relay_cost", r.RelayCost, 1, much),
		within("reactor_cost", r.ReactorCost, 1, much),
		within("siphon_cost", r.SiphonCost, 1, much),
		within("tank_cost", r.TankCost, 1, much),
		within("nullifier_cost", r.NullifierCost, 1, much),
		within("max_buildings", r.MaxBuildings, 1, 300),
		within("tank_health", r.TankHealth, 1, much),
		within("tank_ammo", r.TankAmmo, 0, 1000),
		within("damage_ticks", r.DamageTicks, 1, much),
		within("tank_range", r.TankRange, 0, far),
		within("reload_ticks", r.ReloadTicks, 1, much),
		within("shot_radius", r.ShotRadius, 0, far),
		within("shot_depth", r.ShotDepth, 0, much),
		within("tank_hover_ticks", r.TankHoverTicks, 1, much),
		within("base_hover_ticks", r.BaseHoverTicks, 1, much),
		within("orbit_ticks", r.OrbitTicks, 0, much),
		within("nullifier_radius", r.NullifierRadius, 0, far),
		within("nullifier_ticks", r.NullifierTicks, 1, much),
	)
}

// within refuses a level's number that is out of its range.
func within(key string, value, lo, hi int) error {
	if value < lo || value > hi {
		return fmt.Errorf("%s is %d; make it a number from %d to %d", key, value, lo, hi)
	}
	return nil
}
