package study

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study/trace"
)

// StageJudging is the kind of stage that package judging defines.
const StageJudging = trace.JudgingQuestionnaire

const defaultJudgingText = `You will watch some replays of a game. Each was played either by a person or by a computer program (an AI).

After each one, tell us who you think was playing, and why. You will not be told whether you were right, and your answers do
not affect your payment.`

// Judging returns the settings of the study's judging stage, or nil if it has none.
func (p *Protocol) Judging() *judging.Settings {
	if i := p.StageIndex(StageJudging); i >= 0 {
		return &p.Stages[i].Settings
	}
	return nil
}

// onlyJudges reports whether the study has a judging stage in place of play. Its world, schedule and first condition
// are then only those under which its bots play.
func (p *Protocol) onlyJudges() bool { return p.Judging() != nil && p.StageIndex(StagePlay) < 0 }

// Video returns a video that was read with the study file. A thawed study has none: they are stored apart.
func (s *Study) Video(hash string) (judging.Video, bool) {
	video, ok := s.videos[hash]
	return video, ok
}

func (s *Study) readVideos(doc *yamldoc.Doc, locate func(name string) string) {
	if settings := s.Judging(); settings != nil {
		s.videos = settings.ReadVideos(doc, yamldoc.Index("stages", s.StageIndex(StageJudging)), locate)
	}
}

var judgingStage = stageKind{
	name: StageJudging,
	keys: append([]string{"title", "text"}, judging.Keys()...),
	fillDefaults: func(s *Stage) {
		s.Title, s.Text = cmp.Or(s.Title, "Human or AI?"), cmp.Or(s.Text, defaultJudgingText)
		s.Settings.FillDefaults()
	},
	check: checkJudging,
}

// checkJudging checks the stage against the first cell, under which its bots play.
func checkJudging(c *stageCheck) {
	s, first := c.study, c.study.cells[0]
	for path, stage := range s.everyStage() {
		refuseTrialIDs(c.Doc, path, &stage.Form, c.stage.Questions())
	}
	if s.blockCount() > 1 || s.anyCell(func(cell *Cell) bool { return cell.Game.World != s.Game.World }) {
		c.Fail(c.path, "replays are of one play in the study's own world, and this design has blocks or other worlds",
			"judge in a study of its own")
	}
	showable := first.Schedule.Turns
	if first.Manager.Kind != "none" {
		showable = min(showable, first.Schedule.ManagerFrom()-1)
	}
	c.stage.Check(c.Doc, c.path, showable)
	if s.onlyJudges() && (s.Exclusions.MinSeconds > 0 || s.Exclusions.MinUnderstood > 0) {
		c.Fail("exclusions", "min_seconds and min_understood measure play, and there is no play stage",
			"remove them; judgements.csv has each trial's time")
	}
}

// refuseTrialIDs keeps a questionnaire's answers apart from those of trials.
func refuseTrialIDs(doc *yamldoc.Doc, path string, form *survey.Form, trial survey.Form) {
	for _, item := range trial.Items {
		if form.Asks(item.ID) {
			doc.Fail(path+".items", "the judging stage has a question with the ID "+item.ID+" too", "give this one another")
		}
	}
}

func (s *Study) describeJudging(d *trace.Design) {
	d.AsksToShow = s.Consent.BeingShown != ""
	if settings := s.Judging(); settings != nil {
		questions := settings.Questions()
		d.Judging, d.NoPlay = settings.Design(), s.onlyJudges()
		d.Items = append(d.Items, questions.Describe(trace.JudgingQuestionnaire)...)
	}
}

// missingPeople is Missing's entry for stand-ins: real judges must not be told that a program is a person.
func (s *Study) missingPeople() []string {
	if s.Judging() == nil || len(s.Judging().StandIns()) == 0 {
		return nil
	}
	return []string{"stimuli: put people's runs or videos in place of the stand-ins (" + english.List(s.Judging().StandIns(), "and") +
		"), which are bots, and only for previews and rehearsals"}
}

// WithStandIns returns the study with bots standing in for the stored runs that it would show, for a rehearsal, whose
// server has no other study.
func (s *Study) WithStandIns() (*Study, error) {
	if s.Judging() == nil {
		return s, nil
	}
	copied := *s
	copied.Stages = slices.Clone(s.Stages)
	settings := copied.Judging()
	settings.Stimuli = slices.Clone(settings.Stimuli)
	for i, st := range settings.Stimuli {
		if st.Kind() == trace.RunStimulus {
			settings.Stimuli[i] = judging.Stimulus{ID: st.ID, Bot: cmp.Or(st.Skill, trace.Intermediate), StandsInFor: trace.Human, Count: st.Size()}
		}
	}
	copied.route = unroll(copied.Stages, 0, s.blockCount())
	var err error
	copied.frozen.Protocol, err = yamldoc.Encode(&copied.Protocol)
	return &copied, err
}
