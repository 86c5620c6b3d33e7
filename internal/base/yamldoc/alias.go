package yamldoc

import (
	"iter"

	"github.com/goccy/go-yaml/ast"
)

// follow returns what an alias stands for, or nil.
func (d *Doc) follow(alias *ast.AliasNode, path string) ast.Node {
	name := alias.Value.GetToken().Value
	delete(d.unused, name)
	target, ok := d.anchors[name]
	if !ok {
		d.failAt(alias.GetToken().Position.Line, path, "this alias has no anchor above it", "put text that starts with * in quotes")
	}
	return target
}

// pairs yields a mapping's own pairs, and then those that it merges with "<<" and does not have yet. Keys are the same
// if their normal forms are.
func (d *Doc) pairs(mapping *ast.MappingNode, normal func(string) string, path string, depth int) iter.Seq[*ast.MappingValueNode] {
	return func(yield func(*ast.MappingValueNode) bool) {
		given := map[string]bool{}
		var merged []*ast.MappingNode
		for _, pair := range mapping.Values {
			if pair.Key.IsMergeKey() {
				merged = append(merged, d.merged(pair.Value, path, depth+1)...)
				continue
			}
			given[normal(pair.Key.GetToken().Value)] = true
			if !yield(pair) {
				return
			}
		}
		for _, source := range merged {
			for pair := range d.pairs(source, normal, path, depth+1) {
				key := normal(pair.Key.GetToken().Value)
				if !d.admit(pair.Key.GetToken().Position.Line, path, depth) || !given[key] && !yield(pair) {
					return
				}
				given[key] = true
			}
		}
	}
}

// merged returns the mappings that the value of a "<<" names, in order of precedence.
func (d *Doc) merged(node ast.Node, path string, depth int) (sources []*ast.MappingNode) {
	if node == nil || !d.admit(node.GetToken().Position.Line, path, depth) {
		return nil
	}
	switch n := node.(type) {
	case *ast.MappingNode:
		return []*ast.MappingNode{n}
	case *ast.AliasNode:
		return d.merged(d.follow(n, path), path, depth+1)
	case *ast.AnchorNode:
		d.anchors[n.Name.GetToken().Value] = n.Value
		return d.merged(n.Value, path, depth+1)
	case *ast.SequenceNode:
		for _, item := range n.Values {
			sources = append(sources, d.merged(item, path, depth+1)...)
		}
		return sources
	}
	d.failAt(node.GetToken().Position.Line, path, "only settings can be merged with <<", "name the anchor of some key: value pairs")
	return nil
}
