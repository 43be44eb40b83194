package cfg_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/cfg"
)

// An analysis is reused from graph to graph, as a worker would.
type analysis struct {
	succs      [][]cfg.Node
	graph      cfg.Graph
	dominators cfg.Dominators
	loops      cfg.Loops
}

func (a *analysis) compute(succs [][]cfg.Node) {
	a.succs = succs
	a.graph.Reset(len(succs))
	for _, targets := range succs {
		a.graph.AddNode()
		for _, to := range targets {
			a.graph.AddEdge(to)
		}
	}
	a.graph.Finish()
	a.dominators.Compute(&a.graph)
	a.loops.Compute(&a.graph, &a.dominators)
}

// eachRandomGraph stops at the first failure. The graphs have unreachable nodes, repeated edges,
// and cycles with any number of entries.
func eachRandomGraph(t *testing.T, check func(*analysis)) {
	r := rand.New(rand.NewPCG(1, 1))
	var a analysis
	for range 2000 {
		succs := make([][]cfg.Node, 1+r.IntN(14))
		for n := range succs {
			if n+1 < len(succs) && r.IntN(5) > 0 {
				succs[n] = append(succs[n], cfg.Node(n+1))
			}
			for range r.IntN(3) {
				succs[n] = append(succs[n], cfg.Node(r.IntN(len(succs))))
			}
		}
		a.compute(succs)
		if check(&a); t.Failed() {
			t.Fatalf("the graph is %v", succs)
		}
	}
}

// reaches reports whether there is a path that does not touch avoid.
func (a *analysis) reaches(from, to, avoid cfg.Node) bool {
	seen := []cfg.Node{avoid}
	var visit func(cfg.Node) bool
	visit = func(n cfg.Node) bool {
		if slices.Contains(seen, n) {
			return false
		}
		seen = append(seen, n)
		return n == to || slices.ContainsFunc(a.succs[n], visit)
	}
	return visit(from)
}

func (a *analysis) nodes(keep func(cfg.Node) bool) (nodes []cfg.Node) {
	for n := range cfg.Node(len(a.succs)) {
		if a.reaches(0, n, cfg.None) && keep(n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (a *analysis) reachable() []cfg.Node { return a.nodes(func(cfg.Node) bool { return true }) }

func (a *analysis) dominates(above, below cfg.Node) bool { return !a.reaches(0, below, above) }

// loop returns the natural loop of a header, which is empty if no edge leads back to it.
func (a *analysis) loop(header cfg.Node) []cfg.Node {
	latches := a.nodes(func(n cfg.Node) bool { return slices.Contains(a.succs[n], header) && a.dominates(header, n) })
	return a.nodes(func(n cfg.Node) bool {
		return slices.ContainsFunc(latches, func(latch cfg.Node) bool { return n == header || a.reaches(n, latch, header) })
	})
}

func sorted(nodes []cfg.Node) []cfg.Node { return slices.Sorted(slices.Values(nodes)) }

func TestPredsMirrorSuccs(t *testing.T) {
	eachRandomGraph(t, func(a *analysis) {
		want := make([][]cfg.Node, a.graph.Len())
		for from, targets := range a.succs {
			for _, to := range targets {
				want[to] = append(want[to], cfg.Node(from))
			}
		}
		for n := range cfg.Node(a.graph.Len()) {
			if !slices.Equal(a.graph.Preds(n), want[n]) || !slices.Equal(a.graph.Succs(n), a.succs[n]) {
				t.Errorf("%d is between %v and %v", n, a.graph.Preds(n), a.graph.Succs(n))
			}
		}
	})
}

func TestDominators(t *testing.T) {
	eachRandomGraph(t, func(a *analysis) {
		d, reachable := &a.dominators, a.reachable()
		for n := range cfg.Node(len(a.succs)) {
			if d.Reachable(n) != slices.Contains(reachable, n) || (d.Parent(n) == cfg.None) != (n == 0 || !d.Reachable(n)) {
				t.Errorf("%d has the parent %d, and is reachable: %t", n, d.Parent(n), d.Reachable(n))
			}
			for _, below := range reachable {
				dominates := a.dominates(n, below)
				if d.Dominates(n, below) != dominates {
					t.Errorf("Dominates(%d, %d) is not %t", n, below, dominates)
				}
				if below != 0 && (dominates && n != below) != a.dominates(n, d.Parent(below)) {
					t.Errorf("%d is not the immediate dominator of %d", d.Parent(below), below)
				}
			}
		}
	})
}

func TestOrders(t *testing.T) {
	eachRandomGraph(t, func(a *analysis) {
		d := &a.dominators
		for _, order := range [][]cfg.Node{d.Order, d.Preorder, a.loops.Order} {
			if !slices.Equal(sorted(order), a.reachable()) {
				t.Errorf("%v does not list the reachable nodes", order)
			}
			for i, n := range order {
				if n != 0 && !slices.Contains(order[:i], d.Parent(n)) {
					t.Errorf("%v has %d before its dominator", order, n)
				}
			}
		}
		for i, n := range d.Order {
			for _, to := range a.succs[n] {
				if slices.Contains(d.Order[:i], to) && !a.reaches(to, n, cfg.None) {
					t.Errorf("the edge from %d to %d goes backward, but is in no cycle", n, to)
				}
			}
			if i > 0 && !d.Dominates(d.Parent(d.Preorder[i]), d.Preorder[i-1]) {
				t.Errorf("%v is no walk of the tree", d.Preorder)
			}
			above := d.Preorder[i]
			below := slices.DeleteFunc(slices.Clone(d.Preorder), func(n cfg.Node) bool { return !d.Dominates(above, n) })
			if !slices.Equal(d.Preorder[i:][:d.Size(above)], below) {
				t.Errorf("%d has the size %d, but dominates %v", above, d.Size(above), below)
			}
		}
	})
}

func TestLoops(t *testing.T) {
	eachRandomGraph(t, func(a *analysis) {
		l := &a.loops
		around := make([][]cfg.Node, len(a.succs)) // the headers around each node, outermost first
		for _, header := range a.dominators.Order {
			body := a.loop(header)
			if len(body) > 0 && (!slices.Equal(sorted(l.Body(header)), body) || l.Body(header)[0] != header) {
				t.Errorf("the loop of %d is %v, not %v", header, l.Body(header), body)
			}
			for _, n := range body {
				around[n] = append(around[n], header)
			}
		}
		for _, n := range a.reachable() {
			var headers []cfg.Node
			for h := l.Header(n); h != cfg.None; h = l.Outer(h) {
				headers = slices.Insert(headers, 0, h)
			}
			contain := a.nodes(func(h cfg.Node) bool { return l.Header(h) == h && l.Contains(h, n) })
			if !slices.Equal(headers, around[n]) || !slices.Equal(contain, sorted(headers)) || l.Depth(n) != len(headers) {
				t.Errorf("%d is at depth %d in %v or %v, not in %v", n, l.Depth(n), headers, contain, around[n])
			}
			if l.Order[l.Position(n)] != n {
				t.Errorf("%d is not at %d in %v", n, l.Position(n), l.Order)
			}
		}
	})
}

func TestDeepNest(t *testing.T) {
	const depth = 100_000
	succs := make([][]cfg.Node, 2*depth+1)
	for n := range cfg.Node(2 * depth) {
		if succs[n] = []cfg.Node{n + 1}; n >= depth {
			succs[n] = append(succs[n], 2*depth-1-n)
		}
	}
	var a analysis
	a.compute(succs)
	if got := a.loops.Depth(depth); got != depth || a.dominators.Parent(2*depth) != 2*depth-1 {
		t.Errorf("the innermost loop is at depth %d", got)
	}
}

func TestIsReducible(t *testing.T) {
	eachRandomGraph(t, func(a *analysis) {
		forward := analysis{succs: make([][]cfg.Node, len(a.succs))}
		for _, n := range a.dominators.Order {
			forward.succs[n] = slices.DeleteFunc(slices.Clone(a.succs[n]), func(to cfg.Node) bool { return a.dominators.Dominates(to, n) })
		}
		isInCycle := func(n cfg.Node) bool {
			return slices.ContainsFunc(forward.succs[n], func(to cfg.Node) bool { return forward.reaches(to, n, cfg.None) })
		}
		if want := !slices.ContainsFunc(a.dominators.Order, isInCycle); a.dominators.IsReducible() != want {
			t.Errorf("IsReducible is not %v", want)
		}
	})
}
