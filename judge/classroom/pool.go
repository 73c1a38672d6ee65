package classroom

import (
	"crypto/sha256"
	"encoding/json"
	"sync"

	"github.com/judge/judge/judge"
)

// A pool keeps one copy of results that are the same. In a large class most
// are: everyone who passes a level, and everyone who makes one mistake.
type pool struct {
	mu     sync.Mutex
	groups map[[sha256.Size]byte][]judge.GroupResult
}

// share gives result the pool's copy of its groups, which must then not be changed.
func (p *pool) share(result *judge.LevelResult) {
	data, _ := json.Marshal(result.Groups) // it was read from JSON
	key := sha256.Sum256(data)
	p.mu.Lock()
	defer p.mu.Unlock()
	if groups, ok := p.groups[key]; ok {
		result.Groups = groups
		return
	}
	if p.groups == nil {
		p.groups = map[[sha256.Size]byte][]judge.GroupResult{}
	}
	p.groups[key] = result.Groups
}
