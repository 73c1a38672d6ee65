// Package ast offers Go's own go/ast, with which tests look at the source of a solution.
package ast

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// What is left out prints by reflection, or is deprecated and follows the order of a map.
//
//bind:all
//bind:omit Print Fprint FieldFilter NotNilFilter NewPackage Importer MergePackageFiles MergeMode FilterFuncDuplicates FilterImportDuplicates FilterUnassociatedComments

func table(bind.Runtime) bind.Table { return bind.Table{Proxies: proxies} }
