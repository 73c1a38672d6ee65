package classroom

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/similar"
)

// A Cluster is students whose solutions are alike, or are like one piece of
// published code. It is for a teacher to review, and never changes a score.
type Cluster struct {
	Students  []int  // indexes into Students, in order
	Published string // what that code is
	Levels    []SharedLevel

	weight float64
}

// A SharedLevel is a level on which all or most of a Cluster are alike.
type SharedLevel struct {
	Level int // an index into Levels
	// Students are all who are alike on it. If they are more than the Cluster, another has the Links.
	Students  []int
	Links     []Link
	Published []judge.File
}

// A Link is two solutions to compare.
type Link struct {
	A, B    int // indexes into Students; A is -1 for published code
	Percent int // of the shorter solution, without the starter
	// LinesA and LinesB hold, for each file of a side, the lines that the other side has too.
	LinesA, LinesB [][]int
}

// Uncompared counts the solutions to a level that Clusters does not compare in full.
type Uncompared struct {
	Short int   // how many have too little code beyond the starter to be compared
	Cut   []int // the students whose solutions are so long that only a part was compared
}

// Clusters returns all who have a solution that is another's, or published code, written
// in a different way. Teammates alone are no cluster. Those that share the most code that few
// others have come first, and those with published code last. There is an Uncompared for each level.
func (c *Class) Clusters() (clusters []Cluster, uncompared []Uncompared) {
	var between, copies clusterSet
	for l, level := range c.Levels {
		known := c.knownCode(level)
		solutions := c.readLevel(l, known.starter)
		uncompared = append(uncompared, c.uncompared(l, solutions))
		pairs, published := similar.Find(solutions, known.texts)
		for _, group := range similar.Gather(solutions, pairs) {
			if !c.areOneTeam(group.Members) {
				shared, weight := c.sharedLevel(l, group, solutions)
				between.add("", shared, weight)
			}
		}
		for p, code := range known.published {
			if shared, weight := copiesOf(p, known.texts[p], published, solutions); shared.Links != nil {
				shared.Level, shared.Published = l, code.Files
				copies.add(code.Name, shared, weight)
			}
		}
	}
	return append(between.joined(len(c.Students)), copies.joined(len(c.Students))...), uncompared
}

func (c *Class) uncompared(level int, solutions []*similar.Text) (u Uncompared) {
	for s, text := range solutions {
		if text.Cut {
			u.Cut = append(u.Cut, s)
		} else if text.TooShort() && c.Students[s].Levels[level].SourceHash != "" {
			u.Short++
		}
	}
	return u
}

// sharedLevel has no link between teammates. Its weight is that of the strongest link.
func (c *Class) sharedLevel(level int, group similar.Group, solutions []*similar.Text) (shared SharedLevel, weight float64) {
	shared = SharedLevel{Level: level, Students: group.Members}
	for _, m := range group.Links {
		if a, b := solutions[m.A], solutions[m.B]; !c.areOneTeam([]int{m.A, m.B}) {
			shared.Links, weight = append(shared.Links, Link{m.A, m.B, m.Percent, a.Lines(b), b.Lines(a)}), max(weight, m.Weight)
		}
	}
	return shared, weight
}

// copiesOf picks out the matches with one published text.
func copiesOf(index int, text *similar.Text, matches []similar.Match, solutions []*similar.Text) (shared SharedLevel, weight float64) {
	for _, m := range matches {
		if m.B == index {
			shared.Students, weight = append(shared.Students, m.A), max(weight, m.Weight)
			shared.Links = append(shared.Links, Link{-1, m.A, m.Percent, text.Lines(solutions[m.A]), solutions[m.A].Lines(text)})
		}
	}
	slices.Sort(shared.Students)
	return shared, weight
}

// A clusterSet has a cluster for each set of students who are alike on some level.
type clusterSet struct {
	all    []Cluster
	places map[string]int
}

func (set *clusterSet) add(published string, shared SharedLevel, weight float64) {
	if set.places == nil {
		set.places = map[string]int{}
	}
	key := fmt.Sprint(published, shared.Students)
	if _, known := set.places[key]; !known {
		set.places[key] = len(set.all)
		set.all = append(set.all, Cluster{Students: shared.Students, Published: published})
	}
	cluster := &set.all[set.places[key]]
	cluster.Levels, cluster.weight = append(cluster.Levels, shared), cluster.weight+weight
}

// joined returns the clusters, ranked. One that no larger one takes in also lists the
// levels that its students share as a part of larger ones.
func (set *clusterSet) joined(students int) (clusters []Cluster) {
	sorting.Stable(set.all, func(a, b Cluster) int { return len(b.Students) - len(a.Students) })
	own := make([]Cluster, 0, len(set.all)) // each of clusters as it was found
	memberOf := make([][]int, students)
	for _, found := range set.all {
		host := -1
		for _, i := range memberOf[found.Students[0]] {
			if host < 0 && own[i].takesIn(found) {
				host = i
			}
		}
		if host >= 0 {
			clusters[host].Levels, clusters[host].weight = append(clusters[host].Levels, found.Levels...), clusters[host].weight+found.weight
			continue
		}
		cluster := found
		for _, i := range memberOf[found.Students[0]] {
			for _, level := range clusters[i].Levels {
				if level.Links != nil && own[i].Published == found.Published && holdsAll(level.Students, found.Students) && !cluster.shares(level.Level) {
					cluster.Levels = append(cluster.Levels, SharedLevel{Level: level.Level, Students: level.Students})
				}
			}
		}
		for _, student := range found.Students {
			memberOf[student] = append(memberOf[student], len(own))
		}
		own, clusters = append(own, found), append(clusters, cluster)
	}
	for _, cluster := range clusters {
		sorting.Stable(cluster.Levels, func(a, b SharedLevel) int { return a.Level - b.Level })
	}
	sorting.Stable(clusters, func(a, b Cluster) int { return cmp.Compare(b.weight, a.weight) })
	return clusters
}

// takesIn reports whether smaller is most of c, and has no more levels to its name.
func (c Cluster) takesIn(smaller Cluster) bool {
	return c.Published == smaller.Published && 2*len(smaller.Students) > len(c.Students) &&
		len(smaller.Levels) <= len(c.Levels) && holdsAll(c.Students, smaller.Students)
}

func (c Cluster) shares(level int) bool {
	return slices.ContainsFunc(c.Levels, func(l SharedLevel) bool { return l.Level == level })
}

func holdsAll(sorted, students []int) bool {
	return !slices.ContainsFunc(students, func(s int) bool {
		_, held := slices.BinarySearch(sorted, s)
		return !held
	})
}
