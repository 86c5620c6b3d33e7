// Package graph searches a map of places, joined by ways.
package graph

import "iter"

// Map says how places are joined.
type Map[Place comparable, Way any] struct {
	Ways func(Place) []Way
	// Follow gives the place that a way leads to, and whether it can be taken.
	Follow func(Way) (Place, bool)
	// Cost adds a way to the cost of a route, which it must raise. If it is nil, every way costs 1.
	Cost func(route float64, way Way) float64
}

// Route is how a place is reached. That of the start is the zero value.
type Route[Place comparable, Way any] struct {
	First, Last Way
	Via         Place // which Last leaves
	Moves       int
	Cost        float64
}

// Search yields the start, and then each place that it leads to, with a cheapest route. Without a Cost, each comes
// once, the nearest first, and the order of the ways settles ties. With one, a place comes again whenever a cheaper
// route to it is found.
func (m Map[Place, Way]) Search(start Place) iter.Seq2[Place, Route[Place, Way]] {
	return func(yield func(Place, Route[Place, Way]) bool) {
		const usualSize = 16
		routes := make([]Route[Place, Way], 1, usualSize)
		best := map[Place]int{start: 0} // in routes
		if !yield(start, routes[0]) {
			return
		}
		for queue := append(make([]Place, 0, usualSize), start); len(queue) > 0; queue = queue[1:] {
			here := routes[best[queue[0]]]
			for _, way := range m.Ways(queue[0]) {
				to, open := m.Follow(way)
				if !open {
					continue
				}
				cost := here.Cost + 1
				if m.Cost != nil {
					cost = m.Cost(here.Cost, way)
				}
				if known, seen := best[to]; seen && routes[known].Cost <= cost {
					continue
				}
				route := Route[Place, Way]{First: here.First, Last: way, Via: queue[0], Moves: here.Moves + 1, Cost: cost}
				if here.Moves == 0 {
					route.First = way
				}
				best[to], routes, queue = len(routes), append(routes, route), append(queue, to)
				if !yield(to, route) {
					return
				}
			}
		}
	}
}
