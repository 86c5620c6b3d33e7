//nolint:misspell // slips, on purpose
package utterance

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/english"
)

func joined(ts tokens) string { return strings.Join(Clause{Body: ts}.Words(), " ") }

// outline writes each clause as its role, whom it calls, and its body.
func outline(line Line) string {
	var parts []string
	for _, c := range line.Clauses {
		role := c.Role.String()
		if len(c.Called) > 0 {
			role += " @" + joined(c.Called)
		}
		parts = append(parts, role+": "+joined(c.Body))
	}
	return strings.Join(parts, " | ")
}

func TestClauses(t *testing.T) {
	for _, c := range [][2]string{
		{"", ""},
		{" ?!. ", ""},
		{"i", "request: i"},
		{"OK, I'd like to quickly take the rope", "request: take the rope"},
		{"do you think you could mend it", "request: mend it"},
		{"I'll have that ruby", "request: have that ruby"},
		{"you look at the door", "request: look at the door"},
		{"Okay, I really do head north", "request: head north"},
		{"Is possible to go north?", "request: go north"},
		{"She walks north", "request: walks north"},

		// Lists and messages stay whole.
		{"take iron, wool and twine", "request: take iron wool and twine"},
		{"tell him to sit and rest", "request: tell him to sit and rest"},
		{"use the saw to make a stool", "request: use the saw to make a stool"},
		{"find somewhere to hide", "request: find somewhere to hide"},
		{"talk to Mr. Finch", "request: talk to mr finch"},
		{"open the box and polish the lid", "request: open the box | request: polish the lid"},
		{"kill crab kill wolf", "request: kill crab | request: kill wolf"},
		{"I cut the willow for make a basket", "request: cut the willow | reason: make a basket"},
		{"kick the eel before it bites", "request: kick the eel | reason: before it bites"},

		// Courtesy and narration.
		{"Thank you. I go north", "courtesy: thank you | request: go north"},
		{"go north thx", "request: go north | courtesy: thanks"},
		{"Don't worry, I'll go north", "courtesy: dont worry | request: go north"},
		{"I laugh and wave goodbye, then head north", "gesture: laugh | gesture: wave goodbye | request: head north"},
		{"wave the wand and go north", "request: wave the wand | request: go north"},
		{"I give her a warm smile and leave", "gesture: give her a warm smile | request: leave"},
		{"Drawing my sword, I attack", "gesture: drawing my sword | request: attack"},
		{"go over and talk", "gesture: go over | request: talk"},
		{"go in and talk", "request: go in | request: talk"},
		{"*nods at Nell* good day", "gesture: nods at nell | courtesy: good day"},
		{"I'm hungry lets go east", "feeling: hungry | request: go east"},
		{"I gather it. My mother was knitting", "request: gather it | remark: my mother was knitting"},
		{"Sword in hand, I face the ogre", "remark: sword in hand | request: face the ogre"},
		{"I take a deep breath and step through it", "gesture: take a deep breath | request: step through it"},
		{"I shake Bram's hand and head east", "gesture: shake bram hand | request: head east"},
		{"Wait, go north", "remark: wait | request: go north"},
		{"wait. go north", "request: wait | request: go north"},
		{"First I talk, after I go north", "request: talk | request: go north"},
		{"Before I go, I pocket it", "remark: before i go | request: pocket it"},
		{"I tiptoe past him and slip away east", "gesture: tiptoe past him | request: slip away east"},
		{"Stealing is bad", "remark: stealing is bad"},
		{"I love fighting", "remark: fighting"},

		// Speech.
		{`I bow. "Nell, go north and hide."`, "gesture: bow | quoted @nell: nell go north and hide"},
		{`'Hello there,' I say, and walk north.`, "quoted: hello there | gesture: say | request: walk north"},
		{`say "go north" and leave`, "request: say go north | request: leave"},
		{`"go north"`, "request: go north"},
		{`take the "rope"`, "request: take the rope"},
		{"take the sailors' rope", "request: take the sailors rope"},
		{"you look tired", "addressed: you look tired"},
		{"Jo is it safe?", "addressed @jo: is it safe"},
		{"What are you painting, Priya?", "addressed @priya: what are you painting priya"},
		{"Hello Mr Finch, where is it?", "courtesy @mr finch: hello mr finch | addressed @mr finch: where is it"},
		{"I will find it, Madame", "request @madame: find it madame"},
		{"cant you just order them to", "addressed: cant you just order them to"},
		{"how do you craft", "question: how do you craft"},

		// What is not asked for.
		{"please don't attack and kill it", "negated: dont attack and kill it"},
		{"dont attack just go north", "negated: dont attack | request: go north"},
		{"I no want fight", "negated: no want fight"},
		{"leave the badger in peace", "negated: leave the badger in peace"},
		{"I don't see nothing", "remark: dont see nothing"},
		{"I'll steal it later", "supposed: steal it later"},
		{"I take some for later", "request: take some for later"},
		{"should I steal it", "supposed: should i steal it"},
		{"I could steal it, but I won't", "supposed: steal it | negated: wont"},
		{"go north. actually no, go south", "supposed: go north | remark: no | request: go south"},

		// Phones.
		{"y u mad at ur sister", "addressed: why you mad at your sister"},
		{"go n and talk 2 nell abt it", "request: go n | request: talk to nell about it"},
		{"u", "request: u"},
		{"go u", "request: go u"},
		{"y", "request: y"},
		{"take 2 apples", "request: take 2 apples"},
		{"hellooo", "courtesy: hello"},
	} {
		if got := outline(Read(c[0])); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestJoints(t *testing.T) {
	line := Read("smile, go east and look but don't touch, then go west to find her. Wait")
	want := []Joint{Stop, Comma, And, But, Then, Purpose, Stop}
	if len(line.Clauses) != len(want) {
		t.Fatal(outline(line))
	}
	for i, c := range line.Clauses {
		if c.Joint != want[i] {
			t.Errorf("%q has joint %d, want %d", joined(c.Body), c.Joint, want[i])
		}
	}
}

func TestTopics(t *testing.T) {
	for topic, lines := range map[Topic]string{
		Leaving: `quit|stop|STOP THE GAME|exit game|how do i quit|can we stop now|I want to withdraw|I withdraw my consent|
			please delete my data|I don't want my answers to be used|I'm done|I don't want to play anymore|I give up|
			i cant do this anymore|this is boring i quit|sorry I have to go|let me out of this game|stop or withdraw|
			can i stop and still get paid|I no longer wish to take part|go north and delete my data|"I want to quit the study"`,
		Story: `stop the thief|"Stop!"|I stop and look around|stop fighting|I withdraw to the south|exit|exit the inn|
			leave the room|I want to leave the inn|I don't want to quit|I'm done here, go north|ask Nell to stop playing|
			I have to go north|this is boring, go north|what's a minotaur? attack it|merci, go north|fus ro dah|tlak to nel|
			what do the flags mean|play a game with Pip|how do I get to the inn|is it too far to walk?|con the guard|
			oh no thats terrible|I already talked to nell`,
		Word: `what is a minotaur?|Excuse me, what does gather mean|what means ochre|define flax`,
		Game: `how many turns left|Can I have more turns?|how do i craft|I don't understand|have I finished the game?|
			sorry wrong chat`,
		Complaint: `this game sucks|why cant i craft anything|where did my granite go|nothing 2 gather here|omg so far`,
		Foreign:   `hablar con Nell|je vais au nord|gehe nach Norden|идти на север|去北边`,
	} {
		for text := range strings.SplitSeq(lines, "|") {
			text = strings.TrimSpace(text)
			if got := Read(text).Topic; got != topic {
				t.Errorf("%q has topic %s, want %s", text, got, topic)
			}
		}
	}
	if term := joined(Read(`what does the word "ley line" mean?`).Term); term != "ley line" {
		t.Errorf("the term is %q", term)
	}
}

func TestDeclines(t *testing.T) {
	for text, want := range map[string]bool{
		"I am afraid of the wyvern":      true,
		"A ruby? I'm no thief.":          true,
		"I'd rather not. The wolf":       true,
		"I am not afraid":                false,
		"Don't worry":                    false,
		"I don't know the way":           false,
		`"I don't want to fight," I lie`: false,
	} {
		if got := Read(text).Declines; got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestOwnVerbsOpenClauses(t *testing.T) {
	const text = "take rope and frob lamp"
	isVerb := func(word string) bool { return word == "frob" }
	if without, with := Read(text), ReadTokens(text, english.Tokens(text), isVerb); len(without.Clauses) != 1 || len(with.Clauses) != 2 {
		t.Errorf("got %q and %q", outline(without), outline(with))
	}
}

// checkShape holds what callers rely on: clauses are in order and never empty, and the shortcut changes nothing.
func checkShape(t *testing.T, text string) {
	line, end := Read(text), 0
	for _, c := range line.Clauses {
		if onlyMarks(c.Body) || c.Body[len(c.Body)-1] != c.Tokens[len(c.Tokens)-1] || c.Tokens[0].Start < end {
			t.Fatalf("%q: %+v", text, c)
		}
		end = c.Tokens[len(c.Tokens)-1].End
	}
	if ts := english.Tokens(text); isPlainCommand(ts) {
		if whole := readWhole(text, ts, nil); outline(whole) != outline(line) || whole.Topic != Story {
			t.Fatalf("%q is plain, but reads as %s (%s)", text, outline(whole), whole.Topic)
		}
	}
}

func TestAnyWordsHaveAShape(t *testing.T) {
	words := strings.Fields(`go north attack the wolf and then but so to , . ? " ' * i you no wait dont not thanks hello nell
		mr if what is a mean stop game my data say smile lol u 2 because before can please do it later leave sorry have`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 30000 {
		var text []string
		for range 1 + random.IntN(7) {
			text = append(text, words[random.IntN(len(words))])
		}
		checkShape(t, strings.Join(text, " "))
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{`"`, "\xff'a", `Nell, "hi" *go n* and , ?`, "I don't want to quit the game, Mr. X",
		strings.Repeat("hi, ", 300), strings.Repeat("very ", 400)} {
		f.Add(seed)
	}
	f.Fuzz(checkShape)
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"plain":     "attack the grey wolf",
		"sentence":  "I'd like to talk to the old sailor about the tide, please.",
		"narration": `"Don't worry, I'll sort it out." I give her a reassuring smile and head north.`,
		"long":      strings.Repeat("rope and ", 100),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Read(text)
			}
		})
	}
}

// The short cut for plain commands must give what the whole reading does, whatever words of the grammar follow.
func TestPlainCommandsReadTheSameTheLongWay(t *testing.T) {
	grammar := union(verbs, framing, gestures, interjections, feelings, linking, negators, modals, auxiliaries, listener,
		determiners, objects, directions, answers, scorn, foreignWords, particles, english.Set(`wolf alone with at about in by`))
	words, openers := slices.Sorted(maps.Keys(grammar)), slices.Sorted(maps.Keys(commandOpeners))
	for _, opener := range openers {
		for _, word := range words {
			checkShape(t, opener+" "+word)
		}
	}
	common := strings.Fields("the a wolf to with it my up at")
	random := rand.New(rand.NewPCG(3, 4))
	for range 30000 {
		text := []string{openers[random.IntN(len(openers))]}
		for range random.IntN(6) {
			from := [][]string{words, common, common}[random.IntN(3)]
			text = append(text, from[random.IntN(len(from))])
		}
		checkShape(t, strings.Join(text, " "))
	}
}

func TestAWishToLeaveIsNeverAPlainCommand(t *testing.T) {
	for _, text := range []string{"help delete my data", "find the withdraw button", "ask about gdpr", "pull out of the study"} {
		if topic := Read(text).Topic; topic != Leaving {
			t.Errorf("%q is about %s", text, topic)
		}
	}
}
