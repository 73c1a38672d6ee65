// Package tree is the syntax of core Go, and its printer.
//
// A function keeps the shape of the SSA that it came from: a Block for each
// block, an Op for each instruction and a Jump for each edge. Each has lists of
// statements to which a pass can add.
package tree

import (
	"iter"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A Func is a function. If it has free variables, it is printed as a function of
// those, which returns the closure.
type Func struct {
	SSA  *ssa.Function
	Site int // of its declaration
	Name string

	Free, Params []*Var
	Results      []reflect.Type
	Cells        []*Var // the variables that Entry and Guard.Then can use
	Locals       []*Var // the variables that only Blocks can use

	Entry  []Stmt
	Blocks []*Block // those that can be reached, in reverse postorder
	Guard  *Guard   // nil unless a deferred call may recover from a panic
	// Returns are the statements that leave the function itself.
	Returns []*Return
}

// A Guard hands a function's blocks to Func, as a function literal.
type Guard struct {
	Func Expr
	Then *Return
}

// A Block is a label and the statements up to the next one.
type Block struct {
	SSA   *ssa.BasicBlock // nil in a function that package flat has made
	Start []Stmt
	Ops   []*Op
	// Jumps are the edges to SSA.Succs, in that order. They are in the last Op.
	Jumps []*Jump
}

// An Op is the statements for one instruction.
//
// Its operands can be read in Before, and its results in After. A result may
// take the register of an operand, so the operands cannot be read in After.
type Op struct {
	Instr ssa.Instruction
	Site  int // its line, or the last one before it; 0 in a library
	// Body is empty if the instruction is written into the statement that uses it.
	Before, Body, After []Stmt
}

// Ops returns the ops of all blocks.
func (f *Func) Ops() iter.Seq[*Op] {
	return func(yield func(*Op) bool) {
		for _, b := range f.Blocks {
			for _, op := range b.Ops {
				if !yield(op) {
					return
				}
			}
		}
	}
}

// Statements returns all that a block does, in order.
func (b *Block) Statements() []Stmt {
	if b.Ops == nil {
		return b.Start
	}
	all := slices.Clone(b.Start)
	for _, op := range b.Ops {
		all = append(append(append(all, op.Before...), op.Body...), op.After...)
	}
	return all
}
