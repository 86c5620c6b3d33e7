package ifgame

// The types in this file are the world file's format, which docs/worlds.md describes.

type worldDef struct {
	Format      int          `yaml:"format" default:"1"`
	Title       string       `yaml:"title"`
	Intro       string       `yaml:"intro"`
	Start       string       `yaml:"start" doc:"name"`
	Score       string       `yaml:"score"`
	Types       []typeDef    `yaml:"types"`
	Rooms       []roomDef    `yaml:"rooms"`
	Items       []thingDef   `yaml:"items"`
	Scenery     []sceneryDef `yaml:"scenery"`
	Quests      []questDef   `yaml:"quests"`
	Walkthrough []string     `yaml:"walkthrough"`
}

type typeDef struct {
	Name         string           `yaml:"name" doc:"name"`
	Verb         string           `yaml:"verb" doc:"name"`
	About        string           `yaml:"about"`
	Spoken       bool             `yaml:"spoken"`
	Verbs        []string         `yaml:"verbs"`
	LooseVerbs   []string         `yaml:"loose_verbs"`
	Nouns        []string         `yaml:"nouns"`
	Practice     *distractionDef  `yaml:"practice"`
	Distractions []distractionDef `yaml:"distractions"`
}

// naming is how anything that can be listed in a room is called and described.
type naming struct {
	Name    string   `yaml:"name"`
	Pronoun string   `yaml:"pronoun" doc:"name"`
	Aliases []string `yaml:"aliases"`
	Verbs   []string `yaml:"verbs"`
	Text    string   `yaml:"text"`
}

type distractionDef struct {
	naming
	Success string `yaml:"success"`
	Failure string `yaml:"failure"`
}

type roomDef struct {
	ID      string            `yaml:"id" doc:"name"`
	Name    string            `yaml:"name"`
	Aliases []string          `yaml:"aliases"`
	Text    string            `yaml:"text"`
	Exits   map[string]string `yaml:"exits" doc:"name"`
	Scenery []sceneryDef      `yaml:"scenery"`
	Things  []thingDef        `yaml:"things"`
}

type sceneryDef struct {
	Names []string `yaml:"names"`
	Text  string   `yaml:"text"`
}

type thingDef struct {
	ID string `yaml:"id" doc:"name"`
	naming
	Type     string   `yaml:"type" doc:"name"`
	Portable bool     `yaml:"portable"`
	Acts     []actDef `yaml:"acts"`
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
