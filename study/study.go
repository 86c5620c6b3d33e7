package study

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/english"
	"github.com/waylay-study/waylay/internal/judging"
	"github.com/waylay-study/waylay/internal/textfile"
	"github.com/waylay-study/waylay/internal/yamldoc"
	"github.com/waylay-study/waylay/manager"
)

// Study is a validated protocol with its world and lexicon. It must not be changed, and is safe for concurrent use.
type Study struct {
	Protocol
	Game *ifgame.Game

	lexicon  *classifier.Lexicon
	tutorial *ifgame.Tutorial
	managers []*manager.Manager // by condition
	hasPlot  bool
	types    []string
	frozen   Frozen
	videos   map[string]judging.Video // by hash
}

// Frozen is everything that defines a study, with every default written out.
type Frozen struct{ Protocol, World, Lexicon []byte }

// DemoID is the ID of the bundled study.
const DemoID = "demo"

//go:embed demo.yaml
var demoFile []byte

// Demo returns the bundled study: the main paper's, with a tutorial.
func Demo() (*Study, error) { return Parse("demo.yaml", demoFile, nil) }

// Load reads a study file, and the files that it names.
func Load(path string) (*Study, error) {
	data, err := textfile.Read(path, yamldoc.MaxBytes)
	if err != nil {
		return nil, err
	}
	locate := func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(filepath.Dir(path), strings.ReplaceAll(name, `\`, "/"))
	}
	return parseAt(path, data, func(name string) ([]byte, error) { return textfile.Read(locate(name), yamldoc.MaxBytes) }, locate)
}

// Parse validates a study file. read supplies the files that it names, and may be nil. The error lists each mistake
// with its line and a fix. Only Load reads videos: here they must have been published before, and be given by hash.
func Parse(file string, data []byte, read func(name string) ([]byte, error)) (*Study, error) {
	return parseAt(file, data, read, nil)
}

func parseAt(file string, data []byte, read func(name string) ([]byte, error), locate func(name string) string) (*Study, error) {
	if read == nil {
		read = func(name string) ([]byte, error) { return nil, fmt.Errorf("%s cannot be read from here", name) }
	}
	s := &Study{}
	doc := yamldoc.Decode(file, data, &s.Protocol)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	s.frozen.World = s.World.load(doc, "world", "saltmere", ifgame.BundledNames(), ifgame.Bundled, read)
	s.frozen.Lexicon = s.Lexicon.load(doc, "lexicon", "adventure", classifier.BundledNames(), classifier.Bundled, read)
	s.readConsent(doc, read)
	s.readVideos(doc, locate)
	if err := s.assemble(doc); err != nil {
		return nil, err
	}
	s.checkLabels(doc)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	var err error
	s.frozen.Protocol, err = yamldoc.Encode(&s.Protocol)
	return s, err
}

// Freeze returns the study as it is stored.
func (s *Study) Freeze() Frozen { return s.frozen }

// Thaw restores a stored study. It never looks at bundled worlds or at files, which may have changed since.
func Thaw(f Frozen) (*Study, error) {
	s := &Study{frozen: f}
	return s, s.assemble(yamldoc.Decode("protocol.yaml", f.Protocol, &s.Protocol))
}

func (src *Source) load(doc *yamldoc.Doc, path, fallback string, names []string, bundled func(string) ([]byte, bool),
	read func(string) ([]byte, error)) []byte {
	if strings.HasSuffix(src.Name, ".yaml") || strings.HasSuffix(src.Name, ".yml") {
		doc.Fail(path, fmt.Sprintf("%q looks like a file", src.Name), fmt.Sprintf("write %s: {file: %s}", path, src.Name))
		return nil
	}
	if src.File != "" {
		if src.Name != "" {
			doc.Fail(path, "both a name and a file are given", "keep one")
		}
		data, err := read(src.File)
		if err != nil {
			doc.Include(path+".file", err)
		}
		return data
	}
	if src.Name == "" {
		src.Name = fallback
	}
	data, ok := bundled(src.Name)
	if !ok {
		doc.Unknown(path, "bundled "+path, src.Name, names)
	}
	return data
}

func (s *Study) readConsent(doc *yamldoc.Doc, read func(string) ([]byte, error)) {
	form := &s.Consent
	if form.File == "" {
		if strings.HasSuffix(form.Text, ".md") && !strings.Contains(form.Text, " ") {
			doc.Fail("consent", fmt.Sprintf("%q looks like a file", form.Text), fmt.Sprintf("write consent: {file: %s}", form.Text))
		}
		return
	}
	if form.Text != "" {
		doc.Fail("consent", "both a text and a file are given", "keep one")
	}
	data, err := read(form.File)
	if err == nil {
		form.Text, err = textfile.Decode(data)
	}
	if form.Text = strings.TrimSpace(form.Text); err != nil {
		doc.Include("consent.file", err)
	} else if form.Text == "" {
		doc.Fail("consent.file", form.File+" is empty", "write the consent text in it")
	}
	form.File = ""
}

// assemble parses the world and lexicon, fills in the defaults that depend on them, and validates the protocol.
func (s *Study) assemble(doc *yamldoc.Doc) error {
	if err := doc.Err(); err != nil {
		return err
	}
	world, err := ifgame.ParseWorld(s.World.File+s.World.Name, s.frozen.World)
	if err != nil {
		doc.Include("world", err)
	}
	if s.lexicon, err = classifier.Parse(s.Lexicon.File+s.Lexicon.Name, s.frozen.Lexicon); err != nil {
		doc.Include("lexicon", err)
	}
	if err := doc.Err(); err != nil {
		return err
	}
	s.Game = &ifgame.Game{World: world, Options: ifgame.Options{SuccessRate: s.Distractions.SuccessRate,
		Spelling: s.Aids.Spelling, Hints: s.Aids.Hints, AutomaticHelp: s.Aids.AutomaticHelp}}
	for _, t := range world.Types() {
		s.types = append(s.types, t.Name)
	}
	if s.StageIndex(StageTutorial) >= 0 {
		s.tutorial, _ = s.Game.Tutorial()
	}
	if s.Schedule.Detect != nil && !doc.Has("schedule.detection_offset") {
		s.Schedule.DetectionOffset = 0
	}
	s.hasPlot = len(world.Plot()) > 0
	s.settleSchedule(doc)
	s.fillDefaults()
	s.validate(doc)
	return doc.Err()
}

func (s *Study) fillDefaults() {
	s.fillJudgingDefaults()
	s.fillEvaluation()
	if s.Conditions == nil {
		s.Conditions = []Condition{{Name: "cucb", Weight: 1, Manager: manager.Spec{Kind: "cucb"}}}
		if !s.hasDistractions() {
			s.Conditions = []Condition{{Name: "unmanaged", Weight: 1, Manager: manager.Spec{Kind: "none"}}}
		}
	}
	for i := range s.Conditions {
		spec := s.Conditions[i].Manager.WithDefaults()
		if s.Conditions[i].Manager.K == nil && spec.K != nil {
			spec.K = new(min(*spec.K, len(s.types))) // a default must suit a world of few types
		}
		s.Conditions[i].Manager = spec
	}
	if s.Stages == nil {
		s.Stages = []Stage{{Kind: StageConsent}, {Kind: StagePlay}}
	}
	for i := range s.Stages {
		s.Stages[i].fillDefaults()
	}
	if s.Consent.Text == "" {
		s.Consent.Text = strings.TrimSpace(consent.Template)
	}
	written := s.WrittenPrompts()
	s.Prompts.Opening, s.Prompts.Shift = cmp.Or(s.Prompts.Opening, written.Opening), cmp.Or(s.Prompts.Shift, written.Shift)
}

// WrittenPrompts returns the prompts that follow from the schedule, which a study has unless it gives its own.
func (s *Study) WrittenPrompts() (written Prompts) {
	if !s.Schedule.Shifts() {
		return Prompts{Opening: "Play in your own way. Look around, and try whatever interests you."}
	}
	for _, t := range s.Game.Types() {
		style := fmt.Sprintf(`%s, which is %s: type "%s" and a name. Keep exploring, since new places bring new chances.`,
			english.Capital(t.Name), t.About, t.Verb)
		if t.Name == s.Schedule.Prefer {
			written.Opening = "Play as someone who prefers " + style
		}
		if t.Name == s.Schedule.ShiftTo {
			written.Shift = "Now play as someone who prefers " + style
		}
	}
	return written
}

// Missing lists what the study lacks before real participants can be admitted.
func (s *Study) Missing() []string {
	var missing []string
	if blanks := s.Consent.Blanks(); s.Consent.Text == strings.TrimSpace(consent.Template) {
		missing = append(missing, "consent: write your own text, starting from the template that waylay consent prints")
	} else if len(blanks) > 0 {
		missing = append(missing, "consent: fill in "+strings.Join(blanks, ", "))
	}
	if s.Completion.Completed == "" {
		missing = append(missing, "completion.completed: give the completion code from Prolific")
	}
	return append(missing, s.missingPeople()...)
}

// StageIndex returns the position of the first stage of a kind, or -1.
func (p *Protocol) StageIndex(kind string) int {
	return slices.IndexFunc(p.Stages, func(s Stage) bool { return s.Kind == kind })
}

// ConditionNames lists the conditions in the order of the file.
func (p *Protocol) ConditionNames() []string {
	names := make([]string, len(p.Conditions))
	for i, c := range p.Conditions {
		names[i] = c.Name
	}
	return names
}
