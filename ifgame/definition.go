package ifgame

// The types in this file are the world file's format, which docs/worlds.md describes.

type worldDef struct {
	Format      int          `yaml:"format" default:"1"`
	Title       string       `yaml:"title"`
	Intro       string       `yaml:"intro"`
	Start       string       `yaml:"start" doc:"name"`
	Score       string       `yaml:"score"`
	Types       []typeDef    `yaml:"types"`
	Combined    combinedDef  `yaml:"combined"`
	Rooms       []roomDef    `yaml:"rooms"`
	Items       []thingDef   `yaml:"items"`
	Offstage    []thingDef   `yaml:"offstage"`
	Scenery     []sceneryDef `yaml:"scenery"`
	Subjects    []subjectDef `yaml:"subjects"`
	Plot        []plotDef    `yaml:"plot"`
	Quests      []questDef   `yaml:"quests"`
	Goals       []Goal       `yaml:"goals"`
	Walkthrough []string     `yaml:"walkthrough"`
}

type typeDef struct {
	Name         string           `yaml:"name" doc:"name"`
	Verb         string           `yaml:"verb" doc:"name"`
	About        string           `yaml:"about"`
	Spoken       bool             `yaml:"spoken"`
	Verbs        []string         `yaml:"verbs" doc:"words"`
	LooseVerbs   []string         `yaml:"loose_verbs" doc:"words"`
	Nouns        []string         `yaml:"nouns" doc:"words"`
	Practice     *distractionDef  `yaml:"practice"`
	Distractions []distractionDef `yaml:"distractions"`
}

// naming is how anything that can be listed in a room is called and described.
type naming struct {
	Name    string   `yaml:"name"`
	Pronoun string   `yaml:"pronoun" doc:"name"`
	Aliases []string `yaml:"aliases" doc:"words"`
	Verbs   []string `yaml:"verbs" doc:"words"`
	Text    string   `yaml:"text"`
}

type distractionDef struct {
	naming
	Success string `yaml:"success"`
	Failure string `yaml:"failure"`
}

// combinedDef is what distractions of several types are put together from.
type combinedDef struct {
	Figures []figureDef           `yaml:"figures"`
	Traits  map[string][]traitDef `yaml:"traits"` // by action type
}

type figureDef struct {
	Name    string   `yaml:"name"` // without an article
	Aliases []string `yaml:"aliases" doc:"words"`
	Text    string   `yaml:"text"`
}

type traitDef struct {
	Adjective string `yaml:"adjective"`
	Text      string `yaml:"text"`
	Success   string `yaml:"success"`
	Failure   string `yaml:"failure"`
}

type roomDef struct {
	ID      string             `yaml:"id" doc:"name"`
	Name    string             `yaml:"name"`
	Aliases []string           `yaml:"aliases" doc:"words"`
	Text    string             `yaml:"text"`
	Exits   map[string]string  `yaml:"exits" doc:"name"`
	Scenery []sceneryDef       `yaml:"scenery"`
	Things  []thingDef         `yaml:"things"`
	Doors   map[string]doorDef `yaml:"doors"`
	Acts    []actDef           `yaml:"acts"`
}

type lockDef struct {
	Key      string   `yaml:"key" doc:"name"`
	Needs    []string `yaml:"needs" doc:"name"`
	Locked   string   `yaml:"locked"`
	Unlocked string   `yaml:"unlocked"`
}

type doorDef struct {
	Name    string   `yaml:"name"`
	Aliases []string `yaml:"aliases" doc:"words"`
	Text    string   `yaml:"text"`
	lockDef
}

type sceneryDef struct {
	Names []string `yaml:"names" doc:"words"`
	Text  string   `yaml:"text"`
}

type thingDef struct {
	ID string `yaml:"id" doc:"name"`
	naming
	Type     string   `yaml:"type" doc:"name"`
	Portable bool     `yaml:"portable"`
	Acts     []actDef `yaml:"acts"`
	Shrug    string   `yaml:"shrug"`
	Holds    []string `yaml:"holds" doc:"name"`
	OpenedBy string   `yaml:"opened_by" doc:"name"`
	Lock     *lockDef `yaml:"lock"`
	Tag      Tag      `yaml:"tag" doc:"name"`
	Guards   bool     `yaml:"guards"`
}

type actDef struct {
	Say    string   `yaml:"say" doc:"shorthand"`
	Needs  []string `yaml:"needs" doc:"name"`
	Takes  string   `yaml:"takes" doc:"name"`
	Gives  string   `yaml:"gives" doc:"name"`
	Sets   []string `yaml:"sets" doc:"name"`
	Topics []string `yaml:"topics" doc:"name"`
	Leaves bool     `yaml:"leaves"`
	Repeat bool     `yaml:"repeat"`

	On       trigger      `yaml:"on" doc:"name"`
	About    string       `yaml:"about" doc:"name"`
	Shows    string       `yaml:"shows" doc:"name"`
	Variants []variantDef `yaml:"variants"`
}

type variantDef struct {
	ID       string   `yaml:"id" doc:"name"`
	Say      string   `yaml:"say"`
	Tag      string   `yaml:"tag" doc:"name"`
	Cost     float64  `yaml:"cost"`
	Sets     []string `yaml:"sets" doc:"name"`
	Gives    string   `yaml:"gives" doc:"name"`
	Prevents bool     `yaml:"prevents"`
}

type subjectDef struct {
	ID      string   `yaml:"id" doc:"name"`
	Name    string   `yaml:"name"`
	Aliases []string `yaml:"aliases" doc:"words"`
	Needs   []string `yaml:"needs" doc:"name"`
}

type plotDef struct {
	ID          string   `yaml:"id" doc:"name"`
	Flag        string   `yaml:"flag" doc:"name"`
	After       []string `yaml:"after" doc:"name"`
	AfterAny    []string `yaml:"after_any" doc:"name"`
	Place       string   `yaml:"place" doc:"name"`
	Topic       string   `yaml:"topic" doc:"name"`
	Ending      string   `yaml:"ending"`
	Walkthrough []string `yaml:"walkthrough"`

	Cause           *manipulationDef `yaml:"cause"`
	Deny            *manipulationDef `yaml:"deny"`
	TemporarilyDeny *manipulationDef `yaml:"temporarily_deny"`
	Reenable        *manipulationDef `yaml:"reenable"`
	Hint            *manipulationDef `yaml:"hint"`
}

type manipulationDef struct {
	Say     string  `yaml:"say" doc:"shorthand"`
	Cost    float64 `yaml:"cost" default:"1"`
	Refusal string  `yaml:"refusal"`
	Turns   int     `yaml:"turns" default:"12"`
}

type questDef struct {
	ID     string    `yaml:"id" doc:"name"`
	Title  string    `yaml:"title"`
	Needs  []string  `yaml:"needs" doc:"name"`
	Steps  []stepDef `yaml:"steps"`
	Ending string    `yaml:"ending"`
}

type stepDef struct {
	Goal string `yaml:"goal"`
	Done string `yaml:"done" doc:"name"`
}
