package study

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/textfile"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/stage/judging"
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
	warnings yamldoc.Problems
	outdated bool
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
	locate := func(name string) string { return textfile.Beside(path, name) }
	read := func(name string) ([]byte, error) { return textfile.Read(locate(name), yamldoc.MaxBytes) }
	return new(Study).parse(path, data, read, locate)
}

// Parse validates a study file. read supplies the files that it names, and may be nil. The error lists each mistake
// with its line and a fix. Only Load reads videos: here they must have been published before, and be given by hash.
func Parse(file string, data []byte, read func(name string) ([]byte, error)) (*Study, error) {
	return new(Study).parse(file, data, read, nil)
}

// ParseAs is Parse for a file that may leave its id out, and then has this one.
func ParseAs(id, file string, data []byte, read func(name string) ([]byte, error)) (*Study, error) {
	return (&Study{Protocol: Protocol{ID: id}}).parse(file, data, read, nil)
}

func (s *Study) parse(file string, data []byte, read func(name string) ([]byte, error), locate func(name string) string) (*Study, error) {
	if read == nil {
		read = func(name string) ([]byte, error) { return nil, fmt.Errorf("%s cannot be read from here", name) }
	}
	id := s.ID
	doc := yamldoc.Decode(file, data, &s.Protocol)
	s.ID = cmp.Or(s.ID, id)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	s.frozen.World = s.World.load(doc, "world", "saltmere", ifgame.BundledNames(), ifgame.Bundled, read)
	s.frozen.Lexicon = s.Lexicon.load(doc, "lexicon", "adventure", classifier.BundledNames(), classifier.Bundled, read)
	s.readConsent(doc, read)
	s.readVideos(doc, locate)
	if err := s.assemble(doc, false); err != nil {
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
	doc := yamldoc.Decode("protocol.yaml", f.Protocol, &s.Protocol)
	doc.ForgetWarnings() // Waylay wrote this YAML, and checked that it reads back the same
	return s, s.assemble(doc, true)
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
	if err != nil {
		doc.Include("consent.file", err)
		return
	}
	text, err := textfile.Decode(data)
	form.Text = strings.TrimSpace(text)
	switch {
	case err != nil:
		doc.Fail("consent.file", form.File+" is not a text file", "save it as plain UTF-8 text, or as Markdown")
	case form.Text == "":
		doc.Fail("consent.file", form.File+" is empty", "write the consent text in it")
	default:
		warnOfConsentFile(doc, form.File, data, text)
	}
	form.File = ""
}

// assemble parses the world and lexicon, fills in the defaults that depend on them, and validates the protocol.
func (s *Study) assemble(doc *yamldoc.Doc, stored bool) error {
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
	s.writeTexts(doc, stored)
	s.validate(doc)
	if err := doc.Err(); err != nil {
		return err
	}
	s.warn(doc)
	return nil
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
}

// Missing lists what the study lacks before real participants can be admitted.
func (s *Study) Missing() []string {
	var missing []string
	if blanks := s.Consent.Blanks(); s.Consent.Text == strings.TrimSpace(consent.Template) {
		missing = append(missing, "consent.text: fill in each [[blank]] of the template, or write your own consent text")
	} else if len(blanks) > 0 {
		missing = append(missing, "consent.text: fill in "+strings.Join(blanks, ", "))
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
