package llvm

import (
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// Metadata is indexed when the module is read, and a node is parsed only if its meaning is needed.

// noNode stands for metadata that is not a numbered node.
const noNode = -1

// An operand of a metadata node is another node, or else text: a string, or a value less its type.
type nodeOperand struct {
	node int
	text string
}

func (r *moduleReader) metadataDefinition() {
	if pos := r.pos(); isDigit(r.byteAt(r.at + 1)) {
		node := r.nodeReference()
		if r.metadata.get(node) != 0 {
			r.failAt(pos, "!%d is defined twice", node)
		}
		r.expect('=')
		r.acceptWord("distinct")
		if r.peek() != '!' {
			r.expected("a metadata node")
		}
		r.metadata.set(node, int32(r.at))
		r.nodeReference()
		return
	}
	name := r.name()
	r.expect('=')
	r.expect('!')
	r.list('{', '}', func() {
		if node := r.nodeReference(); name == "nvvm.annotations" {
			r.annotations = append(r.annotations, node)
		}
	})
}

// nodeReference reads !N, or steps over a node that is written in place and returns noNode.
func (p *parser) nodeReference() int {
	if p.peek() != '!' {
		p.expected("metadata")
	}
	if p.at++; isDigit(p.peek()) {
		return p.number()
	}
	if p.word(); p.peek() != '{' && p.peek() != '(' {
		p.expected("a metadata node")
	}
	p.skipGroup()
	return noNode
}

// attachment reads !kind !N.
func (p *parser) attachment() (kind string, node int) {
	return p.name(), p.nodeReference()
}

// operandsOf parses a node. One with named fields, or noNode, has no operands.
func (p *parser) operandsOf(node int, use ir.Pos) (operands []nodeOperand) {
	if node == noNode {
		return nil
	}
	start := int(p.metadata.get(node))
	if start == 0 {
		p.failAt(use, "!%d is not defined", node)
	}
	if p.byteAt(start+1) != '{' {
		return nil
	}
	resume := p.at
	p.at = start + 1
	p.list('{', '}', func() { operands = append(operands, p.nodeOperand()) })
	p.at = resume
	return operands
}

func (p *parser) nodeOperand() nodeOperand {
	switch start := p.at; {
	case strings.HasPrefix(p.text[start:], `!"`):
		return nodeOperand{noNode, p.name()}
	case p.peek() == '!':
		return nodeOperand{node: p.nodeReference()}
	default:
		text := strings.TrimSpace(p.text[start:p.operandEnd(start, 0)])
		if p.skipOperand(); strings.HasSuffix(text, `"`) {
			return nodeOperand{noNode, text[max(0, strings.Index(text, `@"`)):]}
		}
		return nodeOperand{noNode, text[strings.LastIndexByte(text, ' ')+1:]}
	}
}

// A nodeCache remembers what a worker has made of nodes. Each table holds the answer plus one.
type nodeCache struct{ aliasClasses, loose offsetTable }

// aliasClass returns the class of an access with the given !tbaa tag. Only C's scalar types have
// classes, by name, so that nodes from different linked modules agree.
func (p *parser) aliasClass(tag int) int {
	if tag == noNode {
		return 0
	}
	if known := p.nodes.aliasClasses.get(tag); known != 0 {
		return int(known) - 1
	}
	class := 0
	if operands := p.operandsOf(tag, p.b.Pos); len(operands) >= 2 {
		accessType := p.operandsOf(operands[1].node, p.b.Pos)
		if len(accessType) >= 2 {
			if parent := p.operandsOf(accessType[1].node, p.b.Pos); len(parent) > 0 && parent[0].text == "omnipotent char" {
				class = scalarAliasClass(accessType[0].text)
			}
		}
	}
	p.nodes.aliasClasses.set(tag, int32(class)+1)
	return class
}

func scalarAliasClass(name string) int {
	for i, scalar := range [...]string{"short", "int", "long", "long long", "half", "float", "double"} {
		if name == scalar {
			return i + 1
		}
	}
	return 0
}

// isLoose reports whether an !fpmath node allows the error that ir.Loose does.
func (p *parser) isLoose(node int) bool {
	const strict, loose, looseULPs = 1, 2, 2.5
	if node == noNode {
		return false
	}
	answer := p.nodes.loose.get(node)
	if answer == 0 {
		answer = strict
		if operands := p.operandsOf(node, p.b.Pos); len(operands) == 1 {
			if ulps, err := strconv.ParseFloat(operands[0].text, 64); err == nil && ulps >= looseULPs {
				answer = loose
			}
		}
		p.nodes.loose.set(node, answer)
	}
	return answer == loose
}

// disablesUnrolling reports whether an !llvm.loop node forbids unrolling.
func (p *parser) disablesUnrolling(loop int) bool {
	for _, property := range p.operandsOf(loop, p.b.Pos) {
		if property.node == loop {
			continue
		}
		switch operands := p.operandsOf(property.node, p.b.Pos); {
		case len(operands) == 1 && operands[0].text == "llvm.loop.unroll.disable",
			len(operands) == 2 && operands[0].text == "llvm.loop.unroll.count" && operands[1].text == "1":
			return true
		}
	}
	return false
}

func (p *parser) metadataNumber(operand nodeOperand, use ir.Pos) int {
	n, err := strconv.ParseUint(operand.text, 10, 31)
	if err != nil {
		p.failAt(use, "expected a number in the metadata, found %q", operand.text)
	}
	return int(n)
}

// blockSize reads a !reqd_work_group_size node.
func (p *parser) blockSize(node int, use ir.Pos) (size [3]int) {
	operands := p.operandsOf(node, use)
	if len(operands) != len(size) {
		p.failAt(use, "reqd_work_group_size needs three numbers")
	}
	for i := range size {
		size[i] = p.metadataNumber(operands[i], use)
	}
	return size
}

// applyAnnotations reads !nvvm.annotations, where older IR marks kernels and their launch bounds.
func (r *moduleReader) applyAnnotations() {
	for _, node := range r.annotations {
		operands := r.operandsOf(node, 0)
		if len(operands) == 0 || !strings.HasPrefix(operands[0].text, "@") {
			continue
		}
		pos := ir.Pos(r.metadata.get(node) + 1)
		id := r.names.find(unescape(strings.Trim(operands[0].text[1:], `"`)))
		if id < 0 {
			r.failAt(pos, "%s is not defined", operands[0].text)
		}
		for i := 1; i+1 < len(operands); i += 2 {
			r.applyAnnotation(r.module.Symbols[id].Func, operands[i].text, operands[i+1], pos)
		}
	}
}

func (r *moduleReader) applyAnnotation(info *ir.Function, key string, value nodeOperand, pos ir.Pos) {
	setAxis := func(size *[3]int) {
		*size = [3]int{max(size[0], 1), max(size[1], 1), max(size[2], 1)}
		size[key[len(key)-1]-'x'] = r.metadataNumber(value, pos)
	}
	switch {
	case info == nil:
		r.failAt(pos, "the annotation %q on a variable is not supported", key)
	case key == "kernel":
		if value.text != "0" {
			info.Attrs |= ir.Kernel
		}
	case key == "maxntidx" || key == "maxntidy" || key == "maxntidz":
		setAxis(&info.MaxBlock)
	case key == "reqntidx" || key == "reqntidy" || key == "reqntidz":
		setAxis(&info.RequiredBlock)
	case key == "minctasm" || key == "maxnreg":
		r.applyLaunchBound(key, attribute{key, value.text, pos}, info)
	case key != "grid_constant":
		r.failAt(pos, "the annotation %q is not supported", key)
	}
}
