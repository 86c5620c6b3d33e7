// Package world holds what a world is made of: its rooms, action types and entities, and the parts of the file that
// define them. Package reading matches words against these, and package ifgame plays them.
package world

type TypeDef struct {
	Name         string           `yaml:"name" doc:"name"`
	Verb         string           `yaml:"verb" doc:"name"`
	About        string           `yaml:"about"`
	Keepsake     string           `yaml:"keepsake"`
	Spoken       bool             `yaml:"spoken"`
	Verbs        []string         `yaml:"verbs" doc:"words"`
	LooseVerbs   []string         `yaml:"loose_verbs" doc:"words"`
	Nouns        []string         `yaml:"nouns" doc:"words"`
	Practice     *DistractionDef  `yaml:"practice"`
	Distractions []DistractionDef `yaml:"distractions"`
}

// Naming is how anything that can be listed in a room is called and described.
type Naming struct {
	Name    string   `yaml:"name"`
	Pronoun string   `yaml:"pronoun" doc:"name"`
	Aliases []string `yaml:"aliases" doc:"words"`
	Verbs   []string `yaml:"verbs" doc:"words"`
	Text    string   `yaml:"text"`
}

type DistractionDef struct {
	Naming
	Success string `yaml:"success"`
	Failure string `yaml:"failure"`
	Gives   string `yaml:"gives"`
}

type RoomDef struct {
	ID      string             `yaml:"id" doc:"name"`
	Name    string             `yaml:"name"`
	Called  string             `yaml:"called"` // in a sentence, if that is not "the" and its name
	Aliases []string           `yaml:"aliases" doc:"words"`
	Text    string             `yaml:"text"`
	Exits   map[string]string  `yaml:"exits" doc:"name"`
	Scenery []SceneryDef       `yaml:"scenery"`
	Things  []ThingDef         `yaml:"things"`
	Doors   map[string]DoorDef `yaml:"doors"`
	Acts    []ActDef           `yaml:"acts"`
}

type LockDef struct {
	Key      string   `yaml:"key" doc:"name"`
	Needs    []string `yaml:"needs" doc:"name"`
	Locked   string   `yaml:"locked"`
	Unlocked string   `yaml:"unlocked"`
}

type DoorDef struct {
	Name    string   `yaml:"name"`
	Aliases []string `yaml:"aliases" doc:"words"`
	Text    string   `yaml:"text"`
	LockDef
}

type SceneryDef struct {
	Names []string `yaml:"names" doc:"words"`
	Text  string   `yaml:"text"`
}

type ThingDef struct {
	ID string `yaml:"id" doc:"name"`
	Naming
	Type     string   `yaml:"type" doc:"name"`
	Portable bool     `yaml:"portable"`
	Acts     []ActDef `yaml:"acts"`
	Shrug    string   `yaml:"shrug"`
	Holds    []string `yaml:"holds" doc:"name"`
	OpenedBy string   `yaml:"opened_by" doc:"name"`
	Lock     *LockDef `yaml:"lock"`
	Tag      string   `yaml:"tag" doc:"name"`
	Guards   bool     `yaml:"guards"`
}

type ActDef struct {
	Say    string   `yaml:"say" doc:"shorthand"`
	Needs  []string `yaml:"needs" doc:"name"`
	Takes  string   `yaml:"takes" doc:"name"`
	Gives  string   `yaml:"gives" doc:"name"`
	Sets   []string `yaml:"sets" doc:"name"`
	Topics []string `yaml:"topics" doc:"name"`
	Leaves bool     `yaml:"leaves"`
	Repeat bool     `yaml:"repeat"`

	On       Trigger      `yaml:"on" doc:"name"`
	About    string       `yaml:"about" doc:"name"`
	Shows    string       `yaml:"shows" doc:"name"`
	Variants []VariantDef `yaml:"variants"`
}

type VariantDef struct {
	ID       string   `yaml:"id" doc:"name"`
	Say      string   `yaml:"say"`
	Tag      string   `yaml:"tag" doc:"name"`
	Cost     float64  `yaml:"cost"`
	Sets     []string `yaml:"sets" doc:"name"`
	Gives    string   `yaml:"gives" doc:"name"`
	Prevents bool     `yaml:"prevents"`
}

// Trigger is what makes an act run.
type Trigger string

const (
	OnVerb    Trigger = "" // the verb of the thing's own type
	OnExamine Trigger = "examine"
	OnEnter   Trigger = "enter"
	OnTake    Trigger = "take"
	OnOpen    Trigger = "open"
	OnAsk     Trigger = "ask"
	OnShow    Trigger = "show"
	OnGive    Trigger = "give"
)

// IsAddressed reports whether the player must name a subject or an item to someone.
func (t Trigger) IsAddressed() bool { return t == OnAsk || t == OnShow || t == OnGive }
