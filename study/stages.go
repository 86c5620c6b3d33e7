package study

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/internal/stage/survey"
)

// StageKinds lists the kinds of stage.
func StageKinds() []string {
	return []string{StageConsent, StageTutorial, StagePlay, StageQuestionnaire, StageJudging, StageDebrief}
}

func (s *Stage) fillDefaults() {
	switch s.Kind {
	case StageQuestionnaire:
		if s.Title == "" {
			s.Title = "A few questions"
		}
		s.Form.FillDefaults()
	case StageDebrief:
		if s.Title == "" {
			s.Title = "What this study was about"
		}
	}
}

// stageKeys are the settings that each kind of stage takes.
var stageKeys = map[string][]string{
	StageQuestionnaire: {"id", "title", "text", "shuffle", "attempts", "items", "scales"},
	StageDebrief:       {"title", "text"},
	StageJudging:       append([]string{"title", "text"}, judging.Keys()...),
}

// StageSettings lists the keys, other than kind, that a kind of stage takes.
func StageSettings(kind string) []string { return slices.Clone(stageKeys[kind]) }

func (s *Study) validateStages(doc *yamldoc.Doc) {
	names, play := StageKinds(), s.StageIndex(StagePlay)
	checker := survey.Checker{Doc: doc}
	for i := range s.Stages {
		stage, path := &s.Stages[i], yamldoc.Index("stages", i)
		if !slices.Contains(StageKinds(), stage.Kind) {
			doc.Unknown(path+".kind", "stage", stage.Kind, StageKinds())
			return
		}
		for _, key := range stageKeys[StageQuestionnaire] {
			if doc.Has(path+"."+key) && !slices.Contains(stageKeys[stage.Kind], key) {
				doc.Fail(path+"."+key, "a "+stage.Kind+" stage has no "+key, "remove it")
			}
		}
		switch {
		case stage.Kind == StageQuestionnaire:
			doc.RequireID(path+".id", stage.ID, &names)
			begun := slices.ContainsFunc(s.Stages[:i], func(earlier Stage) bool { return earlier.Kind == StagePlay || earlier.Kind == StageJudging })
			checker.Check(path, &stage.Form, survey.Setting{BeforePlay: !begun, HasInstructions: stage.Text != ""})
		case s.StageIndex(stage.Kind) != i:
			doc.Fail(path, stage.Kind+" comes twice", "keep one")
		case stage.Kind == StageTutorial && s.tutorial == nil:
			doc.Fail(path, "the world has no tutorial", "give each of its action types a practice thing")
		case stage.Kind == StageTutorial && play < i:
			doc.Fail(path, "the tutorial does not come before play", "move it up")
		case stage.Kind == StageDebrief && play > i:
			doc.Fail(path, "the debrief would give the study away before play", "move it down")
		}
	}
	if s.StageIndex(StageConsent) != 0 {
		doc.Fail("stages", "the first stage is not consent", "begin with consent: nothing is played or asked before it")
	}
	s.validateJudging(doc)
	if play < 0 && !s.onlyJudges() {
		doc.Fail("stages", "there is no play stage", "add play, or a judging stage")
	}
}
