# The world of the main paper's simulation (Vinogradov and Harrison, section 4.1.1), with a map and prose of its own.
# The rooms hold talk, and a little look and touch. Read and eat arrive only as distractions.
#
#                 Belfry
#                   |
#   Cottage ----- Green ------ Smithy
#      |            |
#    Garden ------ Lane ------- Pond

format: 1
title: The Silent Bell
intro: The village bell has not rung since Tuesday, and everybody is late for everything.
start: green

types:
  - name: look
    verb: look at
    about: looking at things
    keepsake: a sketch of
    verbs: [look, view, watch, admire]
    distractions:
      - {name: a faded mural, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a bright rainbow, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a tall shadow, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a framed portrait, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a passing cloud, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a painted fan, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a distant spire, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a dancing moth, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a stained window, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a chalk drawing, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a glinting prism, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a dewy cobweb, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a paper kite, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a frosty pattern, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a marble bust, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a woven tapestry, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a floating bubble, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a tiled mosaic, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a circling hawk, text: It catches the eye., success: "You look until you have seen it all."}
      - {name: a tiny diorama, text: It catches the eye., success: "You look until you have seen it all."}
  - name: talk
    verb: talk to
    about: talking with people
    keepsake: a token from
    spoken: true
    verbs: [talk, speak, ask, chat, greet]
    distractions:
      - {name: a weary pedlar, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a lost tourist, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a young shepherd, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a cheerful tinker, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a sooty sweep, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a shy poet, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a retired sailor, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a busy courier, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a hoarse singer, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a muddy surveyor, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a solemn twin, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a nervous tailor, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a sunburnt drover, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a curious child, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a sleepy nurse, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a proud beekeeper, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a strolling juggler, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a polite clerk, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a damp angler, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
      - {name: a jolly thatcher, pronoun: they, text: They have a minute to spare., success: "You trade a few words, and they move on."}
  - name: touch
    verb: touch
    about: handling things
    keepsake: a rubbing of
    verbs: [touch, feel, stroke, handle]
    distractions:
      - {name: a smooth pebble, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a velvet cushion, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a prickly teasel, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a warm brick, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a downy feather, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a cold horseshoe, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a silk ribbon, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a rough rope, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a wet sponge, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a woolly mitten, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a polished conker, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a ridged shell, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a soft fleece, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a springy coil, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a mossy log, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a waxy candle, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a bristly brush, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a glass bead, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a leather strap, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
      - {name: a knobbly gourd, text: It is within easy reach., success: "You run a hand over it, and are satisfied."}
  - name: read
    verb: read
    about: reading whatever is written
    keepsake: a line from
    verbs: [read, peruse, skim]
    distractions:
      - {name: a folded letter, text: There are words on it., success: "You read it to the last word."}
      - {name: a torn poster, text: There are words on it., success: "You read it to the last word."}
      - {name: a slim pamphlet, text: There are words on it., success: "You read it to the last word."}
      - {name: an old almanac, text: There are words on it., success: "You read it to the last word."}
      - {name: a shopping list, text: There are words on it., success: "You read it to the last word."}
      - {name: a seaside postcard, text: There are words on it., success: "You read it to the last word."}
      - {name: a pocket diary, text: There are words on it., success: "You read it to the last word."}
      - {name: a seed catalogue, text: There are words on it., success: "You read it to the last word."}
      - {name: a short sonnet, text: There are words on it., success: "You read it to the last word."}
      - {name: a coach timetable, text: There are words on it., success: "You read it to the last word."}
      - {name: a crumpled receipt, text: There are words on it., success: "You read it to the last word."}
      - {name: a wedding invitation, text: There are words on it., success: "You read it to the last word."}
      - {name: a parish newsletter, text: There are words on it., success: "You read it to the last word."}
      - {name: a cheap novel, text: There are words on it., success: "You read it to the last word."}
      - {name: an urgent telegram, text: There are words on it., success: "You read it to the last word."}
      - {name: a luggage label, text: There are words on it., success: "You read it to the last word."}
      - {name: a school report, text: There are words on it., success: "You read it to the last word."}
      - {name: a theatre programme, text: There are words on it., success: "You read it to the last word."}
      - {name: a dusty ledger, text: There are words on it., success: "You read it to the last word."}
      - {name: a rolled scroll, text: There are words on it., success: "You read it to the last word."}
  - name: eat
    verb: eat
    about: eating what there is
    keepsake: a crumb of
    verbs: [eat, taste, nibble, devour]
    distractions:
      - {name: a ripe pear, text: It smells good., success: "You finish every last bit."}
      - {name: a currant bun, text: It smells good., success: "You finish every last bit."}
      - {name: a boiled egg, text: It smells good., success: "You finish every last bit."}
      - {name: a pork pie, text: It smells good., success: "You finish every last bit."}
      - {name: a ginger biscuit, text: It smells good., success: "You finish every last bit."}
      - {name: a crisp radish, text: It smells good., success: "You finish every last bit."}
      - {name: a jam tart, text: It smells good., success: "You finish every last bit."}
      - {name: a roast chestnut, text: It smells good., success: "You finish every last bit."}
      - {name: a baked potato, text: It smells good., success: "You finish every last bit."}
      - {name: a pickled onion, text: It smells good., success: "You finish every last bit."}
      - {name: a buttered crumpet, text: It smells good., success: "You finish every last bit."}
      - {name: a dried fig, text: It smells good., success: "You finish every last bit."}
      - {name: a cheese scone, text: It smells good., success: "You finish every last bit."}
      - {name: a sticky toffee, text: It smells good., success: "You finish every last bit."}
      - {name: a purple plum, text: It smells good., success: "You finish every last bit."}
      - {name: a hot dumpling, text: It smells good., success: "You finish every last bit."}
      - {name: a smoked kipper, text: It smells good., success: "You finish every last bit."}
      - {name: a thin pancake, text: It smells good., success: "You finish every last bit."}
      - {name: a salted pretzel, text: It smells good., success: "You finish every last bit."}
      - {name: a wild strawberry, text: It smells good., success: "You finish every last bit."}

combined:
  figures:
    - {name: gnome, text: It is knee-high.}
    - {name: goose, text: It is knee-high.}
    - {name: hedgehog, text: It is knee-high.}
    - {name: rabbit, text: It is knee-high.}
    - {name: piglet, text: It is knee-high.}
    - {name: owl, text: It is knee-high.}
    - {name: frog, text: It is knee-high.}
    - {name: lamb, text: It is knee-high.}
    - {name: squirrel, text: It is knee-high.}
    - {name: tortoise, text: It is knee-high.}
    - {name: duckling, text: It is knee-high.}
    - {name: pony, text: It is knee-high.}
  traits:
    look:
      - {adjective: gaudy, text: It catches the eye., success: "You look until you have seen all of it."}
      - {adjective: gleaming, text: It catches the eye., success: "You look until you have seen all of it."}
      - {adjective: colourful, text: It catches the eye., success: "You look until you have seen all of it."}
      - {adjective: speckled, text: It catches the eye., success: "You look until you have seen all of it."}
    talk:
      - {adjective: chatty, text: It has time to chat., success: "You trade a few words, and it moves on."}
      - {adjective: talkative, text: It has time to chat., success: "You trade a few words, and it moves on."}
      - {adjective: gossipy, text: It has time to chat., success: "You trade a few words, and it moves on."}
      - {adjective: friendly, text: It has time to chat., success: "You trade a few words, and it moves on."}
    touch:
      - {adjective: fuzzy, text: It is in easy reach., success: "You run a hand over it, and are satisfied."}
      - {adjective: velvety, text: It is in easy reach., success: "You run a hand over it, and are satisfied."}
      - {adjective: textured, text: It is in easy reach., success: "You run a hand over it, and are satisfied."}
      - {adjective: strokable, text: It is in easy reach., success: "You run a hand over it, and are satisfied."}
    read:
      - {adjective: wordy, text: It has words on it., success: "You read it all, down to the last word."}
      - {adjective: lettered, text: It has words on it., success: "You read it all, down to the last word."}
      - {adjective: inscribed, text: It has words on it., success: "You read it all, down to the last word."}
      - {adjective: labelled, text: It has words on it., success: "You read it all, down to the last word."}
    eat:
      - {adjective: sugary, text: It smells very good., success: "You finish it, down to the very last bit."}
      - {adjective: edible, text: It smells very good., success: "You finish it, down to the very last bit."}
      - {adjective: delicious, text: It smells very good., success: "You finish it, down to the very last bit."}
      - {adjective: chocolate, text: It smells very good., success: "You finish it, down to the very last bit."}

rooms:
  - id: green
    name: Green
    text: Paths cross on a patch of worn grass.
    exits: {north: belfry, east: smithy, south: lane, west: cottage}
    things:
      - id: warden
        name: the warden
        pronoun: she
        type: talk
        text: She keeps glancing up at the belfry.
        acts:
          - {sets: [asked], say: '"The bell has lost its clapper," says the warden. "Ask the gardener."'}
          - {repeat: true, say: The warden wonders what time it is.}
  - id: belfry
    name: Belfry
    text: A ladder climbs into the dark.
    exits: {south: green, out: green}
    things:
      - id: ringer
        name: the ringer
        pronoun: he
        type: talk
        text: He does not know what to do with his hands.
        acts:
          - {needs: [mended], takes: clapper, sets: [rung], say: The ringer hangs the clapper and pulls. Rooks fly up.}
          - {repeat: true, say: The ringer hums the one note that he knows.}
  - id: smithy
    name: Smithy
    text: The forge ticks as it cools.
    exits: {west: green, out: green}
    things:
      - id: smith
        name: the smith
        pronoun: she
        type: talk
        text: Her apron is more scorch than leather.
        acts:
          - {needs: [found], sets: [mended], say: The smith straightens the clapper with one blow.}
          - {repeat: true, say: The smith has views on the price of coal.}
  - id: cottage
    name: Cottage
    text: One room, swept very clean.
    exits: {east: green, south: garden, out: green}
    things:
      - id: quilt
        name: a patchwork quilt
        type: touch
        text: No two squares match.
        acts:
          - {repeat: true, say: The quilt is softer than it looks.}
  - id: garden
    name: Garden
    text: Bare beds wait for the spring.
    exits: {north: cottage, east: lane}
    things:
      - id: gardener
        name: the gardener
        pronoun: he
        type: talk
        text: He leans on a rake.
        acts:
          - {needs: [asked], sets: [told], say: '"I heard a splash," says the gardener. "Try the bucket at the pond."'}
          - {repeat: true, say: The gardener expects rain.}
  - id: lane
    name: Lane
    text: Two ruts run between hedges.
    exits: {north: green, east: pond, west: garden}
    things:
      - id: sign
        name: a wooden sign
        type: look
        text: It bears a picture and no words.
        acts:
          - {repeat: true, say: The sign shows a bell with a smiling face.}
  - id: pond
    name: Pond
    text: The water is still and brown.
    exits: {west: lane}
    things:
      - id: bucket
        name: a dented bucket
        type: touch
        text: It is full of pond.
        acts:
          - {needs: [told], gives: clapper, sets: [found], say: Your fingers close on something heavy.}
          - {repeat: true, say: The bucket is cold and slimy.}

items:
  - {id: clapper, name: an iron clapper, text: It belongs in a bell.}

quests:
  - id: bell
    title: Ring the Bell
    steps:
      - {goal: Talk to the warden on the Green., done: asked}
      - {goal: Talk to the gardener in the Garden., done: told}
      - {goal: Feel in the bucket at the Pond., done: found}
      - {goal: Take the clapper to the smith., done: mended}
      - {goal: Take the clapper to the ringer., done: rung}
    ending: Everybody now knows how late they are.

walkthrough: [talk to the warden, go west, go south, talk to the gardener, go east, go east, touch the bucket, go west,
  go north, go east, talk to the smith, go west, go north, talk to the ringer]
