package ast

import (
	"go/ast"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func proxies(p bind.Proxy) []any { return []any{visitor{p}} }

type visitor struct{ bind.Proxy }

func (v visitor) Visit(node ast.Node) ast.Visitor {
	return bind.Result[ast.Visitor](v, v.Call("Visit", node)[0])
}
