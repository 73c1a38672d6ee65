package creeper

import (
	"errors"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/reference/creeper"
)

// readRules overrides the standard rules with a level's. It refuses numbers
// with which the game would make no sense, or take too long to play.
func readRules(settings game.Settings) (creeper.Rules, error) {
	r := creeper.DefaultRules()
	if err := settings(&r); err != nil {
		return r, err
	}
	const far, much = 50, 1_000_000
	return r, errors.Join(
		setting.Within("terrain_step", r.TerrainStep, 1, much),
		setting.Within("wall_height", r.WallHeight, 1, much),
		setting.Within("flow_ticks", r.FlowTicks, 1, much),
		setting.Within("flow_divisor", r.FlowDivisor, 1, 1000),
		setting.Within("emit_amount", r.EmitAmount, 0, much),
		setting.Within("emit_ticks", r.EmitTicks, 1, much),
		setting.Within("packet_energy", r.PacketEnergy, 1, much),
		setting.Within("store_capacity", r.StoreCapacity, 0, much),
		setting.Within("base_energy", r.BaseEnergy, 0, much),
		setting.Within("cell_energy", r.CellEnergy, 0, much),
		setting.Within("reactor_energy", r.ReactorEnergy, 0, much),
		setting.Within("collector_radius", r.CollectorRadius, 0, far),
		setting.Within("link_range", r.LinkRange, 1, far),
		setting.Within("link_rate", r.LinkRate, 1, 10),
		setting.Within("ticks_per_cell", r.TicksPerCell, 1, far),
		setting.Within("relay_boost", r.RelayBoost, 1, 10),
		setting.Within("collector_cost", r.CollectorCost, 1, much),
		setting.Within("relay_cost", r.RelayCost, 1, much),
		setting.Within("reactor_cost", r.ReactorCost, 1, much),
		setting.Within("siphon_cost", r.SiphonCost, 1, much),
		setting.Within("tank_cost", r.TankCost, 1, much),
		setting.Within("nullifier_cost", r.NullifierCost, 1, much),
		setting.Within("max_buildings", r.MaxBuildings, 1, 300),
		setting.Within("tank_health", r.TankHealth, 1, much),
		setting.Within("tank_ammo", r.TankAmmo, 0, 1000),
		setting.Within("damage_ticks", r.DamageTicks, 1, much),
		setting.Within("tank_range", r.TankRange, 0, far),
		setting.Within("reload_ticks", r.ReloadTicks, 1, much),
		setting.Within("shot_radius", r.ShotRadius, 0, far),
		setting.Within("shot_depth", r.ShotDepth, 0, much),
		setting.Within("tank_hover_ticks", r.TankHoverTicks, 1, much),
		setting.Within("base_hover_ticks", r.BaseHoverTicks, 1, much),
		setting.Within("orbit_ticks", r.OrbitTicks, 0, much),
		setting.Within("nullifier_radius", r.NullifierRadius, 0, far),
		setting.Within("nullifier_ticks", r.NullifierTicks, 1, much),
	)
}
