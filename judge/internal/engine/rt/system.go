package rt

import "github.com/judge/judge/judge/internal/engine/system"

// System returns the program's files and environment, which are made when first needed.
func (m *Machine) System() *system.System {
	if m.system == nil {
		m.system = system.New(m.env.System, m)
	}
	return m.system
}
