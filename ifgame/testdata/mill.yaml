title: The Old Mill
intro: You arrive at the mill.
score: XP
types:
  - name: chatting
    verb: talk to
    about: talking with people
    spoken: true
    keepsake: a note from
    verbs: [ask, greet]
    distractions:
      - {name: a tired carter, pronoun: she, text: She yawns., success: She cheers up.}
      - {name: a lost pedlar, pronoun: he, text: He frowns., success: He thanks you., gives: a tin whistle}
  - name: mending
    verb: mend
    about: fixing broken things
    keepsake: a splinter of
    verbs: [fix, repair]
    distractions:
      - {name: a broken stool, text: It wobbles., success: You fix it.}
      - {name: a torn sack, text: It leaks., success: You patch it., gives: an odd button}
rooms:
  - {id: yard, name: Yard, text: The mill door stands open. A sluice drips., exits: {in: hall, east: pond}}
  - {id: pond, name: Mill Pond, text: Ducks drift by the weir., exits: {west: yard}}
  - id: hall
    name: Grinding Hall
    text: A ladder leads up and steps lead down.
    exits: {out: yard, up: loft, down: cellar}
    things:
      - id: marta
        name: Marta the miller
        pronoun: she
        type: chatting
        text: She is white with flour.
        acts:
          - {say: Marta asks you to mend the hopper., sets: [briefed]}
          - {say: Marta nods., repeat: true}
  - id: loft
    name: Loft
    aliases: [attic]
    text: It is all beams and chaff.
    exits: {down: hall}
    things:
      - id: hopper
        name: a cracked hopper
        type: mending
        text: Grain trickles out.
        acts:
          - {say: You mend the hopper., needs: [briefed], sets: [mended]}
  - id: cellar
    name: Cellar
    text: It is damp.
    exits: {up: hall}
    things:
      - id: odo
        name: Odo the apprentice
        pronoun: he
        type: chatting
        text: He is hiding.
        acts:
          - {say: Odo grins., repeat: true}
facts:
  - {about: [hopper], who: [marta], needs: [briefed], until: [mended], say: It cracked in the frost. It is in the loft.}
  - {about: [mill, history], say: It was built in 1720.}
  - {about: [ghost], who: [odo], say: I saw it by the pond!}
glossary:
  hopper: a box that feeds grain to the stones
  sluice: a gate that lets water through
  weir: a low dam
  chaff: the dry skins of grain
quests:
  - {id: fix, title: The Hopper, steps: [{goal: Talk to Marta., done: briefed}, {goal: Mend the hopper., done: mended}]}
walkthrough: [in, talk to marta, up, mend hopper]
