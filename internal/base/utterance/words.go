//nolint:misspell // both spellings
package utterance

import "github.com/waylay-study/waylay/internal/base/english"

const (
	movingVerbs = `go walk run head travel proceed continue wander stroll march jog sprint dash hurry rush stride come
		enter leave return retreat flee escape climb descend ascend crawl swim wade follow move carry venture trudge`
	speakingVerbs = `say tell ask shout whisper reply answer explain offer promise suggest beg urge persuade convince
		invite warn advise remind encourage order teach yell reassure`
	// Verbs that are seldom the names of things. Others are known by what follows them: "and light the lamp".
	actingVerbs = `take get grab pick put drop give show bring fetch collect gather harvest salvage scoop dig chop cut
		make build craft create mend repair fix combine mix sew weave carve smelt brew bake tie twist sharpen attack fight
		kill hit strike punch kick stab slay shoot throw defend protect chase shoo scare smash break steal rob pickpocket
		sneak hide creep tiptoe slip snatch swipe nick loot pray cast chant enchant summon conjure bless touch rub zap
		talk speak chat greet thank help comfort calm apologise apologize introduce buy sell pay look examine inspect
		search
		check see find read listen smell peek peer investigate explore visit open close shut unlock push pull use
		wear equip
		eat drink play wait sleep knock try keep turn sit stand kneel lean reach smile nod bow wave laugh sigh shrug grin
		ignore approach start begin stop quit withdraw wish hold lift catch ride fly jump set swing bid deliver meet
		learn`
)

var (
	verbs     = english.Set(movingVerbs + " " + speakingVerbs + " " + actingVerbs)
	verbForms = english.VerbSet(movingVerbs + " " + speakingVerbs + " " + actingVerbs)
	moving    = english.VerbSet(movingVerbs)
	speaking  = english.VerbSet(speakingVerbs)
	compass   = english.Set(`north south east west northeast northwest southeast southwest upstairs downstairs northward
		southward eastward westward northwards southwards eastwards westwards onward onwards`)
	directions  = union(compass, english.Set(`n s e w ne nw se sw`))
	determiners = english.Set(`a an the some any my your his her its our their this that these those another`)
	objects     = english.Set(`it him her them me us`)
	subjects    = english.Set(`i im ill id ive we lets`)
	listener    = english.Set(`you your youre yours youve youll yourself`)
	askers      = english.Set(`what whats where wheres who whos whom why how hows when whens whys which whose wat wot wots
		wht wut`)
	auxiliaries = english.Set(`is are am was were do does did has have isnt arent wasnt doesnt`)
	modals      = english.Set(`can could may will would shall might`)
	negators    = english.Set(`dont not never wont cant cannot shouldnt wouldnt didnt mustnt couldnt refuse avoid`)
	titles      = english.Set(`mr mrs ms dr st mister miss madam sir dear`)
	laterWords  = english.Set(`later tomorrow someday sometime`)
)
