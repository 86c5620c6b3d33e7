// Package sharing decides whose runs and which words an open repository gets, and finds the lines that a researcher
// should read before publishing them.
package sharing

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/study/trace"
)

// ErrNoVocabulary is for a dataset that was read without its documents.
var ErrNoVocabulary = errors.New("a public export needs each version's vocabulary, and the dataset lacks the frozen documents")

// LeavesOut returns why a public export lacks a run, or "" if it has it.
func LeavesOut(run *trace.Run) string {
	switch {
	case run.IsTest():
		return "test"
	case run.Status == trace.Withdrawn:
		return "withdrawn"
	case run.ExcludedBy(trace.ExcludedOnProlific):
		return "withdrawn_on_prolific"
	case run.ExcludedBy(trace.ExcludedImpostor):
		return "impostor"
	case !run.MayPublish:
		return "did_not_agree_to_share"
	}
	return ""
}

// AllowLists returns the words that may be published, for each version of a study.
func AllowLists(s trace.Study) (lists []mask.AllowList) {
	for _, d := range s.Documents {
		worlds := string(d.World)
		for _, name := range slices.Sorted(maps.Keys(d.Others)) {
			if strings.HasPrefix(name, "world-") {
				worlds += "\n" + string(d.Others[name])
			}
		}
		lists = append(lists, mask.Allow(d.Vocabulary).InWorld(worlds))
	}
	return lists
}
