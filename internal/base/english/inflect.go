package english

import (
	"slices"
	"strings"
)

var irregularVerbs = table(`bear:bore,borne beat:beaten begin:began,begun bend:bent bind:bound bite:bit,bitten
	blow:blew,blown break:broke,broken bring:brought build:built burn:burnt buy:bought catch:caught
	choose:chose,chosen come:came creep:crept deal:dealt dig:dug do:did,does,done draw:drew,drawn drink:drank,drunk
	drive:drove,driven eat:ate,eaten feed:fed feel:felt fight:fought find:found flee:fled fling:flung fly:flew,flown
	forgive:forgave,forgiven get:got,gotten give:gave,given go:went,goes,gone hang:hung hear:heard hew:hewn
	hide:hid,hidden hold:held keep:kept kneel:knelt lead:led leap:leapt lend:lent light:lit make:made meet:met
	pay:paid ride:rode,ridden ring:rang,rung run:ran say:said see:seen seek:sought sell:sold send:sent sew:sewn
	shake:shook,shaken shoot:shot show:shown sing:sang,sung sit:sat slay:slew,slain sleep:slept slide:slid
	slink:slunk smite:smote,smitten sneak:snuck speak:spoke,spoken spin:spun stand:stood steal:stole,stolen
	stride:strode strike:struck swim:swam swing:swung take:took,taken teach:taught tear:tore,torn tell:told
	throw:threw,thrown wake:woke,woken wear:wore,worn weave:wove,woven write:wrote,written`)

var irregularNouns = table(`man:men woman:women child:children person:people goose:geese mouse:mice tooth:teeth
	foot:feet ox:oxen fungus:fungi cactus:cacti`)

func table(list string) map[string][]string {
	t := map[string][]string{}
	for entry := range strings.FieldsSeq(list) {
		base, forms, _ := strings.Cut(entry, ":")
		t[base] = strings.Split(forms, ",")
	}
	return t
}

// VerbForms returns the inflections of a verb, without the verb itself. Where spelling depends on stress
// ("visiting", "permitting") it returns both, since a form that nobody types does no harm in a table.
func VerbForms(verb string) []string {
	n := len(verb)
	if n < 2 {
		return nil
	}
	forms := append([]string{withS(verb)}, irregularVerbs[verb]...)
	last := verb[n-1]
	switch {
	case strings.HasSuffix(verb, "ie"):
		return append(forms, verb+"d", verb[:n-2]+"ying")
	case strings.HasSuffix(verb, "ee"), strings.HasSuffix(verb, "ye"):
		return append(forms, verb+"d", verb+"ing")
	case last == 'e':
		return append(forms, verb+"d", verb[:n-1]+"ing")
	case last == 'y' && !isVowel(verb[n-2]):
		return append(forms, verb[:n-1]+"ied", verb+"ing")
	case n > 2 && !isVowel(verb[n-3]) && isVowel(verb[n-2]) && !strings.ContainsRune("aeiouwxy", rune(last)):
		forms = append(forms, verb+string(last)+"ed", verb+string(last)+"ing")
		if !strings.ContainsAny(verb[:n-2], "aeiou") {
			return forms // one syllable: "robing" is not a form of "rob"
		}
	}
	return append(forms, verb+"ed", verb+"ing")
}

// NounForms returns a noun's plurals and, if it looks plural, its possible singulars.
func NounForms(noun string) []string {
	n := len(noun)
	if n < 2 {
		return nil
	}
	forms := append([]string{withS(noun)}, irregularNouns[noun]...)
	for singular, plurals := range irregularNouns {
		if plurals[0] == noun {
			forms = append(forms, singular)
		}
	}
	switch {
	case strings.HasSuffix(noun, "ss"):
	case strings.HasSuffix(noun, "ies"):
		forms = append(forms, noun[:n-3]+"y", noun[:n-1])
	case strings.HasSuffix(noun, "ves"):
		forms = append(forms, noun[:n-3]+"f", noun[:n-3]+"fe", noun[:n-1])
	case n > 3 && withS(noun[:n-2]) == noun, strings.HasSuffix(noun, "oes"):
		forms = append(forms, noun[:n-2], noun[:n-1])
	case n > 3 && noun[n-1] == 's':
		forms = append(forms, noun[:n-1])
	case noun[n-1] == 'f':
		forms = append(forms, noun[:n-1]+"ves")
	case strings.HasSuffix(noun, "fe"):
		forms = append(forms, noun[:n-2]+"ves")
	case noun[n-1] == 'o':
		forms = append(forms, noun+"es")
	}
	return forms
}

func withS(word string) string {
	n := len(word)
	switch {
	case strings.ContainsRune("sxz", rune(word[n-1])), strings.HasSuffix(word, "ch"), strings.HasSuffix(word, "sh"):
		return word + "es"
	case n > 1 && word[n-1] == 'y' && !isVowel(word[n-2]):
		return word[:n-1] + "ies"
	}
	return word + "s"
}

func isVowel(c byte) bool { return strings.IndexByte("aeiou", c) >= 0 }

// VerbSet is Set for verbs, each in all its forms.
func VerbSet(list string) map[string]bool {
	set := Set(list)
	for verb := range strings.FieldsSeq(list) {
		for _, form := range VerbForms(verb) {
			set[form] = true
		}
	}
	return set
}

// Irregular returns the past form that a learner's "finded" or "gived" stands for, or "".
func Irregular(word string) string {
	stem, ok := strings.CutSuffix(word, "ed")
	if !ok || len(stem) < 2 {
		return ""
	}
	for _, verb := range []string{stem + "e", stem, stem[:len(stem)-1]} {
		if forms := irregularVerbs[verb]; forms != nil && slices.Contains(VerbForms(verb), word) && !IsWord(word) {
			return forms[0]
		}
	}
	return ""
}
