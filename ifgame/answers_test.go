//nolint:misspell // slips, on purpose
package ifgame

import (
	"strings"
	"testing"
)

// Each of the lines follows the same earlier ones, and has the same reading. Bars divide lines.
func TestAnswersAndLooseWords(t *testing.T) {
	for _, tc := range []struct{ kind, before, reading, lines string }{
		{"yes", "tickle the wolf", attackWolf, `yesss|ye|duh|yeah obvs|ofc|hell yeah|sure why not|go for it|ok|y pls|
			I nod eagerly. "Yes, I certainly do!"|I am ashamed to say that I do.|"With pleasure," I growl.|I am agree|
			That is exactly what I meant|Yes, I am not afraid|yes with my sword|Oh, very well.`},
		{"no yes", "tickle the wolf", "", `hell nah|Certainly not!|I shake my head.|pass|yeah no|yes but later|
			I'm sure it would bite|it is obviously dangerous|oh sure, and get eaten?|ok so its dangerous|no attack it`},
		{"another deed", "tickle the wolf", gatherOre, `nah gather ore|no gather the ore|yes no wait gather ore`},
		{"a move", "tickle the wolf", "go north", `ok go north|yeah no, go north|forget it go north`},
		{"a suggestion", "examine the ore", gatherOre, `ya do that|yes|ok do it|good idea`},
		{"a suggestion left", "examine the ore", "", `ok|no|no gather it|sure?`},
		{"a stale suggestion", "examine the ore|wait", "", `yes do that`},
		{"a correction", "steal the ore", gatherOre, `no gahter it|sorry, I wanted to say collect`},
		{"again", "look", "look", `agian|agen harder|Oh no! I try one more time|I have another go|do the same|
			I try other time|I grit my teeth and try again|it failed? try again`},
		{"not again", "look", "", `AGAIN?? bruh|not again|oh no, again|another time`},
		{"slang", "", attackWolf, `bruh just hit the freakin wolf|welp time 2 fight wolf|fite wolf|attaaaack the wlf`},
		{"learners", "", attackWolf, `I fighted the wolf|I want that I fight the wolf|Now is moment to attack the wolf`},
		{"lead-ins", "", gatherOre, `I pause to gather the ore|After a moment's thought I gather the ore.|gath ore|
			If is possible I collect the ore|I have decided that I will gather the ore|dont care gather ore`},
		{"rewordings", "", attackWolf, `I hit the wolf other time, more strong|attack grey golf`},
		{"refusals", "", "", `i aint gonna attack the wolf|Far be it from me to attack the wolf|cba to fight the wolf|
			I hardly want to attack the wolf|0 chance im fighting the wolf|I hesitate to attack the wolf|cudnt fight wolf|
			too lazy to gather ore|bad idea to fight wolf|It is not good attack the wolf|sick of fighting wolves|
			I used to fight wolves|Nothing could make me attack the wolf|too scared 2 go north`},
		{"eagerness", "", attackWolf, `I cannot wait to fight the wolf|I don't hesitate to attack the wolf|bored attack wolf`},
		{"pretence", "", "", `I pretend to attack the wolf|I act like I'm going to attack the wolf|fake attack wolf|
			I make as if to strike the wolf|I feign an attack on the wolf|I dream of killing the wolf|pretend to gather the ore|
			I promise not to hit the wolf|I threaten to attack the wolf`},
		{"after a pretence", "", gatherOre, `I pretend to tie my shoe and gather the ore`},
		{"leave asked", "", gatherOre, `Nobody will mind if I take also the ore, I hope|If it is not a problem I take the ore|
			Would anyone mind if I took the ore?|Do you mind if I take the ore|I wonder if I could gather the ore`},
		{"approval", "", gatherOre, `It couldn't hurt to gather the ore|no harm in taking the ore|I set about gathering the ore|
			I have the intention of collect the ore|It's a good idea to collect the ore|Sorry! I said I want to take the ore`},
		{"a deed beside words", "", gatherOre, `I promise to find out, and I gather the ore|I whistle while gathering the ore|
			"Mine now," I say, as I gather the ore.|I decide not to mention the wolf, and bend down to gather the ore`},
		{"a move beside words", "", "go west", `I wish Nell a good afternoon and walk west|I wave to Nell as I head west|
			"I cannot stop!" I call over my shoulder as I keep going west.`},
		{"a doubled no", "", gatherOre, `no no take the ore`},
		{"a learner's look", "", "examine the raw copper ore", `I observe better the ore|I will controll the ore|
			But is here! Look to the ore|I look one moment the ore`},
		{"farewells", "", "talk to Nell the crier", `cya nell|l8r nell|gm nell|peace out nell`},
		{"roundabout yes", "tickle the ore", gatherOre, `ya ya cmon|That would be lovely|i just said that|works for me|
			yes and then go north|yes, and then go north|yes, and go north|Y E S`},
		{"restraint", "", "", `I fight the urge to attack the wolf|I stop myself from kicking the wolf|I neglect to gather the ore|
			Part of me wants to attack the wolf|last time I attacked the wolf it hurt|I get ready in case the wolf attacks|
			its not ok if i attack the wolf|it would be a problem if I take the ore|never in my life I attack a wolf|
			I dont want to attack the wolf, and kill it even less|I wonder if I could beat the wolf|
			Somebody will mind if I take the ore`},
		{"precautions", "", gatherOre, `I try not to wake the wolf while I collect the ore|ignore wolf take ore|
			I can't believe my luck and gather the ore|I do not want fight only take the ore|tale the ore`},
		{"an impatient yes", "tickle the wolf", attackWolf, `yes stop asking|yes no mercy|Yes. I am not coward|no yeah do it|
			yes but carefully|Yes, I have no other choice|I'm afraid so|yes then go north`},
		{"again in other words", "look", "look", `x2|1 more|I try of new|try again i guess|I don't give up and try again`},
		{"a mistyped yes", "tickle the wolf", attackWolf, `tes|yed|yupp|sure lets go|Heaven help me, yes.`},
		{"urging alone", "tickle the wolf", "", `lets go|oh come on`},
		{"a thing passed over", "nothing ore", gatherOre, `no get teh ore`},
		{"a learner's question", "", "locate the Bakery", `How I can arrive to the bakery from here?`},
		{"going in spite", "", "go west", `I had better go west|I don't look back as I walk west|In the bakery, of course|go qest`},
		{"by ear", "", "go west", `bakerie|go wast|I proceed for the bakery`},
		{"places", "", "go west", `bkry|whatevs bakery|wets|goin west|g2 bakery`},
	} {
		for line := range strings.SplitSeq(tc.lines, "|") {
			p := enter(t, "market-square", "grey wolf", "copper ore")
			for earlier := range strings.FieldsFuncSeq(tc.before, func(r rune) bool { return r == '|' }) {
				p.play(earlier)
			}
			if res := p.play(strings.TrimSpace(line)); res.Reading != tc.reading {
				t.Errorf("%s: %q is read as %q, want %q (%s)", tc.kind, line, res.Reading, tc.reading, res.Why)
			}
		}
	}
}

func TestAgainRepeatsTheActThatWasAgreedTo(t *testing.T) {
	p := enter(t, "market-square", "copper ore")
	p.SuccessRate = 0
	p.play("tickle the ore")
	p.play("yes")
	if line := p.Expand(&p.state, "again"); line != gatherOre {
		t.Errorf("again stands for %q", line)
	}
}

func TestAReactionIsUnderstood(t *testing.T) {
	for line := range strings.SplitSeq("hmm|fair enough|makes sense|oh well|my bad|yikes ok|Very good|wtf a wolf", "|") {
		if res := enter(t, "market-square", "grey wolf").play(line); res.Outcome != OK || counted(res) != "" {
			t.Errorf("%q is %s, and counts as %q (%s)", line, res.Outcome, counted(res), res.Why)
		}
	}
}
