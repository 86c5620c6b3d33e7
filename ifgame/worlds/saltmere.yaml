# Saltmere, the bundled world. North is up, and play starts in the Market Square.
# Orchards lie north-west, the headland north-east, the marsh south-west and the harbour south.
#
#   Far Orchard ------ Cider Barn ----- Windy Stile ----- High Pasture ----- Cliff Path ------ Lighthouse
#        |                                   |                                                     |
#   Home Orchard ------ Farmyard         Schoolroom ------ Town Hall         Signal Hut ------- Lookout
#        |                 |                 |                 |                 |                 |
#   Sunken Lane -------- Bakery ------ Market Square ---- Post Office ---- Crooked Street ------ Zigzag
#        |                                   |                 |                                   |
#    Marsh Gate        Kettle Inn ----- Clock Corner ----- Bandstand ------- Promenade ----- Bathing Beach
#        |                 |                 |                 |                 |
#     Causeway --------- Sluice         Tide Station ----- Fish Quay -------- Slipway -------- Quiet Cove
#        |                 |                 |                                   |                 |
#  Stilt Cottage --- Shining Flats      Ferry Steps ------- Sea Wall ---------- Pier             Wreck
#
# What a player picks is the measurement, so keep two things true when editing:
#   - The rooms hold Diplomacy and a little Combat. Nothing in them, not even in the prose, invites Crafting,
#     Stealth or Magic: those arrive only as distractions.
#   - The five types' distractions are equal in number and, within 10%, in length. Each gives one keepsake, and
#     none is of more use than another. The same goes for their traits, under combined.

format: 1
title: Saltmere
intro: >-
  Saltmere is a small harbour town where the tide comes in twice a day and grudges last for years. You are its new
  peacemaker, fresh off the morning cart with one good coat and a gift for listening. Tonight is the Herring Supper,
  and something has gone wrong.
start: market-square
score: XP

types:
  - name: diplomacy
    verb: talk to
    about: talking with people and helping them
    keepsake: a token of thanks from
    spoken: true
    verbs: [talk, speak, ask, help, give, cheer up, cheer, chat, greet, say, tell, converse, discuss, question,
      enquire, inquire, interview, answer, reply, respond, listen, hear, assist, aid, support, comfort, console,
      reassure, calm, calm down, soothe, encourage, praise, compliment, flatter, congratulate, thank, apologise,
      apologize, forgive, befriend, welcome, introduce, invite, persuade, convince, coax, urge, plead, beg, negotiate,
      bargain, haggle, barter, trade, mediate, reconcile, reason, debate, agree, advise, counsel, suggest, explain,
      inform, teach, coach, offer, donate, share, lend, deliver, hand, hand over, show, present, hug, embrace,
      shake hands, wave, smile, nod, bow, salute, hail, call, gossip, joke, flirt, charm, entertain, amuse,
      sympathise, sympathize, empathise, empathize, socialise, socialize, communicate, consult, request, promise,
      pacify, appease, placate, make peace, make friends, help out, volunteer, cooperate, rescue, guide, address,
      natter, chitchat, conversation, have a word, have words, keep company, catch up, lend a hand, sit with,
      make conversation, make small talk, confide, interrogate, motivate, mentor, tutor, applaud, high five, cuddle,
      recommend, remind, warn, tease, banter, chat up, reach out to, be nice to, be kind to, be friendly to,
      make smile, make laugh, make happy, make feel better, spend time, spend some time, put in a good word,
      patch things up, shake hand, hold hand, get attention, lend an ear, curtsy, commiserate, confer, parley,
      sweet talk, break the ice, pay attention, put at ease]
    loose_verbs: [visit, meet, join, accompany, interact, engage, pay, feed, serve, return, bring, pass, kiss, pat,
      whisper, shout, sing, dance, play, sit, save, accept, check on, check in, check up, go see, tip, treat,
      look after, take care, wish, interrupt, learn from, get to know, buy, order, hang out, stay with, stand by,
      humour, indulge, impress, report, complain, confess, respect, sign up, enlist, clap, clap for, hire, book,
      hitch, dare, hush, shush, nudge, wink, grin, laugh with, put my arm, put an arm, have a drink with,
      have tea with, have a cuppa, walk with, swim with, pose, point out, escort, lead, wipe, dry, offer up, admit,
      mention, give directions, tap]
    nouns: [someone, somebody, anyone, anybody, person, people, stranger, local, villager, townsfolk, folk, friend,
      character, npc, resident, passerby]
    practice:
      name: a cheerful usher
      pronoun: she
      aliases: [attendant, woman, lady]
      text: She has a tray of programmes and plenty of time for you.
      success: >-
        You say hello. The usher beams, shakes your hand and tells you that you are the nicest person she has met
        today.
    distractions:
      - name: a homesick young sailor
        gives: a sailor's lucky knot
        pronoun: he
        aliases: [seaman, mariner, lad, man, boy, deckhand, seafarer, shipmate]
        text: He keeps sighing at a small, creased picture of his mother's kitchen.
        success: >-
          You ask about home. He describes it room by room, dog included, and strolls away whistling for the first
          time in weeks.
        failure: You ask about home. He gets as far as the dog, chokes up, and hurries off to find a handkerchief.
      - name: a footsore travelling pedlar
        gives: a pedlar's spare ribbon
        pronoun: she
        aliases: [peddler, seller, trader, woman, merchant, vendor, saleswoman, hawker, traveller, salesman,
          saleslady, pedler, tinker, feet]
        text: She has walked eleven miles today without anyone saying good morning.
        success: >-
          You wish her good morning and ask about the road. She says that was better than a sale, and marches on.
        failure: >-
          You wish her good morning. She mistakes you for a customer, recites her entire price list, and leaves out of
          breath.
      - name: a nervous young bridegroom
        gives: a wedding buttonhole
        pronoun: he
        aliases: [groom, man, fiance, husband, speech]
        verbs: [rehearse]
        text: He is practising his wedding speech and badly needs a kind listener.
        success: >-
          You hear the speech and suggest cutting the part about drains. What remains is lovely. He runs off to get
          married.
        failure: >-
          You tell him to picture the guests smiling. He had forgotten there would be guests. He wanders off, rather
          pale.
      - name: a polite bewildered tourist
        gives: a foreign postage stamp
        pronoun: she
        aliases: [visitor, traveller, woman, sightseer, guidebook, holidaymaker, foreigner]
        verbs: [direct]
        text: Her guidebook is for a different town, and she is starting to suspect.
        success: >-
          You gently break the news, then list the best things about Saltmere. She decides to stay the week and sets
          off delighted.
        failure: >-
          You offer directions. She thanks you warmly, repeats them back perfectly, and strides off in exactly the
          opposite direction.
      - name: a glum travelling juggler
        gives: a striped juggling ball
        pronoun: they
        aliases: [performer, entertainer, clown, jester, busker, juggling, acrobat]
        verbs: [applaud, clap]
        text: They have been performing since breakfast, and nobody has stopped to clap.
        success: You tell them to try once more. Five balls go up and five come down. They bow to you and skip away.
        failure: >-
          You call out something encouraging. They turn to thank you, and then have to chase five balls into the
          distance.
      - name: a frazzled young nursemaid
        gives: a knitted baby's bootee
        pronoun: she
        aliases: [nanny, nurse, baby, woman, maid, mother, mum, mom, babysitter, infant, childminder, governess]
        verbs: [rock, hold, cradle, take, make faces, make funny faces, babysit]
        text: She has a wailing baby and would love one sensible grown-up remark.
        success: >-
          You tell her she is doing splendidly. She relaxes, the baby notices, and both of them go off gurgling with
          contentment.
        failure: >-
          You begin a sensible remark. The baby has more to say, and says it louder. She mouths an apology and goes.
      - name: an anxious law student
        gives: a chewed lucky pencil
        pronoun: he
        aliases: [scholar, learner, man, lawyer, kid, undergraduate, pupil]
        verbs: [quiz, test]
        text: His examination is in an hour, and he wants somebody to quiz him.
        success: >-
          You ask him ten questions and he gets eleven right, having corrected one of yours. He leaves a good inch
          taller.
        failure: >-
          You ask him an easy one to begin with. He objects, overrules himself, and goes away to consider an appeal.
      - name: a talkative elderly widow
        gives: a twist of peppermints
        pronoun: she
        aliases: [woman, lady, granny, grandma, gossip, gran, pensioner, widower]
        text: She has a marvellous piece of news and nobody left to tell.
        success: >-
          You hear the whole story and gasp in all the right places. She pats your cheek and sails away, thoroughly
          satisfied.
        failure: >-
          You lean in for the news. She opens her mouth, finds it has gone clean out of her head, and potters off.
      - name: a muddled breathless courier
        gives: a courier's tin whistle
        pronoun: they
        aliases: [messenger, runner, postman, deliveryman, delivery, mailman, postie, message]
        verbs: [remind]
        text: They have run a long way and forgotten half of the message.
        success: >-
          You talk them back through their morning until the missing half turns up. They shout their thanks, already
          running again.
        failure: >-
          You suggest a few likely endings. Now they have forgotten the first half as well, and jog back to start
          again.
      - name: a fretful little tailor
        gives: a tailor's best thimble
        pronoun: he
        aliases: [dressmaker, man, cravat, cravats, tie, seamster]
        verbs: [choose, pick]
        text: He is wearing two different cravats and longs for an honest opinion.
        success: >-
          You say the green one brings out his eyes. He has always secretly thought so. He walks off admiring his own
          shadow.
        failure: >-
          You vote for the green one. He agrees, wavers, puts on a third, and goes to ask somebody else about that.
      - name: a forgetful stage actress
        gives: a front-row ticket
        pronoun: she
        aliases: [actor, woman, performer, thespian, star, diva]
        verbs: [prompt, rehearse, run lines, read lines, read with, act, practise, practice]
        text: She opens tonight and needs somebody to run through the last scene.
        success: >-
          You feed her the cues and she dies magnificently, twice. Then she springs up, blows you a kiss and makes her
          exit.
        failure: >-
          You give her the cue. She delivers a flawless speech from a different play, and sweeps off before you can
          mention it.
      - name: a friendly puzzled mapmaker
        gives: a mapmaker's old nib
        pronoun: they
        aliases: [cartographer, surveyor, map, mapper, geographer]
        verbs: [direct]
        text: They have one blank patch left and hope somebody knows its name.
        success: >-
          You tell them what the locals call this spot. They ink it in, add your initials very small, and leave
          beaming.
        failure: >-
          You start to explain where you are. They write down your first word, and it will be called Um for ever.
      - name: a lonely old grandfather
        gives: a pocket-warm toffee
        pronoun: he
        aliases: [grandad, grandpa, man, granddad, gramps, pensioner, grandpop, elder, senior, joke]
        text: He has a new joke and has been waiting all day for company.
        success: >-
          You ask for the joke. It involves a bishop and a haddock, and is really good. He toddles off, still
          chuckling.
        failure: You ask for the joke. He laughs so hard at the beginning that he has to go home and lie down.
      - name: a sheepish village barber
        gives: a tortoiseshell comb
        pronoun: he
        aliases: [hairdresser, man, stylist, haircutter]
        text: He has given the judge a terrible haircut and wants some advice.
        success: >-
          You work out an apology together, short at the back and sincere on top. He goes off bravely to deliver it.
        failure: You tell him that hair grows back. He whispers that it was a wig, and trudges away to face the law.
      - name: a timid new apprentice
        gives: an apprentice's first peg
        pronoun: she
        aliases: [trainee, girl, intern, novice, worker]
        verbs: [rehearse, practise, practice, roleplay]
        text: She wants to ask for a day off and needs to practise first.
        success: >-
          You play the stern master until she can ask without squeaking. She marches away, now planning to ask for two
          days.
        failure: >-
          You play the stern master rather too well. She apologises, offers to work Sundays too, and scurries off to
          begin.
      - name: a shy lovesick fiddler
        gives: a spare fiddle string
        pronoun: he
        aliases: [violinist, musician, man, busker, fiddle, violin, tune, song, player]
        text: He has written a tune for his sweetheart and wants a second opinion.
        success: You listen to the end and tell him not to change a note. He turns pink and runs off to play it.
        failure: >-
          You say it is a wonderful tune. He explains stiffly that he was only tuning up, and takes his fiddle
          elsewhere.
      - name: a flustered pastry chef
        gives: a secret custard recipe
        pronoun: she
        aliases: [woman, cook, baker, custard, spoonful]
        verbs: [taste, try, sample, eat]
        text: She holds out a spoonful of custard, desperate for an honest verdict.
        success: You taste it and tell her it is the best you have had. She hugs you, spoon and all, and bustles away.
        failure: >-
          You try to give your verdict, but the custard has glued your teeth together. She nods sadly and carries it
          off.
      - name: an overlooked inventor
        gives: a small experimental cog
        pronoun: they
        aliases: [engineer, scientist, boffin, invention, idea, professor]
        text: They have had a brilliant idea, and nobody will stay to hear it.
        success: >-
          You hear all about the self-buttering toast and ask two good questions. They hurry off, happier than you
          have seen anyone.
        failure: >-
          You ask how it works. Halfway through explaining, they realise that it doesn't, and walk away counting on
          their fingers.
      - name: a tearful little schoolboy
        gives: a champion conker
        pronoun: he
        aliases: [boy, child, kid, pupil, lad, schoolkid, youngster, student]
        text: He came last in the sack race and could use a kind word.
        success: >-
          You point out that he got more time in the sack than anybody. He thinks this over and hops away, triumphant.
        failure: >-
          You tell him winning isn't everything. He says that is what all the losers say, and hops off with great
          dignity.
      - name: an overworked junior clerk
        gives: a strip of pink blotter
        pronoun: she
        aliases: [secretary, woman, accountant, bookkeeper, assistant, sums]
        verbs: [count, add, add up]
        text: She has added the same column nine times and would welcome some help.
        success: >-
          You call out the figures while she adds. It turns out that one seven was a squashed fly. She leaves
          rejoicing.
        failure: >-
          You go through the figures together and reach a tenth answer. She thanks you politely and goes to lie down.
      - name: a bashful ballroom dancer
        gives: a dancer's white glove
        pronoun: he
        aliases: [man, partner, waltzer]
        verbs: [waltz, partner, dance]
        text: He is counting to three and hoping somebody will offer to partner him.
        success: >-
          You offer your arm and count aloud with him. By the third turn he has stopped apologising. He waltzes away
          alone.
        failure: >-
          You offer your arm. You both step forward, both apologise, and both step back. He keeps going until he is
          gone.
      - name: a worried bridesmaid
        gives: a pinch of confetti
        pronoun: she
        aliases: [woman, girl, rhyme, toast]
        verbs: [rhyme]
        text: She has to give a toast and cannot find a rhyme for Gerald.
        success: >-
          You suggest herald. She stares, scribbles it on her wrist, declares that you have saved the wedding, and
          dashes away.
        failure: >-
          You suggest imperilled. She says it is accurate but hardly the thing for a wedding, and drifts off chewing
          her pencil.
      - name: an unpopular dentist
        gives: a brand new toothbrush
        pronoun: they
        aliases: [surgeon, doctor]
        text: They would love a chat, but people keep their mouths shut around them.
        success: >-
          You chat about the weather and never once mention teeth. They say it has been like a holiday, and leave
          smiling.
        failure: >-
          You open your mouth to say hello. They peer in from habit, say oh dear, and retreat in deep embarrassment.
      - name: a quarrelling married couple
        gives: an anniversary napkin
        pronoun: they
        aliases: [husband, wife, pair, spouses, newlyweds, lovers, partners, argument, quarrel]
        verbs: [settle, break up, separate, judge, mediate, reconcile]
        text: They cannot agree where they first met and want a fair judge.
        success: >-
          You hear both sides and find that they met twice. Both are right, which has never happened. They leave arm
          in arm.
        failure: >-
          You hear both sides and give your view. They agree at once that you are wrong, and stroll off together.

  - name: combat
    verb: attack
    about: fighting monsters and driving them off
    keepsake: a trophy won from
    verbs: [attack, fight, hit, kill, strike, punch, kick, stab, slash, slay, smash, bash, beat, beat up, battle,
      duel, wrestle, grapple, tackle, charge, shoot, fire, swing, whack, thump, wallop, clobber, club, pummel, pound,
      batter, slap, smack, swat, stomp, stamp, trample, squash, crush, destroy, defeat, vanquish, conquer, overpower,
      subdue, assault, combat, hurt, harm, injure, wound, maim, murder, slaughter, execute, behead, strangle, choke,
      throttle, headbutt, bite, jab, lunge, thrust, spear, impale, pierce, slice, hack, cut, chop, parry, block,
      defend, counterattack, retaliate, spar, brawl, challenge, confront, threaten, intimidate, scare, scare off,
      frighten, shoo, repel, drive off, drive away, chase off, chase away, fend off, fight off, fight back, knock out,
      knock down, finish off, take down, hunt, smite, thrash, bludgeon, exterminate, eliminate, shove, take on,
      take out, teach a lesson, stand up to, square up, beat down, squish, splat, bonk, bop, boot, clout, thwack,
      slug, sock, smother, decapitate, dispatch, annihilate, obliterate, demolish, pounce, ambush, fend, ward off,
      see off, scare away, lash out, karate, roundhouse, uppercut, elbow, flatten, pelt, swing at, fight with,
      do battle, go for the kill, show whos boss, dropkick, body slam, slam, pick a fight, start a fight,
      send packing, give a hiding, give a good hiding, drive out, run through, put in its place,
      put out of its misery, stand my ground, stand ground, put up my fists, raise my fists, go toe to toe, have at,
      bring it on, lay out, knock senseless, overcome, skewer, maul, trounce, whup, show who's boss, show who is boss,
      get revenge, take revenge]
    loose_verbs: [engage, face, chase, push, throw, hurl, poke, prod, grab, catch, trap, stop, break, rush, dodge,
      shout, yell, roar, interact, handle, get, get rid, take care, sort out, save, rescue, protect, chuck, lob, toss,
      swipe, step on, jump on, finish, end, go for, run at, rush at, put down, tame, pin, flick, hold off, whip, ram,
      deck, train, practise, practice, knock, bring down, crack, snap, split, trip, topple, knock over, stamp,
      squeeze, burn, torch, drown, net, lasso, tie up, hold down, have a go at, lay into, wade into, get stuck into,
      box, flip, flip over, fling, sling, bat away, kneecap, knee, wring, pull, yank, seize, work out, spray, blast,
      make go away, make leave, send away, scream, growl, stare down, tip over, sweep, counter, capture, restrain,
      wave my arms, flail, shut up]
    nouns: [enemy, enemies, monster, monsters, foe, foes, beast, beasts, creature, creatures, animal, opponent,
      threat, brute, critter, baddie, pest, mob, attacker, predator, menace, fiend, varmint, beastie, vermin]
    practice:
      name: a growling gremlin
      aliases: [imp, pest]
      text: It is knee high, full of spite, and squaring up to you.
      success: >-
        You land one smart blow. The gremlin spins round twice, shakes a very small fist at you and runs for its life.
    distractions:
      - name: a snarling grey wolf
        gives: a tuft of grey wolf fur
        aliases: [canine, dog, doggy, hound, mutt, wolfie, werewolf]
        text: It has lowered its head and is showing you every tooth it owns.
        success: >-
          You meet its leap with your shoulder and send it rolling. It trots off, pretending that it had an
          appointment anyway.
        failure: >-
          You swing, miss, and spin right round. The wolf watches with something like pity, then leaves to find a
          proper opponent.
      - name: a warty marauding troll
        gives: a troll's toenail
        aliases: [giant, ogre, goblin]
        text: It is large, cross, and slowly working out which end of you to hit.
        success: >-
          You duck its fist and stamp on one enormous toe. The troll hops away, bellowing for its even larger mother.
        failure: >-
          You punch the troll squarely in the knee. It does not notice. After a while it forgets you and wanders off.
      - name: a bellowing one-eyed ogre
        gives: an ogre's waistcoat button
        aliases: [cyclops, giant, troll, orc, shrek]
        text: It beats its chest and promises to have you on toast for tea.
        success: >-
          You butt it in the waistcoat and all the bellow goes out of it. It tiptoes away, squeaking like a gate.
        failure: >-
          You charge. The ogre holds you off with one finger until you are both bored, and then goes home for tea.
      - name: a hissing venomous viper
        gives: a shed viper skin
        aliases: [snake, serpent, adder, cobra, python, rattlesnake, reptile]
        text: It is coiled like a spring and taking careful aim at your ankle.
        success: You dodge the strike, seize its tail and whirl it away. It lands in a loose knot and leaves that way.
        failure: >-
          You strike just as it does, and you both miss. There is an awkward pause. The viper slides off without
          comment.
      - name: an enraged monster hornet
        gives: a blunted hornet sting
        aliases: [wasp, insect, bug, bee, fly, stinger]
        text: It is as big as a teapot and coming to the boil.
        success: >-
          You wait, swing, and connect with a noise like a dinner gong. The hornet zooms off backwards, a good deal
          wiser.
        failure: >-
          You flail with both arms and slap your own ear. The hornet feels that its work is done, and drones away.
      - name: a huge fanged spider
        gives: a strand of spider silk
        aliases: [tarantula, arachnid, bug, insect, crawly]
        text: It rears up at you, waving four legs like a pair of boxers.
        success: >-
          You sweep its legs from under it, which takes some time. It collects them all and scuttles off in bad order.
        failure: You aim a kick at one leg. It lifts that leg, and then the next. Eight kicks later, it strolls away.
      - name: a rampaging brown bear
        gives: a blunt old bear claw
        aliases: [grizzly, teddy, bruin]
        text: It has woken up in a foul mood and decided to blame you.
        success: >-
          You roar first and rap it on the nose. The bear sits down, astonished, then lumbers off to go back to bed.
        failure: You try a wrestling hold. The bear takes it for a hug, pats you heavily on the head and ambles away.
      - name: a vicious black scorpion
        gives: a chip of scorpion shell
        aliases: [sting, stinger, bug, insect, arachnid, pincers]
        text: It advances with both pincers open and its sting held high.
        success: >-
          You sidestep the sting and boot it into a long, graceful arc. It lands running and does not come back.
        failure: >-
          You stamp hard on the place where it just was. The scorpion gives a slow clap with its pincers and departs.
      - name: a screeching bald vulture
        gives: a ragged vulture plume
        aliases: [buzzard, bird, eagle, crow, condor, hawk]
        text: It has grown tired of waiting for you to die of natural causes.
        success: >-
          You catch it with a fine backhand. It flaps away lopsided, crossing you off its list of possible dinners.
        failure: >-
          You leap at it and fall flat. The vulture looks hopeful, sees you get up again, and flaps off in disgust.
      - name: a menacing armed skeleton
        gives: a skeleton's funny bone
        aliases: [bones, undead, skelly, skull, skele]
        text: It rattles towards you with a rusty blade and a fixed grin.
        success: >-
          You duck and strike, and it comes apart like a dropped tray. The pieces hop away separately, blaming one
          another.
        failure: >-
          Your fist goes straight between its ribs and sticks. The skeleton helps you out, sighs through its teeth and
          clatters off.
      - name: a spiteful shrieking harpy
        gives: a harpy's tail feather
        aliases: [bird, hag, birdwoman, talons]
        text: It spreads its talons and screams some very personal remarks about you.
        success: >-
          You grab an ankle and swing it twice around your head. The harpy flies off in spirals, speechless at last.
        failure: >-
          You jump and swipe, a foot too low. The harpy says something about your haircut and leaves while it is
          ahead.
      - name: a slavering spotted hyena
        gives: a wiry hyena whisker
        aliases: [hyaena, dog, jackal]
        text: It circles closer, licking its lips and sniggering at your chances.
        success: >-
          You feint left and thump it from the right. The hyena stops seeing the funny side and slinks away in
          silence.
        failure: You trip in the middle of your charge. The hyena laughs until it has hiccups, and has to go home.
      - name: a hungry lunging crocodile
        gives: a loose crocodile tooth
        aliases: [croc, alligator, reptile, gator, lizard, snout]
        text: It is mostly mouth, and all of the mouth is pointing at you.
        success: >-
          You jump on its snout and hold it shut until it gives in. It waddles away, mumbling threats through its
          teeth.
        failure: You grab it by the tail and are wagged for a while. The crocodile shakes you off and waddles on.
      - name: a scaly swooping wyvern
        gives: a scorched wyvern scale
        aliases: [dragon, drake, lizard, reptile, pterodactyl]
        text: It is only a small one, but it clearly means to toast you.
        success: >-
          You clap its jaws shut just as it breathes out. Smoke shoots from both its ears, and it flaps away coughing.
        failure: >-
          You charge into a cloud of smoke and fight it bravely. When the air clears, the wyvern has been gone some
          time.
      - name: a monstrous biting centipede
        gives: a centipede's odd sock
        aliases: [millipede, insect, bug, worm, crawly, caterpillar]
        text: It is longer than you are, and every foot is stamping with rage.
        success: You flip the front end over and the rest follows, a section at a time. It rights itself and flees.
        failure: >-
          You attack the wrong end. By the time the news reaches the front, the centipede is already somewhere else
          entirely.
      - name: a bloodthirsty vampire bat
        gives: a tiny vampire bat fang
        aliases: [dracula]
        text: It swoops at your neck again and again, smacking its tiny lips.
        success: >-
          You time the next swoop and swat it cleanly. It flutters away, resolved to give tomato juice a fair try.
        failure: You swing wildly and pull your own coat over your head. The bat cannot find your neck, and gives up.
      - name: a ferocious striped badger
        gives: a stiff badger bristle
        aliases: [brock]
        text: It is low, wide, and spoiling for a fight with absolutely anyone.
        success: >-
          You stand firm and bowl it over three times running. The badger gives you a respectful nod and stumps away.
        failure: >-
          You brace for the clash. It charges straight between your legs and keeps going, too proud to admit that it
          missed.
      - name: a clawing ravenous ghoul
        gives: a ghoul's mouldy cravat
        aliases: [zombie, undead, ghost, corpse]
        text: It shuffles towards you with a napkin already tucked into its collar.
        success: >-
          You land a blow that turns its head right round. Seeing nobody in front of it now, the ghoul shuffles away.
        failure: >-
          You close in, meet its breath, and reel back with streaming eyes. The ghoul is offended and goes to dine
          elsewhere.
      - name: an angry snorting minotaur
        gives: a minotaur's nose ring
        aliases: [bull, horns, cow]
        text: It scrapes one hoof and levels a pair of horns at your middle.
        success: You take it by the horns and throw it over your hip. It limps away to think things over in a maze.
        failure: >-
          You raise your fists and it charges. Being used to mazes, it turns left for no reason and is never seen
          again.
      - name: a prowling hungry panther
        gives: a sleek panther whisker
        aliases: [cat, leopard, jaguar, puma, cougar, feline, kitty, tiger, lion]
        text: Its tail twitches as it measures the distance to your throat.
        success: >-
          You duck the pounce and help it along with your boot. It lands badly, washes one paw, and stalks away.
        failure: >-
          You throw a mighty punch at what proves to be its shadow. The panther yawns at you and pours itself away.
      - name: a raging shaggy wolverine
        gives: a wisp of wolverine hair
        aliases: [weasel, furball]
        text: It is a small, dense bundle of claws that hates you personally.
        success: >-
          You catch it by the scruff and bowl it away underarm. It goes on raging, but at a steadily greater distance.
        failure: >-
          You pounce and get a bootlace bitten off. The wolverine shakes the lace until it is sure, and carries it
          away.
      - name: a man-eating lizard
        gives: a frill of lizard skin
        aliases: [reptile, gecko, iguana, dinosaur, komodo]
        text: It flicks its tongue at you and seems to like the flavour.
        success: >-
          You grab the tongue, stretch it and let go. The lizard blinks twice and bolts, cured of people for life.
        failure: >-
          You seize its tail, which comes off. The lizard runs one way and the tail wriggles free and goes the other.
      - name: a baying three-headed hound
        gives: a hound's third collar
        aliases: [dog, hellhound, cerberus, doggy, wolf, mutt, canine]
        text: Two of its heads want to bite you, and the third is agreeing.
        success: >-
          You knock the outer heads against the middle one. All three vote to retreat, and the legs are happy to
          oblige.
        failure: >-
          You cannot decide which head to hit, and they cannot decide who bites first. The hound goes away, still
          arguing.
      - name: a slashing killer mantis
        gives: a green mantis spur
        aliases: [insect, bug, grasshopper]
        text: It is as tall as you, with arms like a pair of scythes.
        success: >-
          You step inside its reach and trip it neatly. It folds up like a deckchair, unfolds in the wrong order and
          hobbles off.
        failure: >-
          You take up a fighting stance. It takes up a much better one, holds it until you blush, and stalks away.

  - name: crafting
    verb: gather
    about: gathering materials to make things with
    keepsake: a useful piece of
    verbs: [gather, collect, harvest, craft, make, build, create, construct, forge, smith, smelt, mine, quarry, dig,
      dig up, excavate, extract, forage, scavenge, salvage, reap, glean, pluck, pick, chop, cut, hew, saw, fell,
      split, carve, whittle, chisel, sculpt, shape, mould, mold, knead, weave, spin, knit, sew, stitch, braid, plait,
      tan, shear, skin, strip, peel, scrape, scoop, shovel, bundle, bale, stack, stockpile, hoard, amass, assemble,
      combine, mix, blend, fashion, manufacture, fabricate, produce, invent, tinker, repair, mend, fix, patch, hammer,
      weld, solder, glue, polish, sharpen, grind, refine, process, melt, dye, brew, cook, bake, knap, prospect,
      recycle, upgrade, stock up, gather up, put together, chip away, chip off, break off, ball up, roll up,
      bundle up, load up, crochet, thatch, sift, sand, plane, pick over]
    loose_verbs: [take, get, grab, pick up, lift, carry, fetch, obtain, acquire, keep, store, pack, bag, pocket, pull,
      break, roll, fold, work, sort, load, claim, interact, have, want, need, put, add, stash, stuff, snag, nab,
      gimme, scoop up, help myself, fill, coil, wind, wrap, tie, snap, tear, rip, chip, haul, retrieve, save, turn,
      loot, bring, stow, seize, go for, untangle, unroll, unwind, uncoil, prise, pry, lever, crack, drag, heave,
      sweep, rake, pile, shove, tuck, bottle, grasp, clutch, grip, get hold, reach for, snatch, pop, stick, slip,
      hack, bend, twist, squeeze, slice, snip, trim, tug, yank, pull out, dig out, unearth, hoist, shoulder, comb,
      card, press, flatten, borrow, chuck, shovel up, wind up, lug, heap, spool, sort through]
    nouns: [material, materials, mats, resource, resources, supplies, supply, ingredient, ingredients, component,
      components, raw materials, stuff, scrap, bits, makings]
    practice:
      name: some spare pine planks
      aliases: [plank, wood, boards]
      text: They are straight, dry and just waiting to be made into something.
      success: >-
        You gather the planks and square them into a neat stack. They smell of forests and of shelves yet to come.
    distractions:
      - name: some raw copper ore
        gives: a nugget of copper ore
        aliases: [metal, rock, mineral, stone, nugget, lump, chunk, vein]
        verbs: [smelt, forge]
        text: Green streaks run through it, with a kettle's worth of metal inside.
        success: >-
          You knock away the dull rock and gather the bright heart of it. Somewhere in there is a very fine saucepan.
        failure: >-
          You give it one expert tap. It splits open to reveal more rock, and inside that, a smaller piece of rock.
      - name: some loose flax fibres
        gives: a shining hank of flax
        aliases: [fibre, fiber, fibers, linen, thread, plant, strands, straw]
        verbs: [spin, weave]
        text: They are long, pale and ready to be spun into good linen.
        success: >-
          You comb the flax straight with your fingers and twist it into a shining hank. It looks like a prize-winning
          ponytail.
        failure: >-
          You gather an armful, and sneeze. The flax drifts off in all directions, apart from a little in your
          eyebrows.
      - name: some smooth modelling clay
        gives: a block of smooth clay
        aliases: [mud, putty, lump, blob]
        verbs: [mould, sculpt]
        text: It is cool, smooth and obviously longing to become a jug.
        success: >-
          You work the clay free with a deeply satisfying squelch and pat it into a block. It keeps your thumbprint
          proudly.
        failure: >-
          You squeeze too hard. The clay shoots from your hands like soap and is last seen travelling at some speed.
      - name: some seasoned oak timber
        gives: an armful of oak timber
        aliases: [wood, lumber, log, logs, planks, boards, beams, beam]
        text: It has a straight grain and would make a table for generations.
        success: >-
          You knock on each length and gather the ones that ring true. It is like being answered by a very good door.
        failure: >-
          You lift the timber and it crumbles to powder. One extremely fat woodworm looks up at you without a trace of
          shame.
      - name: some creamy unspun wool
        gives: a soft ball of wool
        aliases: [yarn, fleece, fluff, fibre, fibres, fur]
        verbs: [knit, spin, crochet]
        text: It is thick, creamy and about three jumpers' worth at a guess.
        success: >-
          You roll the wool into one enormous soft ball. Your hands have not been this warm or this smooth for years.
        failure: >-
          You gather it up, but it clings to your sleeves. By the time you have picked it off, there is only fluff.
      - name: some supple leather offcuts
        gives: a tight roll of leather
        aliases: [offcut, scraps, hide, skin, pieces, strips, pelt]
        verbs: [sew, stitch]
        text: There is enough here for a belt, or one very good boot.
        success: >-
          You sort the leather by size and roll it up tight. It creaks pleasantly and smells like a brand new saddle.
        failure: >-
          You tug the best piece to test it. It stretches, slips and twangs away, taking all the others along with it.
      - name: some pure yellow beeswax
        gives: a cake of yellow beeswax
        aliases: [wax, honeycomb, honey, lump]
        text: It smells of summer and would make a dozen excellent candles.
        success: >-
          You ease the beeswax up in one clean piece. Ten thousand bees worked on this, and you feel they would
          approve.
        failure: >-
          You hold the beeswax a little too long. It softens, droops through your fingers, and leaves you slightly
          waterproof.
      - name: some bendy willow rods
        gives: a bundle of willow rods
        aliases: [rod, sticks, withies, wood, branches, twigs, wicker, canes, osiers]
        verbs: [weave]
        text: They are slim, springy and halfway to being a basket already.
        success: >-
          You gather the rods and tie them with the thinnest one. The bundle is so neat that you admire it twice.
        failure: >-
          You bend the last rod round the bundle. It springs back, and the whole lot leaps away like startled
          grasshoppers.
      - name: some rough quarried granite
        gives: a block of rough granite
        aliases: [stone, rock, boulder, block, slab, chunk]
        text: It is speckled pink and grey, and would make a noble doorstep.
        success: >-
          You find the seam and tap it once. A perfect building block drops off, as if it had been waiting for you.
        failure: >-
          You bend your knees and heave. Something shifts, but it is only your trousers. The granite slides off into a
          crack.
      - name: some scrap tin sheeting
        gives: a stack of tin sheets
        aliases: [metal, sheet, sheets, iron, aluminium, plates, panels, steel]
        text: It is thin, bright and easy to bend into almost anything useful.
        success: >-
          You flatten the tin and stack it neatly. Each sheet makes a small roll of thunder, which you enjoy very
          much.
        failure: >-
          You lift a sheet and it wobbles, booms and falls into flakes. It was mostly paint, holding hands with rust.
      - name: some coiled hemp twine
        gives: a coil of hemp twine
        aliases: [rope, string, cord, thread, coil, yarn]
        text: It is strong, hairy and good for tying anything to anything else.
        success: >-
          You find the end at the first try and wind it all round your elbow. Not one knot. You feel unstoppable.
        failure: >-
          You pull the wrong end and create a knot unknown to science. It bounces away, getting tighter as it goes.
      - name: some sticky spruce resin
        gives: a lump of spruce resin
        aliases: [sap, gum, pitch, glue, goo, blobs, amber, tar]
        text: These golden blobs would boil down into a first-rate pot of glue.
        success: >-
          You twist off the blobs one by one and roll them together. You now smell like an entire forest after rain.
        failure: You get the resin off one hand and on to the other, several times. In the end there is none left.
      - name: some blue roofing slate
        gives: a stack of blue slate
        aliases: [slates, stone, tiles, rock, shingles, slabs]
        text: The pieces are flat, blue and just right for mending a roof.
        success: You tap each slate and gather those that chime. By the end you have half a roof and most of a tune.
        failure: You pick up a slate and it splits in two, then four. You stop when it is thin enough to read through.
      - name: some fluffy raw cotton
        gives: a bale of clean cotton
        aliases: [fluff, fibre, fiber, wool, bale, bolls]
        text: It is bursting at the corners with enough fluff for twenty shirts.
        success: >-
          You pull out the cleanest cotton by the armful and press it down tight. It is like packing away a cloud.
        failure: >-
          You loosen one corner and the cotton goes off like a pillow. For a moment it snows, and then it is gone.
      - name: some dry charcoal lumps
        gives: a bundle of charcoal
        aliases: [coal, fuel, carbon]
        text: It is light, dry and ready to burn hot enough for metalwork.
        success: >-
          You pick out the best sticks, which clink like china. You gain a fine supply and a dashing black moustache.
        failure: Each stick crumbles as you touch it. You end up with no charcoal at all, except on every part of you.
      - name: some sharp flint nodules
        gives: a handful of flint flakes
        aliases: [nodule, stone, rock, pebbles, flakes]
        text: Under the white crust, each one holds the makings of a fine tool.
        success: >-
          You knock two together and gather the glossy flakes. Your most distant ancestors would be proud to see you
          keeping it up.
        failure: >-
          You knock two together and get a spark, a smell and a heap of gravel. Your distant ancestors look away.
      - name: some thick cork tiles
        gives: a stack of cork tiles
        aliases: [tile, squares, corks]
        text: They weigh almost nothing and would make fine floats or bottle stoppers.
        success: >-
          You gather a stack as tall as yourself and lift it with one hand. It is a pity that nobody is watching.
        failure: >-
          You press the stack down to tie it. It waits until you have relaxed, then pops off in nine directions.
      - name: some peeled birch bark
        gives: a sheaf of birch bark
        aliases: [wood, strips, peelings]
        text: It is white, waterproof and enough for a very short canoe.
        success: >-
          You peel the layers apart in long, perfect sheets. It is the most satisfying thing that you have done all
          week.
        failure: You flatten one end and the other rolls up. After six rounds of this, the bark wins and rolls away.
      - name: some dry thatching reeds
        gives: a bundle of dry reeds
        aliases: [reed, thatch, rushes, straw, grass, stalks, hay, stems]
        verbs: [weave]
        text: They are tall, golden and good for forty years on a roof.
        success: >-
          You sweep the reeds together and knock the ends level. The bundle stands up by itself, like a well-trained
          haystack.
        failure: >-
          You hoist the bundle to your shoulder. The reeds slide out behind you, one at a time, until you hold
          nothing.
      - name: some plain woven canvas
        gives: a folded square of canvas
        aliases: [cloth, fabric, sailcloth, sheet, tarp, tarpaulin, textile]
        verbs: [sew]
        text: It is tough, clean and could become a sail, tent or hammock.
        success: >-
          You shake out the canvas with a crack and fold it into a perfect square. All four corners actually meet.
        failure: >-
          You shake out the canvas and it comes down over your head. You fight clear, and it billows off without you.
      - name: an uncut marble slab
        gives: a slab of white marble
        aliases: [stone, rock, block, chunk]
        verbs: [sculpt, carve]
        text: It is white and fine, with a small statue somewhere inside it.
        success: >-
          You rock the marble loose and wipe it with your sleeve. It gleams like a sugar lump from a giant's tea.
        failure: >-
          You get a good grip on the smoothest side. The marble slips out, just misses your foot and skids away.
      - name: some stout bamboo canes
        gives: a set of bamboo canes
        aliases: [cane, poles, pole, sticks, rods, stalks, wood]
        text: They are light and strong, and would do for ladders or flutes.
        success: >-
          You gather the canes and sort them by length. They knock together in a cheerful scale, with only one wrong
          note.
        failure: >-
          You step on the end of a cane, which rises to meet you. By the time you can see, the rest have scattered.
      - name: some powdered red ochre
        gives: a twist of red ochre
        aliases: [pigment, powder, ocher, dye, paint, dust, colour]
        text: Mixed with a little oil, it would paint a whole boat.
        success: >-
          You scoop the ochre into a twist of paper without spilling a grain. It is the exact colour of a good sunset.
        failure: You lean in close to scoop it, and breathe out. The ochre is gone, and you look extremely healthy.
      - name: some heavy iron filings
        gives: a pouch of iron filings
        aliases: [metal, shavings, scraps, dust, steel, flakes]
        verbs: [forge, smelt]
        text: They are dark, heavy and ready to be melted down for nails.
        success: >-
          You sift out the rust and gather the clean iron. There are a hundred nails here that just don't know it yet.
        failure: >-
          You swing the sack up smartly. The top half comes with you, and the filings pour away with a long hiss.

  - name: stealth
    verb: steal
    about: sneaking about and stealing valuables
    keepsake: a share of the loot from
    verbs: [steal, sneak, pickpocket, rob, thieve, pilfer, pinch, nick, swipe, snatch, filch, purloin, nab, palm,
      pocket, loot, plunder, pillage, burgle, burglarise, burglarize, shoplift, poach, smuggle, embezzle, swindle,
      con, cheat, trick, deceive, dupe, fleece, hoodwink, bluff, distract, misdirect, hide, conceal, stash, creep,
      tiptoe, skulk, slink, lurk, prowl, sidle, crouch, crawl, stalk, shadow, tail, spy, snoop, eavesdrop, peek, peep,
      pry, infiltrate, trespass, disguise, camouflage, impersonate, evade, elude, lockpick, unlock, jemmy, jimmy,
      ransack, rifle, raid, heist, mug, snaffle, snag, yoink, abscond, sneak up, sneak past, sneak off, slip away,
      slip past, break in, make off, run off, spirit away, lie low, blend in, stake out, stealth, make away, walk off,
      sneak away, five finger, liberate, relieve, run away with, leg it with, do a runner, get away with,
      make disappear, make vanish, whisk away, lay hands on, get my hands on, half inch, sneak out, slip out, cop,
      boost, jack, misappropriate, make a getaway with]
    loose_verbs: [take, get, grab, pick up, pick, lift, carry, fetch, obtain, acquire, keep, bag, borrow, claim,
      seize, open, crack, remove, slip, swap, switch, empty, interact, have, want, need, put, stuff, tuck, slide,
      gimme, scoop, scoop up, help myself, collect, retrieve, pluck, stow, yank, break into, go for, reach for, wear,
      put on, try on, unpin, unhook, unclip, unclasp, unfasten, untie, undo, detach, pull, tug, ease, prise, slip off,
      cut, sweep, shove, bag up, fish out, ease off, grasp, clutch, grip, get hold, pop, stick, dig out, uncover,
      unearth, pull out, hook, skim, whip, whisk, snip, unbuckle, unscrew, dip, dip into, reach into, tip, scrape,
      replace, substitute, exchange, catch, gather up, rake in, pack, stow away, dibs, shake]
    nouns: [valuables, valuable, loot, treasure, treasures, riches, booty, swag, goods, prize, belongings, money,
      shinies, bling, plunder, spoils]
    practice:
      name: an unwatched piggy bank
      aliases: [pig, savings]
      text: It is full of pennies, and its owner is looking the other way.
      success: >-
        You tiptoe up and slip the piggy bank under your coat. Not a single penny clinks. Nobody suspects a thing.
    distractions:
      - name: an unguarded cash box
        gives: a rattling cash box
        aliases: [cashbox, coins, till, moneybox, tin, register, takings, lockbox]
        text: Whoever should be minding it has left a note saying back soon.
        success: >-
          You stroll past, and the box strolls on with you. You leave the note, having changed the word soon to never.
        failure: You lift the box without a sound. Inside is a note saying nice try. You leave it for the next thief.
      - name: a dozing jailer's keys
        gives: a jailer's ring of keys
        aliases: [key, keyring, keychain, gaoler, guard]
        text: They dangle from one finger, slipping a little lower with every snore.
        success: >-
          You catch the keys as they drop and hang a teacup in their place. Their owner sleepwalks away with it.
        failure: >-
          You close your hand on the keys. Their owner murmurs not now, Mother, tucks them away and shuffles off,
          still asleep.
      - name: a miser's bulging purse
        gives: a miser's heavy purse
        aliases: [coins, pouch, bag, gold, cash, wallet, moneybag, coinpurse, sack]
        text: Its owner is busy arguing over a penny and has forgotten it.
        success: >-
          You lift the purse with two fingers and melt away. Behind you, the miser wins the penny and goes off
          gloating.
        failure: You ease the purse open and a moth flies up your nose. The miser snatches it back, and the moth too.
      - name: a fat unwatched wallet
        gives: a fat leather wallet
        aliases: [billfold, cash, purse, notes]
        text: It is fat with money, and nobody is looking in this direction.
        success: You put one foot on the wallet, admire the view, and stoop to tie a lace. It is beautifully done.
        failure: >-
          You stoop for it casually. It jerks away on a long thread, and somewhere in the distance a child giggles.
      - name: an unguarded necklace
        gives: a cool pearl necklace
        aliases: [pearl, pearls, jewellery, jewelry, jewels, chain, pendant, beads, choker, jewel, gems]
        text: It lies in an open case, simply begging to be stolen.
        success: >-
          You pour the pearls down your sleeve in one cool trickle. The empty case shuts with a click like a wink.
        failure: >-
          You whisk it away and the clasp gives. Forty pearls bounce off in forty directions while you whistle and
          look innocent.
      - name: a dandy's silver snuffbox
        gives: a dandy's silver snuffbox
        aliases: [snuff, box, tin, case, tobacco]
        text: It pokes from a back pocket while its owner admires his cuffs.
        success: >-
          You draw out the snuffbox as gently as a splinter. The dandy saunters off, pleased with how well his coat
          now hangs.
        failure: >-
          You have it halfway out when the lid lifts. Eleven sneezes later, the dandy says bless you and saunters off
          with it.
      - name: a duchess's unpinned brooch
        gives: a duchess's best brooch
        aliases: [pin, jewellery, jewelry, badge, jewel, clasp, gem, jewels, trinket]
        text: It hangs by a thread, and the duchess never looks at common people.
        success: >-
          You bow low as she passes and come up one brooch richer. She remarks that somebody here has manners, at
          least.
        failure: >-
          You reach for the brooch, and she hands you her umbrella to hold. Then she takes it back and sweeps off.
      - name: an unguarded diamond tiara
        gives: a small diamond tiara
        aliases: [crown, diamonds, jewels, jewellery, jewelry, gems, diadem, coronet, headpiece, jewel]
        text: It sits on a cushion whose guard has gone off for lunch.
        success: >-
          You slip the tiara under your coat and plump up the cushion. It is the tidiest crime in the town's history.
        failure: You creep up with enormous care and lift it. It is made of sugar, and comes apart in your warm hands.
      - name: some unwatched silver spoons
        gives: a set of silver spoons
        aliases: [spoon, cutlery, silverware, teaspoons, utensils]
        text: The butler who was counting them has turned his back to sneeze.
        success: >-
          You take one spoon for every sneeze. The butler has a heavy cold, and you come away with the full set.
        failure: >-
          You slide the spoons up your sleeve, then wave goodbye. The butler picks them all up and bears them away in
          silence.
      - name: a smuggler's hidden ruby
        gives: a smuggler's red ruby
        aliases: [gem, jewel, gemstone, stone, sock, crystal, diamond]
        verbs: [dig up, shake out]
        text: It has been tucked inside an old sock, and not very well.
        success: You tip out the ruby and put in a cough sweet. The smuggler can hardly go and complain to the police.
        failure: You sneak a hand into the sock and out through the toe. The ruby went the same way some time ago.
      - name: a gambler's piled winnings
        gives: a heap of easy winnings
        aliases: [coins, chips, stake, cash, pile, gold, pot, heap, jackpot, bet]
        text: They sit in a heap while their owner kisses his lucky dice.
        success: >-
          You skim off the winnings while his eyes are shut. He always said he would lose it all, and leaves feeling
          wise.
        failure: You inch towards the heap. Before you get there he has bet it, lost it, and gone off to borrow more.
      - name: an unattended gold goblet
        gives: a heavy gold goblet
        aliases: [cup, chalice, grail, mug, trophy, glass, tankard]
        text: Somebody rich has put it down and wandered off to be admired.
        success: >-
          You pick up the goblet as though you were the waiter, and glide away. Nobody ever looks at the waiter.
        failure: >-
          You whip the goblet under your coat. It was full. You put it back and squelch away, and a footman removes
          it.
      - name: some unwatched banknotes
        gives: a wad of crisp banknotes
        aliases: [banknote, notes, cash, bills, dollars, wad, briefcase, pounds, bundle]
        text: They stick out of a briefcase while a banker frowns at his newspaper.
        success: >-
          You slide out the notes each time he turns a page. He leaves, tutting at an article about rising crime.
        failure: You tease out the top note. It is a bill for his lunch. He thanks you for offering and walks off.
      - name: an heiress's stray earrings
        gives: a pair of stray earrings
        aliases: [earring, jewellery, jewelry, jewels, studs, hoops, gems]
        text: She has so many that she has left this pair lying about.
        success: You sweep up the earrings in the middle of a yawn and a stretch. It will be years before she notices.
        failure: >-
          You palm them neatly, and they hook themselves to your cuff in plain view. A maid unhooks them and walks on.
      - name: a napping general's medals
        gives: a row of polished medals
        aliases: [medal, ribbons, badges, decorations, awards, honours]
        text: They rise and fall on his chest, and nobody is standing guard.
        success: >-
          You unpin the medals between snores, including the one for vigilance. He wakes feeling lighter and marches
          off to lunch.
        failure: >-
          One medal clinks. The general shouts charge, leaps up with his eyes still shut, and gallops off into the
          distance.
      - name: an unguarded candlestick
        gives: a tall brass candlestick
        aliases: [candelabra, holder, candle, candleholder, candelabrum]
        text: It is worth a year's rent, and there is not a witness about.
        success: >-
          You slide the candlestick down your trouser leg and stroll on with a distinguished limp. No one gives you a
          second glance.
        failure: >-
          You tiptoe up and lift it. A label underneath says worthless copy, please steal. That takes all the fun out
          of it.
      - name: a rich countess's bracelet
        gives: a countess's bracelet
        aliases: [bangle, jewellery, jewelry, jewels, wristband, band, armband, jewel, trinket]
        text: It slides down her wrist whenever she waves, and she never notices.
        success: >-
          You wait for one more wave and let the bracelet drop into your palm. She sails on, waving rather faster.
        failure: >-
          You slip two fingers through the bracelet and get stuck. She tows you several yards, shakes you off and
          goes.
      - name: a busy tycoon's cufflinks
        gives: a pair of fat cufflinks
        aliases: [cufflink, studs, links, cuffs, jewellery, jewelry, buttons]
        text: He has taken them off to roll up his sleeves and shout.
        success: You pocket the cufflinks at the loudest part of the shouting. You could have taken the shirt as well.
        failure: >-
          You creep within an inch. He spots you, admires your initiative, offers you a job and leaves before you can
          answer.
      - name: some unwatched perfume
        gives: a bottle of violet perfume
        aliases: [scent, bottle, fragrance, cologne, vial, aftershave]
        text: The tiny bottle is worth a fortune, and its owner is elsewhere.
        success: >-
          You make the bottle vanish into your sleeve. The only clue you leave behind is a faint suggestion of
          violets.
        failure: >-
          You grab it by the puffer. It empties itself over you, and you will not be sneaking up on anyone for days.
      - name: a bishop's secret brandy
        gives: a flask of old brandy
        aliases: [flask, drink, liquor, booze, bottle, alcohol, whisky, wine, cognac, spirits, whiskey, rum, book]
        text: It is hidden in a hollow book that nobody is watching.
        success: >-
          You slip out the flask and close the book reverently. The bishop will have to read something else this
          evening.
        failure: >-
          You sneak the flask out and find it empty. The bishop, it seems, has already finished this chapter by
          himself.
      - name: an envoy's secret papers
        gives: a sheaf of secret papers
        aliases: [document, documents, secrets, file, letters, files, letter, notes, envelope, dossier, folder, plans,
          paperwork]
        text: They are stamped top secret and have been left in plain view.
        success: >-
          You swap the papers for your laundry list. Somewhere abroad, experts will spend years working out what two
          vests means.
        failure: >-
          You lift the papers without a rustle. They crumble to dust, exactly as the small print on the cover said
          they would.
      - name: an unlocked strongbox
        gives: a bag of strongbox coins
        aliases: [chest, coffer, safe, box, lockbox, coins, gold, cash, trunk]
        text: The lid is ajar, the coins are showing, and the merchant is away.
        success: You oil the hinge, empty the strongbox and lock it for him. He really ought to be more careful.
        failure: >-
          You raise the lid and it plays a loud, jolly tune. You stand very still while a servant carries it off.
      - name: an unattended jade locket
        gives: a carved jade locket
        aliases: [pendant, jewellery, jewelry, necklace, jewel, chain, gem, amulet, trinket]
        text: It has been left on a folded coat, with nobody keeping watch.
        success: >-
          You hook the chain with one finger in passing and never break step. Even your shadow does not see you do it.
        failure: >-
          You sneak up so slowly that the owner returns, puts on the coat and locket, and leaves before you have
          arrived.
      - name: a rogue's hidden doubloons
        gives: a hatful of doubloons
        aliases: [doubloon, coins, gold, dubloons, hat]
        verbs: [dig up]
        text: They are tucked under a hat while he looks for somebody to cheat.
        success: You lift the hat, scoop up the doubloons and set it back just so. He of all people should have known.
        failure: >-
          You sneak one out and bite it, as professionals do. It is chocolate. The rest have already melted into the
          hat.

  - name: magic
    verb: cast a spell on
    about: casting spells on enchanted objects
    keepsake: a spark of power from
    verbs: [cast, enchant, bewitch, hex, curse, charm, conjure, summon, invoke, evoke, chant, incant, intone, recite,
      pray, worship, bless, consecrate, sanctify, hallow, anoint, purify, cleanse, exorcise, exorcize, banish, dispel,
      disenchant, unbind, bind, ward, channel, attune, commune, meditate, divine, scry, foretell, prophesy, augur,
      dowse, levitate, teleport, transform, transmute, transfigure, polymorph, shapeshift, animate, reanimate,
      resurrect, awaken, empower, imbue, infuse, energise, energize, recharge, zap, jinx, entrance, enthral,
      mesmerise, mesmerize, hypnotise, hypnotize, ensorcel, spellbind, spell, spellcast, magic, wish, manifest,
      materialise, materialize, illuminate, heal, decipher, harness, absorb, unleash, unseal, sacrifice, venerate,
      call forth, call upon, abracadabra, alakazam, hocus pocus, say abracadabra, say the magic word,
      say the magic words, say magic words, say a magic word, say a spell, say the spell, mutter a spell,
      speak the magic word, make glow, send energy, draw power, fireball, conjure up, rekindle, revive, wish for]
    loose_verbs: [touch, read, activate, rub, feel, hold, wave, tap, trace, gaze, focus, concentrate, light, ignite,
      open, enter, drink, stir, play, turn, spin, ride, charge, wake, whisper, kneel, trigger, interact, take, get,
      grab, pick up, have, want, lift, catch, seize, wield, brandish, raise, point, aim, shake, flip, put, place, lay,
      press, poke, stroke, pluck, polish, sip, swig, taste, quaff, gulp, chug, blow, burn, wear, perform, work,
      step into, step in, step through, step on, step inside, jump, hop on, get on, climb on, sit on, stand in,
      stand on, mount, go through, go into, go in, walk into, walk through, look into, look in, stare into, peer into,
      reach, consult, draw, swing, twirl, test, release, mix, brew, tune, power, make a wish, stick, stop, dip, push,
      pull, knock, kiss, set, wipe, clean, brush, tell my fortune, tell fortune, tell the future, see my future,
      see the future, predict, command, control, tilt, tip, uncork, flourish, pick, choose, select, gaze into,
      recite from, sing to, grasp, clutch, grip, get hold, snatch, cup, cradle, squeeze, caress, ponder, connect,
      link, free, shine, buff, finish, complete, rest my hand, rest my hands, step onto, walk onto, walk in,
      climb into, climb in, climb onto, climb aboard, hop in, hop into, dive, leap, sit, stand, lie, hum, mutter,
      murmur, rotate, swirl, waggle, wiggle, snuff, stare deep into, look deep into, gaze deep into]
    nouns: [spell, spells, magic, magick, enchantment, sorcery, wizardry, witchcraft, incantation, ritual, artefact,
      artifact, mana, magical, mystical, relic, enchanted, occult]
    practice:
      name: an enchanted twinkling bean
      aliases: [beans, seed]
      text: It hops about, giving off sparks and waiting for a spell.
      success: >-
        You wiggle your fingers and say the first word that comes. The bean turns a somersault and bursts into tiny
        stars.
    distractions:
      - name: a glowing arcane rune
        gives: a warm golden rune chip
        aliases: [symbol, letter, mark, glyph, sign, runestone, character, inscription]
        text: It hangs in the air, one letter from a very old alphabet.
        success: >-
          You speak the spell and the rune flares gold. For one moment you know the true name of everything, including
          Tuesday.
        failure: >-
          You pronounce it slightly wrong. The rune corrects you, twice, in a weary voice, and then switches itself
          off.
      - name: a humming crystal ball
        gives: a bead of crystal mist
        aliases: [sphere, globe, orb]
        text: Mist turns slowly inside it, waiting for a spell to give it shape.
        success: >-
          The mist parts at your word. You see yourself, very old, laughing at something. The ball winks out before
          the punchline.
        failure: >-
          The mist parts at your word and shows the future: you, two seconds from now, looking disappointed. It is
          quite right.
      - name: a sparking wizard's wand
        gives: a green star from a wand
        aliases: [stick, staff, rod, twig]
        verbs: [flick, swish]
        text: It twitches by itself, with half a spell still stuck inside.
        success: >-
          You supply the missing word. The wand lets off a fountain of green stars, bows from the middle and
          disappears.
        failure: You try a word of power. The wand droops like old celery, lets out one grey bubble and is gone.
      - name: a whispering spellbook
        gives: a silver spellbook moth
        aliases: [book, grimoire, tome, pages, page]
        verbs: [listen, flick through, leaf through, flip through, learn]
        text: Its pages turn by themselves, muttering spells in the hope of a reader.
        success: >-
          You chant the top line. The words lift off the page as silver moths, and the book flaps away after them.
        failure: >-
          You chant the top line with great feeling. It is the printer's address. The book shuts itself and vanishes.
      - name: a swirling violet portal
        gives: a pebble from three moons
        aliases: [vortex, rift, gateway, door, gate, swirl, purple, hole, wormhole, doorway, whirlpool]
        text: It is the size of a plate, and another world shows through.
        success: >-
          Your spell opens it wide. You glimpse three moons and somebody waving, and wave back before it gently
          closes.
        failure: Your spell opens it an inch. A voice says they do not want any, thank you, and it slams shut.
      - name: a floating mystic orb
        gives: a sliver of orb light
        aliases: [sphere, globe, ball, bubble]
        text: It bobs at your shoulder, pulsing with a soft and hopeful light.
        success: >-
          You murmur a charm and the orb unfolds into a small sunrise. You feel as if you had slept for nine hours.
        failure: >-
          You murmur a charm. The orb swells, trembles, and flies off backwards with a long noise like a loose
          balloon.
      - name: a shimmering pentagram
        gives: a small demon's calling card
        aliases: [star, circle, pentacle, symbol, pentagon, points]
        verbs: [summon, conjure]
        text: Its five points flicker in turn, ready for someone to summon something.
        success: >-
          You call, and a very small demon appears. It tells you that you are doing well, and takes the pentagram
          home.
        failure: >-
          You call, and a card appears saying that all the demons are busy at present. The pentagram fades to soft
          music.
      - name: a bubbling witch's cauldron
        gives: a puff of cauldron steam
        aliases: [pot, brew, potion, stew, soup, liquid, mixture, vat]
        verbs: [stir, brew]
        text: It simmers without any fire and lacks only the magic word.
        success: >-
          You say the word. The steam turns into a flock of purple sheep, which jump over you and carry the cauldron
          off.
        failure: >-
          You say the word. The brew turns slowly into leek soup, and the cauldron stumps away on its three legs,
          ashamed.
      - name: a levitating mystic scroll
        gives: a pinch of scroll sparkles
        aliases: [parchment, paper, writing, manuscript, ink]
        verbs: [unroll]
        text: It unrolls invitingly in mid-air, and the ink is still moving.
        success: >-
          You speak the lines and rise six inches, light as a crumb. The scroll sets you down and dissolves into
          sparkles.
        failure: >-
          You get as far as the second line. The scroll rolls up smartly on your nose and pops out of existence.
      - name: a bewitched hovering broomstick
        gives: a hovering broom twig
        aliases: [broom, besom]
        verbs: [fly, ride, straddle, board, sit astride, make fly]
        text: It hangs at knee height, quivering for a word of command.
        success: >-
          You give the word. The broomstick loops the loop, writes your name in sparks, and shoots off to tell its
          friends.
        failure: >-
          You give the word. The broomstick sweeps carefully around your feet, waits for you to lift one, and leaves.
      - name: an enchanted misty mirror
        gives: a flattering mirror shard
        aliases: [glass, reflection, lookingglass]
        text: Your reflection is already making magic signs and waiting for you.
        success: >-
          You copy the signs. The mirror ripples, declares you the fairest within several yards, and melts into a
          silver mist.
        failure: >-
          You copy the signs backwards. Your reflection buries its face in its hands, then picks up the mirror and
          walks off.
      - name: a fizzing arcane potion
        gives: an inch of potion rainbow
        aliases: [elixir, vial, phial, bottle, drink, flask, liquid, tonic, brew, concoction]
        verbs: [drink, sip, swig, down the, neck, swallow, consume, glug, knock back]
        text: It changes colour every second and needs one spell to finish it.
        success: >-
          You finish the spell. The cork flies out, and a small rainbow climbs from the bottle and arches away over
          your head.
        failure: >-
          You finish the spell. The potion runs through every colour it knows, settles on beige, and evaporates with a
          sigh.
      - name: a sorcerer's backwards hourglass
        gives: a grain of backwards sand
        aliases: [timer, sand, sandglass, glass, grains]
        verbs: [reverse, invert, rewind, upend]
        text: Its glittering grains fall upwards, and time feels loose around it.
        success: >-
          You speak a charm and the whole world pauses for one lovely, quiet breath. When it resumes, the hourglass is
          gone.
        failure: >-
          You speak a charm and time jumps back. You speak a charm and time jumps back. Mercifully, the hourglass
          vanishes.
      - name: a pulsing occult sigil
        gives: a faintly ringing sigil
        aliases: [symbol, glyph, mark, sign, rune, drawing, emblem, seal]
        verbs: [draw]
        text: It is drawn in blue light, with one last stroke still missing.
        success: >-
          You close the pattern with a fingertip. It rings like a wine glass, and every hair you have stands up to
          applaud.
        failure: >-
          You add the last stroke, and it now looks exactly like a duck. It quacks once, mystically, and goes out.
      - name: a flickering fairy wisp
        gives: a glimmer of wisp light
        aliases: [sprite, spirit, spark, light, pixie, faerie, glow, firefly]
        text: This scrap of living magic is fading, and a spell would revive it.
        success: >-
          You breathe a spell over it. The wisp blazes up, does three joyful laps of your head and streaks away.
        failure: >-
          You breathe a spell over it, rather too hard. It goes out, relights itself some way off, and leaves huffily.
      - name: an enchanted flying carpet
        gives: a flying carpet tassel
        aliases: [rug, mat, tassels]
        verbs: [fly, ride, board, make fly]
        text: It floats just above your ankles, with its tassels full of sparks.
        success: >-
          At your spell it scoops you up, swoops once around, and sets you down like an egg. Then it soars away.
        failure: >-
          At your spell it rises proudly, shakes a century of dust all over you, and flies off feeling much better.
      - name: some self-shuffling tarot cards
        gives: a lucky tarot card
        aliases: [card, deck, pack]
        verbs: [deal, shuffle, cut, pick, spread, lay out, reading]
        text: They circle in the air, eager to have a fortune told.
        success: >-
          You say the charm and three cards turn over: the Sun, the Star and the Second Helping. The pack flutters
          away.
        failure: You say the charm and every card turns out to be the Fool. They all look at you, and then disappear.
      - name: a crackling druid's staff
        gives: an everlasting druid leaf
        aliases: [stave, stick, rod, wand, cane, sceptre, pole]
        text: It stands upright by itself, with green lightning playing round the top.
        success: >-
          You call on its power. The staff bursts into leaf, flowers and birdsong, gets through a whole year, and is
          gone.
        failure: You call on its power. A cloud the size of a bun rains briefly on your head, and the staff hops off.
      - name: a ghostly ritual candle
        gives: a ghostly candle stub
        aliases: [taper, flame, wick]
        verbs: [blow out, extinguish]
        text: Its cold blue flame leans towards you, listening for an incantation.
        success: >-
          You chant, and the flame becomes a tiny dancing ghost. It takes two curtain calls and then blows itself out.
        failure: >-
          You chant, and the flame spells out a message from beyond. It says speak up. Then the candle fades away.
      - name: a thrumming spirit totem
        gives: a humming totem splinter
        aliases: [carving, faces, pole, idol, statue, totempole, mask]
        text: Three painted faces hum one deep note, waiting for a fourth voice.
        success: >-
          You add your spell to the chord. The faces light up, hold the harmony until your teeth tingle, and fade out.
        failure: You add your spell, a little flat. The three faces exchange a look and sink slowly out of sight.
      - name: a spinning eldritch talisman
        gives: a pinch of talisman luck
        aliases: [amulet, charm, pendant, medallion, necklace, trinket, token]
        text: It whirls in mid-air, throwing off little sparks of spare luck.
        success: >-
          You bind the spell and luck showers over you. An itch that you could never reach stops, and the talisman
          vanishes.
        failure: >-
          You bind the spell the wrong way round. Both your bootlaces untie themselves, and the talisman whirls off
          sniggering.
      - name: a miniature rune-lit obelisk
        gives: a glowing obelisk chip
        aliases: [monolith, pillar, stone, monument, column, pylon, statue, runestone]
        text: It is only knee high, but it throbs with ancient sorcery.
        success: >-
          You speak the old words. A beam of light shoots up, something far away says thank you, and the obelisk
          fades.
        failure: >-
          You speak the old words. The obelisk rumbles, gathers the power of ten thousand years, and gently falls over
          into nothing.
      - name: a spellbound phantom harp
        gives: a phantom harp string
        aliases: [lyre, strings, instrument, string]
        verbs: [strum, play, pluck]
        text: You can see right through it, and it plays one note endlessly.
        success: >-
          Your spell frees the rest of the tune. It pours out in ribbons of light, and the harp dissolves, content.
        failure: >-
          Your spell frees a second note, which is worse than the first. The harp plays them both at you and fades.
      - name: a smoking genie's lamp
        gives: a curl of genie smoke
        aliases: [djinn, lantern, teapot, jinn]
        verbs: [wish, wish for, summon, call, ask, talk, speak]
        text: It rocks gently, leaking purple smoke and a strong sense of wishes.
        success: >-
          You say the charm and a genie billows out. He grants you perfectly dry socks for life, then vanishes, lamp
          and all.
        failure: >-
          You say the charm. A hand comes out of the spout and hangs up a sign saying closed. The lamp vanishes.

combined:
  figures:
    - {name: gargoyle, aliases: [statue, figure, carving], text: It has come down from some roof to see what the fuss is about.}
    - {name: scarecrow, aliases: [figure, effigy], text: "It is a long way from its field, and has lost its hat."}
    - {name: marionette, aliases: [puppet, figure, doll], text: "It stands up by itself, with its strings in a heap behind it."}
    - {name: figurehead, aliases: [figure, statue, carving], text: It seems to be managing quite well without its ship.}
    - {name: weathercock, aliases: [weathervane, vane, cockerel, bird], text: "It points at you, whichever way the wind blows."}
    - {name: automaton, aliases: [robot, machine, figure], text: It ticks as it turns its head to follow you.}
    - {name: hobbyhorse, aliases: [horse, toy], text: It has trundled here on one squeaking wheel.}
    - {name: mannequin, aliases: [figure, model, manikin], text: "It has walked out of a shop window, and kept the pose."}
    - {name: nutcracker, aliases: [soldier, toy, figure], text: "It is as tall as your knee, and stands very straight."}
    - {name: garden gnome, aliases: [ornament, figure, statue], text: "It has left its pond, and brought the fishing rod."}
    - {name: snowman, aliases: [figure], text: "It is quite the wrong time of year, but here it is."}
    - {name: carousel pig, aliases: [hog, figure], text: "It has gone straight on for once, and looks a little dizzy."}
    - {name: sphinx, aliases: [statue, figure], text: "It is about the size of a footstool, and missing its nose."}
    - {name: teddy, aliases: [toy, teddybear], text: "It has one ear up, one ear down, and a seat on the ground."}
    - {name: decoy duck, aliases: [bird, figure], text: "It rocks gently from side to side, as if it were afloat."}
    - {name: cherub, aliases: [statue, figure, angel], text: "It has stepped off a fountain, and is still dripping."}
  traits:
    diplomacy:
      - adjective: lonely
        gives: a grateful friend's badge
        text: It clears its throat, hoping that someone will stop for a word.
        success: >-
          You ask how its day has been. Nobody ever has. It tells you at length, and goes off with a spring in its step.
        failure: >-
          You ask how its day has been. It has waited so long to be asked that it forgets, and leaves to think it over.
      - adjective: talkative
        gives: a well-polished anecdote
        text: It has a piece of news, and is bursting to tell somebody.
        success: >-
          You hear the whole story and gasp in the right places. It thanks you warmly, and hurries off to tell it again.
        failure: You guess the end of the story too soon. It says yes, well, that was more or less it, and wanders away.
      - adjective: tearful
        gives: a damp handkerchief
        text: It sniffs now and then, and could do with a kind word.
        success: >-
          You say that things will look better after tea. It dries its eyes, agrees, and sets off to put the kettle on.
        failure: >-
          You say that things could be worse. It thinks of several ways in which they could, and trails off to lie down.
      - adjective: homesick
        gives: a postcard of an old street
        text: It keeps asking passers-by whether they know its old street.
        success: >-
          You talk about its old street until it remembers the way there. It shakes your hand, and starts for home.
        failure: >-
          You talk fondly about its old street. That turns out to be another street, and it excuses itself politely.
      - adjective: bashful
        gives: a shyly offered daisy
        text: It has started to say hello to you three times so far.
        success: >-
          You say hello first. The rest comes easily, and it strolls away rehearsing how to tell everyone about you.
        failure: >-
          You say hello first, a little too loudly. It whispers that it has left something on, and backs out of sight.
      - adjective: apologetic
        gives: a spare olive branch
        text: It wants some advice on making up with an old friend.
        success: >-
          Between you, you find just the right words. It repeats them twice, beams at you, and goes to find its friend.
        failure: >-
          Between you, you find a great many words. It can remember none of them, and goes to write a card instead.
      - adjective: bewildered
        gives: an upside-down street plan
        text: It is holding a map upside down, and would like some help.
        success: >-
          You turn the map round and explain the way. It calls you a marvel, and marches off in the right direction.
        failure: >-
          You explain the way with care. It nods at every turning, thanks you, and marches off in the wrong direction.
      - adjective: sociable
        gives: a pair of large rumours
        text: It beckons you closer, and asks whether you have heard.
        success: >-
          You swap one small rumour for two large ones. It declares you excellent company, and bustles off delighted.
        failure: >-
          You offer your best rumour. It started that one itself, it says kindly, and it bustles off to find a fresher.
    combat:
      - adjective: snarling
        gives: a tooth with no snarl left
        text: It bares its teeth at you, and is spoiling for a fight.
        success: >-
          You sidestep its rush and land one good blow. It spins round twice, thinks better of the whole thing, and
          bolts.
        failure: >-
          You swing hard and hit the air beside it. It gives you a withering look, and stalks off to fight someone else.
      - adjective: ferocious
        gives: a dented scrap of armour
        text: It paws the ground, and is getting ready to charge at you.
        success: >-
          You stand firm and meet the charge head on. It bounces off, sits down hard, and limps away with its pride
          dented.
        failure: >-
          You brace yourself for the charge. It thunders straight past, cannot stop, and is soon a dot in the distance.
      - adjective: pugnacious
        gives: a split boxing glove
        text: It bobs and weaves, daring you to throw the first punch.
        success: >-
          You feint left and strike right. It topples like a skittle, counts itself out, and crawls off to retire.
        failure: >-
          You feint left and fool only yourself. By the time that you are up, it has declared itself the winner and
          gone.
      - adjective: vicious
        gives: a spike from a collar
        text: It snaps at your ankles, and means to do worse than that.
        success: >-
          You time your kick perfectly. It sails over the nearest wall, and you hear it complaining all the way down.
        failure: >-
          You aim a kick and lose a shoe. It worries the shoe for a while, spits it out, and swaggers off unbeaten.
      - adjective: menacing
        gives: a torn black cloak hem
        text: It looms towards you, cracking what pass for its knuckles.
        success: You strike before it has finished looming. It had no plan beyond that, and it retreats at a smart trot.
        failure: >-
          You strike, and hurt your hand. It waits to see if there is any more, then shrugs and goes to loom elsewhere.
      - adjective: rampaging
        gives: a snapped-off horn tip
        text: It is knocking over everything in reach, and you are next.
        success: >-
          You catch it round the middle and throw it flat. It lies there a moment, quite impressed, then slinks away.
        failure: >-
          You dive at it and catch an armful of nothing. It rampages on round the corner without having noticed you.
      - adjective: bloodthirsty
        gives: a notched little dagger
        text: It roars a challenge, and will settle for nothing but battle.
        success: You parry, duck and send it sprawling. It shouts that this is not over, from farther and farther away.
        failure: >-
          You trade blows until you are both out of breath. It calls the thing a draw, and is gone before you can argue.
      - adjective: hostile
        gives: a small flag of surrender
        text: It has drawn a line on the ground, and put up its guard.
        success: >-
          You step over the line and bowl it off its feet. It rubs the line out, says that it was a joke, and runs.
        failure: You step over the line, and it draws another. This goes on until it has backed completely out of sight.
    crafting:
      - adjective: ore-rich
        gives: a kettle's worth of copper
        text: Good copper runs all through it, ready to be chipped out.
        success: >-
          You chip out enough bright copper for a kettle. Much lighter on its feet, what is left goes skipping away.
        failure: >-
          You chip away with care, and the copper proves to be green paint. It goes off to have itself touched up.
      - adjective: fleecy
        gives: a skein of good yarn
        text: Fine fleece spills from its seams, just right for spinning.
        success: >-
          You tease out an armful of fleece and twist it into good yarn. It trots off, slimmer and glad of the breeze.
        failure: >-
          You pull at the fleece, and it comes away as grey fluff. By the time that you stop sneezing, you are alone.
      - adjective: scrap-laden
        gives: a handful of nuts and bolts
        text: It is hung with spare bolts and hinges that you could use.
        success: You sort out a fine handful of bolts, every one with its nut. It moves off without clanking, for once.
        failure: >-
          You work one bolt loose, and all the rest drop down a drain. It peers after them, then rattles off without
          you.
      - adjective: resinous
        gives: a ball of clear resin
        text: Amber resin beads all over it, enough for a pot of glue.
        success: >-
          You scrape off a ball of clear resin, fit for the best varnish. No longer stuck to the spot, it ambles away.
        failure: >-
          You scrape at the resin and glue your fingers together. While you are parting them, it quietly moves along.
      - adjective: clay-caked
        gives: a very decent clay bowl
        text: It is thick with smooth clay, of the sort that potters prize.
        success: >-
          You peel off the clay and pat it into a very decent bowl. Clean at last, it goes to show itself to the town.
        failure: >-
          You peel off the clay, which crumbles to dust in your hands. It shakes off the remainder and plods away.
      - adjective: twine-bound
        gives: a neat ball of twine
        text: Yards of sound twine are wound about it, going to waste.
        success: >-
          You wind the twine into a neat ball, enough for a whole net. It twirls off the end and away down the road.
        failure: You pull the wrong end, and make one enormous knot. It hops away with the knot bumping along behind it.
      - adjective: waxy
        gives: a straight wax candle
        text: Pure beeswax runs down it, and would make good candles.
        success: >-
          You gather the warm wax and roll it into a straight candle. It gives itself a shake, and goes off gleaming.
        failure: >-
          You gather the wax, which is mostly old bees' knees and grit. It drips away up the road, leaving you sticky.
      - adjective: salvageable
        gives: a set of three planks
        text: It has more seasoned planks patched on to it than it needs.
        success: >-
          You ease off three straight planks, the better part of a shelf. It stretches, creaks with relief, and departs.
        failure: You ease off a plank, and find it held together by woodworm. It takes the plank back and creaks away.
    stealth:
      - adjective: unguarded
        gives: a dealer's quiet payment
        text: It is worth a fortune, and its keeper has gone to lunch.
        success: >-
          You slip it under your coat and stroll on, whistling. A dealer round the corner asks no questions at all.
        failure: >-
          You have it halfway under your coat when the keeper returns. You say that it looked cold, and it is led away.
      - adjective: unwatched
        gives: a snipped-off name tag
        text: Its owner has turned round, and left it there for the taking.
        success: >-
          You whisk it out of sight without a sound. Its owner turns back, and begins to doubt ever having had one.
        failure: >-
          You tiptoe up and tread on a twig. Its owner tucks it under one arm, gives you a look, and walks off with it.
      - adjective: priceless
        gives: a collector's gold seal
        text: A collector has left it here, with nobody at all on watch.
        success: >-
          You swap it for a sack of turnips and melt into the background. The collector is said to admire the turnips.
        failure: >-
          You reach for it, and a tiny bell rings. You are studying the sky when the collector comes to carry it off.
      - adjective: jewelled
        gives: a palmful of rubies
        text: Its rubies would slip into a pocket, and no one is looking.
        success: You palm the rubies one by one as you saunter past. It goes on its way, and never feels the difference.
        failure: >-
          You palm a ruby, and find that it is a cough sweet. The rest of it has moved on before you can try again.
      - adjective: unattended
        gives: a porter's silver tip
        text: Its porter is fast asleep, and light fingers could lift it.
        success: >-
          You lift it between one snore and the next, and hide it well. The porter sleeps on, with a peaceful smile.
        failure: >-
          You lift it an inch, and the snoring stops. You set it down again, and the porter wheels it away, yawning.
      - adjective: gold-plated
        gives: a flake of gold plate
        text: It would fetch a fine price, and the watchman is far away.
        success: >-
          You drop a sheet over it and walk it out as laundry. The watchman even comes over to hold the gate for you.
        failure: >-
          You drop a sheet over it, but the feet show. The watchman thanks you for the sheet, and takes both away.
      - adjective: illicit
        gives: a smugglers' tally stick
        text: Someone has stashed it here, and could never report a theft.
        success: You spirit it off to a hiding place of your own. The smugglers will be blaming one another for years.
        failure: You creep up just as the smugglers do. Everyone pretends to be out for a walk, and they leave with it.
      - adjective: valuable
        gives: a fine silver chain
        text: Its price tag is very long, and its padlock is hanging open.
        success: >-
          You slide off the chain and sneak it away, leaving the padlock neatly shut. It is a thoroughly tidy crime.
        failure: >-
          You fumble the padlock, and it clicks shut. A shopman comes out, counts you with his eye, and takes it
          indoors.
    magic:
      - adjective: unearthly
        gives: a silver starling feather
        text: Sparks drift round it, waiting for a spell to give them shape.
        success: >-
          You speak the spell, and the sparks rush together. It turns into a flock of silver starlings, and is gone.
        failure: You speak the spell, and the sparks spell out a correction. It vanishes with a small, disappointed pop.
      - adjective: rune-lit
        gives: a still-warm spare rune
        text: A ring of runes glows on it, one word short of a spell.
        success: >-
          You supply the missing word. The runes blaze, and it rises through the clouds like a very slow firework.
        failure: You supply a word, but not that one. The runes go out one at a time, and it fades away along with them.
      - adjective: spellbound
        gives: a prince's tiny coronet
        text: An old charm shimmers over it, and a new one would lift it.
        success: >-
          Your charm unpicks the old one. For a moment it is an astonished prince, and then a shower of warm light.
        failure: Your charm tangles with the old one. It turns blue, then tartan, and then is simply not there any more.
      - adjective: weightless
        gives: a weightless moonbeam
        text: It floats a little off the ground, humming with raw magic.
        success: >-
          You add a spell of your own, and float up beside it. It sets you down softly, and sails on towards the moon.
        failure: >-
          You add a spell of your own, and only your hair rises. It drifts off over the rooftops, humming to itself.
      - adjective: witchy
        gives: an everlasting violet
        text: A witch has left a hex on it, which any spell might turn.
        success: >-
          You turn the hex inside out. It rains violets for a minute, and when they clear the spot is quite empty.
        failure: >-
          You turn the hex the wrong way, and croak for a minute. When you can speak again, it has melted into mist.
      - adjective: arcane
        gives: a splinter of starlight
        text: Strange symbols circle it, and lean in when you start to chant.
        success: >-
          You chant, and the symbols fall into line. A door of starlight opens, and it bows to you and passes through.
        failure: You chant, and lose your place. The symbols wait a little, then fold it up like a letter and disappear.
      - adjective: mystical
        gives: a glimpse of next Thursday
        text: A violet haze hangs about it, eager for an incantation.
        success: At your incantation the haze shows you next Thursday, which looks lovely. Then haze and all wink out.
        failure: >-
          At your incantation the haze shows you last Thursday, which you have seen. Then it all thins away to nothing.
      - adjective: shimmering
        gives: a breath of other summer
        text: It is half in another world, and a spell would tip it over.
        success: >-
          Your spell sends it across with a sound like bells. A breath of some other summer blows back through the gap.
        failure: >-
          Your spell goes across without it. It sighs, takes a run-up, and gets there by itself with no help from you.

rooms:
  - id: far-orchard
    name: Far Orchard
    text: >-
      The harvest is long over, and the bare trees stand in rows as if waiting for a photograph. A swing turns slowly
      in the wind. It is very peaceful up here.
    exits: {south: home-orchard, east: cider-barn}
    scenery:
      - names: [trees, tree, orchard, rows, branches, harvest]
        text: The trees have done their year's work and are not to be disturbed.
      - names: [swing, seat]
        text: It creaks on the way out and squeaks on the way back.
    things:
      - id: ned
        name: Ned the crow-scarer
        pronoun: he
        aliases: [scarer, scarecrow, man, lad]
        type: diplomacy
        text: He stands with both arms out, though there is nothing left to guard.
        acts:
          - say: >-
              "Is it over?" says Ned. You tell him the harvest ended three weeks ago. He lowers his arms, very slowly.
              "I did think it had gone quiet," he says.
          - say: >-
              Ned worries that he is no good at anything else. You point out that he is patient, punctual and
              excellent with his arms. "I could direct traffic," he breathes. "If we ever get some."
          - say: >-
              Ned admits that he misses the crows. You say they probably miss him too. "There was one I called Susan,"
              he says, and is much comforted.
          - repeat: true
            say: >-
              Ned shows you how he can now put both hands in his pockets. "I do it all the time," he says. "Sometimes
              for no reason."

  - id: cider-barn
    name: Cider Barn
    text: >-
      The barn is cool and dim, and the air alone could make you giddy. Great vats tick and gurgle along the wall. An
      armchair has been placed where nothing can possibly happen to it.
    exits: {east: windy-stile, west: far-orchard, out: windy-stile}
    scenery:
      - names: [vats, vat, cider, barrels]
        text: The cider will not be ready until spring, and grumbles about it.
      - names: [barn]
        text: It leans a little, as anyone would after so long in this air.
      - names: [armchair, chair]
        text: It is deep, soft and clearly resented.
    things:
      - id: magnus
        name: Magnus the pensioner
        pronoun: he
        aliases: [father, dad, man, beard, grandpa, grandad]
        type: diplomacy
        text: He has a white beard and the look of a man who has been told to rest.
        acts:
          - needs: [tobit-coming]
            sets: [lamp-minded]
            topics: [isla, lamp, lighthouse, supper]
            say: >-
              You mention that Isla needs a night off. Magnus is out of his armchair before you finish. "Nine years
              I've waited to be asked! I thought she didn't need me. Go and tell her I'll mind the lamp."
          - say: >-
              "I kept the lighthouse forty years," says Magnus. "Now my daughter does, and I have a nice rest." You
              ask how the rest is going. "Horribly," he says, glad that somebody has asked.
          - say: >-
              You get Magnus talking about the great storm. The waves grow as he tells it. By the end a whale has
              looked in at the top window, and he seems ten years younger.
          - repeat: true
            say: >-
              Magnus turns his head slowly from side to side as you chat, once every ten seconds. "Habit," he says.
              "You get it from the lamp."

  - id: windy-stile
    name: Windy Stile
    text: >-
      A stile stands on the brow of the hill, though the fence on either side fell down years ago. Everyone still
      climbs over it. A signpost leans beside it, worn quite blank.
    exits: {south: schoolroom, east: high-pasture, west: cider-barn}
    scenery:
      - names: [stile, step]
        text: It is polished smooth by generations of good manners.
      - names: [fence]
        text: Only a faint line shows where it used to be.
      - names: [signpost, sign, post]
        text: It points firmly at nothing in particular.
      - names: [brow]
        text: From here Saltmere looks as if it slid downhill and stopped just in time.

  - id: high-pasture
    name: High Pasture
    aliases: [field, meadow]
    text: >-
      The hill opens out into a wide green field with nothing above it but sky. A water trough stands in the middle.
      It has a great many dents, all at the same height.
    exits: {east: cliff-path, west: windy-stile}
    scenery:
      - names: [field, pasture, green]
        text: It slopes just enough to make one leg tired.
      - names: [trough, dents, dent]
        text: Something has been using it for practice.
    things:
      - id: ram
        name: a charging ram
        aliases: [sheep, horns, goat]
        type: combat
        text: It lowers its horns and picks a spot on you.
        acts:
          - say: >-
              You sidestep and give the ram a hearty shove. It hits the trough with a boom, shakes its head and lines
              up for another go.
          - leaves: true
            say: >-
              You catch the ram by the horns and turn it round. It charges off over the hill, sure that it is winning.

  - id: cliff-path
    name: Cliff Path
    aliases: [cliffs, clifftop]
    text: >-
      The path runs along the very top of the headland, with a stout railing between you and the view. Far below, the
      waves arrive one after another and think better of it.
    exits: {east: lighthouse, west: high-pasture}
    scenery:
      - names: [railing, rail, rails]
        text: It is reassuringly solid.
      - names: [cliff, cliffs, edge, top]
        text: It is a long way down, and you are happy to take that on trust.

  - id: lighthouse
    name: Lighthouse
    aliases: [tower]
    text: >-
      Ninety stairs bring you up to a round, bright room. The great lamp turns with a sound like slow breathing. By
      the window stands a table laid for one.
    exits: {south: lookout, west: cliff-path, down: lookout, out: lookout}
    scenery:
      - names: [stairs, stair, steps]
        text: Each tenth stair has an encouraging word painted on it.
      - names: [lamp, light, lens, beam]
        text: It is taller than you and spotlessly clean.
      - names: [lighthouse, tower]
        text: It is white, tall and has never missed a night.
      - names: [table, plate]
        text: One plate, one cup, and a very good view.
    things:
      - id: isla
        name: Isla the keeper
        pronoun: she
        aliases: [lighthousekeeper, daughter, woman, jersey]
        type: diplomacy
        text: She wears a huge jersey and has the steady gaze of someone who looks at horizons.
        acts:
          - needs: [has-invitation]
            takes: invitation
            sets: [isla-asked]
            topics: [invitation, supper, light, marsh]
            say: >-
              Isla reads the invitation. "Every night for nine years, someone in the marsh has blinked a light to wish
              me goodnight. I'll come if they do. I don't know who it is. Jo, at the Ferry Steps, knows everyone out
              there."
          - needs: [lamp-minded]
            takes: drawing
            sets: [isla-coming]
            topics: [drawing, tobit, magnus, father, supper]
            say: >-
              You give Isla the drawing and all your news. She looks at it for a long time. "Tobit," she says, trying
              it out. Boots thunder on the stairs: her father, early. She laughs and starts brushing her hair.
          - say: >-
              "Forgive me, I'm out of practice," says Isla. You chat about the weather until she warms up. She turns
              out to know far more about it than anyone you have ever met.
          - say: >-
              Isla wonders if anyone notices her work, since all it does is make things not happen. You count up the
              ships that have not sunk. "That is quite a lot," she admits.
          - repeat: true
            say: >-
              You and Isla watch the sea together and say very little. "Good talk," she says at last, and you can tell
              that she means it.

  - id: home-orchard
    name: Home Orchard
    text: >-
      Low, crooked trees crowd together here, picked clean and tucked in for winter. Something has been ploughing up
      the ground between them without permission. A painted notice has been knocked flat.
    exits: {north: far-orchard, south: sunken-lane, east: farmyard}
    scenery:
      - names: [trees, tree, orchard, branches]
        text: There is nothing left on them, and they look relieved.
      - names: [notice, sign]
        text: It says NO PIGS, and has a hoofprint on it.
    things:
      - id: boar
        name: a bristling boar
        aliases: [pig, hog, tusks, warthog, swine, piggy]
        type: combat
        text: It has two yellow tusks and no better nature.
        acts:
          - say: >-
              The boar rushes you. You vault over it and land a slap on its rump. It skids round, outraged, and paws
              the ground again.
          - leaves: true
            say: >-
              You plant your feet and shove. The boar sits down hard, thinks about it, and trots off to ruin somebody
              else's orchard.

  - id: farmyard
    name: Farmyard
    aliases: [farm]
    text: >-
      The yard has been swept so hard that it looks startled. A red pump stands in the middle, and a row of boots
      waits by the farmhouse door in order of size.
    exits: {south: bakery, west: home-orchard}
    scenery:
      - names: [yard, farm, farmyard]
        text: You feel you should have wiped your feet.
      - names: [pump, handle]
        text: It gives one cough and a single drip.
      - names: [boots, boot, row, wellies, wellingtons]
        text: The smallest pair would fit a teapot.
      - names: [farmhouse]
        text: It is square, white and up early.
    things:
      - id: marta
        name: Marta the farmer
        pronoun: she
        aliases: [woman, sleeves]
        type: diplomacy
        text: Her sleeves are rolled up so far that they may never come down.
        acts:
          - say: >-
              Marta has finished every job on the farm and does not know what to do. You suggest sitting down. She
              tries it, suspiciously. "And then what?" she says. You explain that this is all of it.
          - say: >-
              Marta needs a name for a new calf and has used up all the flowers. You go through the alphabet together
              and stop at Brenda. "She is a Brenda," says Marta, amazed.
          - say: >-
              You tell Marta that hers is the tidiest yard you have ever seen. She says nonsense, it's a disgrace. But
              she goes pink, and stays pink for some time.
          - repeat: true
            say: >-
              "I sat down again," Marta tells you. "Nearly four minutes." You congratulate her. She says she is
              thinking of working up to a nap.

  - id: schoolroom
    name: Schoolroom
    aliases: [school, classroom]
    text: >-
      Small desks stand in rows, facing a blackboard covered in sums about herring. A map of the world hangs on the
      wall. Saltmere has been added by hand, larger than France.
    exits: {north: windy-stile, south: market-square, east: town-hall, out: market-square}
    scenery:
      - names: [desks, desk, rows]
        text: You could fit one knee under them.
      - names: [blackboard, board, sums, sum, herring]
        text: If six herring cost fourpence, it asks, why?
      - names: [map, world, france]
        text: France seems to be taking it well.
      - names: [school, schoolroom, classroom]
        text: It smells of wet coats and long division.
    things:
      - id: abara
        name: Miss Abara the teacher
        pronoun: she
        aliases: [schoolteacher, schoolmistress, woman, lady, spectacles, glasses]
        type: diplomacy
        text: She has one pair of spectacles on her nose and another in her hair.
        acts:
          - say: >-
              Miss Abara has been hunting for her other spectacles since Monday. You tactfully mention her hair.
              "Thirty children knew that," she says, "and you are the first to put your hand up."
          - say: >-
              Miss Abara wonders whether anything she teaches sinks in. You say that you still think of your first
              teacher most weeks. She has to polish both pairs of spectacles.
          - say: >-
              You let Miss Abara try tomorrow's lesson on you. It is about tides, and for the first time in your life
              you understand them. She tells you to sit up, but fondly.
          - repeat: true
            say: >-
              You and Miss Abara swap news in low voices. She corrects your grammar once, apologises, and says that
              otherwise it was a very promising conversation.
      - id: pip
        name: Pip the pupil
        pronoun: he
        aliases: [boy, child, kid, student, schoolboy]
        type: diplomacy
        text: He is seven, inky, and being kept in.
        acts:
          - say: >-
              Pip has been kept in for asking too many questions. You let him ask you eleven in a row. You know two of
              the answers. He says that is well above average.
          - say: >-
              Pip confides that his best friend has a new best friend. You suggest that three people can play
              together. He is stunned. "Is that legal?" he whispers, and starts making plans.
          - repeat: true
            say: >-
              Pip tells you a fact about whales. It is certainly not true, but he tells it so well that you thank him
              and promise to pass it on.

  - id: town-hall
    name: Town Hall
    aliases: [council]
    text: >-
      The hall is much too grand for the town and knows it. Portraits of past mayors frown down at a long table. A
      bucket catches drips from the splendid ceiling.
    exits: {south: post-office, west: schoolroom}
    scenery:
      - names: [portraits, portrait, paintings, pictures]
        text: Every one of them has the same chin.
      - names: [table]
        text: It seats forty, and the council has five members.
      - names: [hall]
        text: It was built for a city, and delivered here by mistake.
      - names: [bucket, drips, drip]
        text: It has served longer than any mayor.
    things:
      - id: pym
        name: Mayor Pym
        pronoun: she
        aliases: [woman, lady, mayoress, robe]
        type: diplomacy
        text: She is a small woman in a robe made for a much larger mayor.
        acts:
          - needs: [heard-news]
            sets: [mayor-asked]
            topics: [supper, quarrel, bram, hester, news]
            say: >-
              "No pies and no music," groans the Mayor. "Bram won't bake if his sister Hester plays, and she won't
              play if he bakes. They haven't spoken since spring. Do talk to Bram, in the Bakery. I only make it
              worse."
          - say: >-
              The Mayor tries out a speech on you. It lasts some time. You suggest keeping just "Welcome, everyone"
              and "Thank you". She times it. "They'll re-elect me for life," she whispers.
          - say: >-
              The Mayor admits that she only stood for election because she thought it was the queue for the ferry.
              You tell her the town seems glad of the mistake. She stands a little taller.
          - repeat: true
            say: >-
              The Mayor shakes your hand and declares the conversation open. You have a pleasant word about drains.
              She then declares it closed, and a great success.

  - id: signal-hut
    name: Signal Hut
    aliases: [shed, shack]
    text: >-
      This tiny hut is bolted to the headland against the gales. A chart on the wall explains what every flag means.
      The mast outside is flying the one for nothing much to report.
    exits: {south: crooked-street, east: lookout, out: lookout}
    scenery:
      - names: [chart]
        text: There is a flag for fog, though nobody has ever seen it flying.
      - names: [hut, bolts]
        text: It has only blown away once.
      - names: [flag, flags, mast]
        text: The flag cracks in the wind, far out of reach.

  - id: lookout
    name: Lookout
    aliases: [viewpoint]
    text: >-
      The headland ends in a ledge with a bench on it, and after that there is only sea. A telescope on a stand points
      at the horizon, in case it does anything.
    exits: {north: lighthouse, south: zigzag, west: signal-hut}
    scenery:
      - names: [ledge]
        text: It is wide, level and perfectly safe.
      - names: [lookout]
        text: It is the last place in Saltmere before abroad.
      - names: [bench, seat]
        text: A plaque says FOR MABEL, WHO HATED THIS VIEW.
      - names: [telescope, stand]
        text: You see the same sea, but more of it.
      - names: [plaque, mabel]
        text: She came every day, to make sure.
    things:
      - id: edwin
        name: Edwin the poet
        pronoun: he
        aliases: [man, writer, scarf, poem, poetry, bard]
        type: diplomacy
        text: He has arranged his scarf so that it blows about well.
        acts:
          - say: >-
              Edwin has spent six years on a poem about the sea. So far he has "The sea". You ask what he really likes
              looking at. "Toast," he says slowly, and begins to write very fast.
          - say: >-
              Edwin shyly recites his newest poem. It is short, warm and buttery, and you tell him it made you hungry.
              "A reaction!" he cries. "I've never had one before."
          - repeat: true
            say: >-
              Edwin tries a new line on you, and you say you like it. He crosses it out, writes it in again, and
              thanks you for your help.

  - id: sunken-lane
    name: Sunken Lane
    aliases: [hollow]
    text: >-
      Centuries of carts have worn this lane so deep that its banks meet almost over your head. It is green, dim and
      dripping. Your footsteps seem to arrive slightly after you.
    exits: {north: home-orchard, south: marsh-gate, east: bakery}
    scenery:
      - names: [banks, bank]
        text: They are steep, damp and full of small holes.
      - names: [carts, cart, ruts, footsteps, holes]
        text: Only the ruts are left to show who came this way.
    things:
      - id: rat
        name: a savage rat
        aliases: [rodent, whiskers, mouse, vermin]
        type: combat
        text: It is the size of a terrier, with torn whiskers and a grudge.
        acts:
          - leaves: true
            say: >-
              The rat springs at your knees and meets your boot on the way. It sails up the bank and leaves to bully
              someone smaller.

  - id: bakery
    name: Bakery
    aliases: [bakers, bakehouse]
    text: >-
      Warmth wraps round you like a towel. A black oven fills one wall, and the counter has been scrubbed pale. From
      the ceiling hangs a sign: NO CREDIT, NO SINGING.
    exits: {north: farmyard, east: market-square, west: sunken-lane, out: market-square}
    scenery:
      - names: [oven]
        text: It is older than the building, which was put up around it.
      - names: [counter, shop, bakery]
        text: Everything sold out by seven this morning.
      - names: [sign]
        text: The second rule has been added quite recently.
    things:
      - id: bram
        name: Bram the baker
        pronoun: he
        aliases: [man, brother, apron, bread, loaf, bun, pie, cake]
        type: diplomacy
        text: He is a large, gentle man in an apron, with dreadful handwriting and sad eyes.
        acts:
          - needs: [mayor-asked]
            sets: [bram-asked]
            topics: [hester, sister, supper, quarrel, letter]
            say: >-
              "I said her trumpet sounded like a cow," says Bram. "But I wrote to say sorry, and she never answered."
              You wonder aloud if the letter arrived. He stares. "Ask Mr Finch, at the Post Office. Please."
          - say: >-
              Bram gets up at three every morning and never sees anybody enjoy his bread. You describe your breakfast
              in detail. He listens with his eyes shut. "And the crust?" he says. You praise the crust.
          - say: >-
              Bram has invented a bun and is too shy to name it after himself. You suggest the Big Bram. He says he
              couldn't possibly, and has already started on the label.
          - repeat: true
            say: >-
              You lean on the counter and let Bram explain why bread can tell when you are in a hurry. By the end you
              feel calm and slightly risen.

  - id: market-square
    name: Market Square
    aliases: [marketplace]
    text: >-
      Striped awnings flap over empty stalls, and a fountain dribbles in the middle of the cobbles. A banner overhead
      says HERRING SUPPER TONIGHT. It has begun to sag.
    exits: {north: schoolroom, south: clock-corner, east: post-office, west: bakery}
    scenery:
      - names: [awnings, awning, stalls, stall]
        text: The stalls have shut early, for the sake of the Supper.
      - names: [fountain]
        text: It is shaped like a herring with something on its mind.
      - names: [cobbles, square, market, cobble, cobblestones]
        text: No two of them are at the same height.
      - names: [banner, herring, supper]
        text: The same banner has served for ninety years, which is why it gives no date.
    things:
      - id: nell
        name: Nell the crier
        pronoun: she
        aliases: [woman, lady, towncrier, bell, announcer, herald]
        type: diplomacy
        text: She has a brass bell, a mighty voice and an anxious expression.
        acts:
          - sets: [heard-news]
            topics: [supper, news, trouble, wrong]
            say: >-
              "The new peacemaker! Just in time," says Nell. "I'm to announce that tonight's Herring Supper is off,
              and I can't bear to. Talk to Mayor Pym, in the Town Hall. Go north, then east."
          - needs: [supper-saved]
            gives: invitation
            sets: [has-invitation]
            topics: [supper, isla, invitation, chair, lighthouse]
            say: >-
              "THE SUPPER IS ON!" roars Nell. Then, more softly: "Every year we set a chair for Isla, and every year
              it's empty. Nobody has ever gone up to the Lighthouse and asked her properly." She hands you an
              invitation to deliver.
          - say: >-
              Nell confesses that she has never learned to speak quietly. You practise together until she manages a
              murmur. "SO THAT'S HOW IT'S DONE," she says, delighted.
          - say: >-
              Nell tells everyone's news, but nobody asks for hers. So you do. She has a new niece and a bad knee, and
              she is very glad to get them both announced.
          - repeat: true
            say: >-
              "All's well, more or less," says Nell. You stand together and go over the day's news, and she rings her
              bell gently at the good parts.
          - repeat: true
            say: >-
              Nell tries out tomorrow's weather on you. "RAIN, THEN DIFFERENT RAIN." You tell her it has a nice ring
              to it, and she beams.

  - id: post-office
    name: Post Office
    text: >-
      Pigeonholes climb to the ceiling, one for every house in Saltmere. A pair of scales stands on the counter. The
      whole place smells of damp envelopes and other people's business.
    exits: {north: town-hall, south: bandstand, east: crooked-street, west: market-square, out: market-square}
    scenery:
      - names: [pigeonholes, pigeonhole, holes]
        text: Each is labelled with a name and a short opinion.
      - names: [scales, pair, counter]
        text: According to the scales, nothing at all weighs two ounces.
      - names: [office, place]
        text: Everything in it has been stamped at least once.
      - names: [envelopes, envelope, mail]
        text: They are all for other people.
    things:
      - id: finch
        name: Mr Finch the postmaster
        pronoun: he
        aliases: [postman, man, eyeshade, clerk, postie, mailman]
        type: diplomacy
        text: He is thin and exact, and peers out from under a green eyeshade.
        acts:
          - needs: [bram-asked]
            sets: [letter-traced]
            topics: [letter, bram, hester, apology]
            say: >-
              You describe Bram's handwriting. Mr Finch turns white. "It said Hester? I read it as Lobster. I
              delivered it to the Fish Quay." He grips the counter. "Talk to Dot, down there. She never throws
              anything away."
          - say: >-
              Mr Finch has handled ninety thousand letters and never had one himself. You dictate a postcard on the
              spot. He writes it down, stamps it, delivers it to himself, and is deeply moved.
          - say: >-
              Mr Finch is worried that people find him dull. You ask about his favourite postbox. The answer involves
              a flood, a bride and a swarm of bees, and you tell him to lead with it.
          - repeat: true
            say: >-
              Mr Finch tells you that he never reads the postcards, and that Mrs Ogle's leg is much better. You agree
              that both are good to know.

  - id: crooked-street
    name: Crooked Street
    called: Crooked Street
    text: >-
      The houses lean so close together that neighbours can share a pot of tea without leaving their bedrooms. Every
      door is a different colour, and not one doorstep is level.
    exits: {north: signal-hut, east: zigzag, west: post-office}
    scenery:
      - names: [bedrooms, bedroom, pot, tea, neighbours, teapot]
        text: High above you, a teapot waits on a sill for its next crossing.
      - names: [doorstep, doorsteps, sill]
        text: Anything round that is dropped here ends up in the harbour.
    things:
      - id: sefton
        name: Granny Sefton
        pronoun: she
        aliases: [grandmother, gran, woman, lady, shawl, grandma, nan, nana, grannie]
        type: diplomacy
        text: She sits on her doorstep in a shawl, missing nothing.
        acts:
          - say: >-
              "You're the peacemaker," says Granny Sefton. "The last one cried." You ask her advice. "Let them talk
              till they hear themselves," she says, and seems pleased when you simply nod.
          - say: >-
              Granny Sefton has been feuding with the woman opposite for fifty years, and the woman has moved away.
              You suggest writing. "I could be rude by post," she says, brightening.
          - say: >-
              Granny Sefton makes you guess her age. You say seventy. She is ninety-four, and calls you a shocking
              liar, and has you say it again a bit louder.
          - repeat: true
            say: >-
              Granny Sefton tells you who has been seen with whom, and what they were carrying. You have met none of
              them, but it is gripping.

  - id: zigzag
    name: Zigzag
    aliases: [switchback]
    text: >-
      The path folds back on itself eleven times between the headland and the shore. At every bend there is a seat,
      and on every seat somebody has painted NEARLY THERE.
    exits: {north: lookout, south: bathing-beach, west: crooked-street, up: lookout, down: bathing-beach}
    scenery:
      - names: [seat, seats, bench]
        text: It is only telling the truth at one end.
      - names: [bend, bends, zigzag]
        text: Each looks exactly like the last.
    things:
      - id: parasol
        name: a frilly parasol
        aliases: [umbrella, sunshade, brolly]
        portable: true
        text: It has been blown inside out so often that it works either way.

  - id: marsh-gate
    name: Marsh Gate
    aliases: [swamp]
    text: >-
      A white gate marks the place where the land stops being sure of itself. It stands wide open. Beyond it the marsh
      lies flat and shining, and a board lists the times of the tides.
    exits: {north: sunken-lane, south: causeway}
    scenery:
      - names: [gate]
        text: It has sunk too far ever to shut again.
      - names: [board, times, sign]
        text: High tide is given as "after lunch, usually".

  - id: kettle-inn
    name: Kettle Inn
    aliases: [pub, tavern, bar]
    text: >-
      A fire mutters in the hearth, and the ceiling is low enough to know everyone personally. Over the bar hangs an
      enormous kettle. The back wall is warm, because the bakery is just behind it.
    exits: {south: sluice, east: clock-corner, out: clock-corner}
    scenery:
      - names: [fire, hearth, fireplace]
        text: It has not been out since the old king died.
      - names: [bar, inn, pub, tavern]
        text: Generations of elbows have worn dips in it.
      - names: [kettle]
        text: It holds two hundred cups and was once used as a lifeboat.
    things:
      - id: hester
        name: Hester the bandleader
        pronoun: she
        aliases: [woman, sister, trumpet, trumpeter, musician, conductor]
        type: diplomacy
        text: She sits very upright, with a trumpet on her knees.
        acts:
          - needs: [has-letter]
            takes: letter
            sets: [supper-saved]
            topics: [letter, bram, brother, apology, supper]
            say: >-
              Hester reads the letter twice. "It says he's sorry, and he has always loved cows." She wipes her eyes,
              turns to the wall and plays their mother's favourite tune. From the bakery side, badly, somebody starts
              to sing.
          - say: >-
              "People think a bandleader just waves," says Hester. You ask what it really involves. Mostly, it turns
              out, finding the trombonist. She feels better for having said so.
          - say: >-
              Hester has a high note that she is afraid of. You suggest creeping up on it while thinking about
              something else. Out it comes, clear as a star, and she looks at you with respect.
          - repeat: true
            say: >-
              Hester taps out a rhythm while you chat, and tells you that you speak in waltz time. From her, this
              seems to be high praise.
      - id: gus
        name: Gus the landlord
        pronoun: he
        aliases: [innkeeper, barman, bartender, man, mug, barkeep, publican, owner, pint, beer, ale, drink, host]
        type: diplomacy
        text: He has been drying the same mug since you came in.
        acts:
          - say: >-
              Gus listens to everybody's troubles, so you ask about his. He is so surprised that he puts down the mug.
              It's his feet, mainly. He talks for ten minutes and looks years younger.
          - say: >-
              Gus wants a motto for the inn. His best so far is "It's Indoors". You suggest "Always On The Boil". He
              says it over to himself and shakes your hand.
          - repeat: true
            say: >-
              "The usual?" says Gus, and gives you the usual, which is a nod and a remark about the weather. You
              return both, and feel like a regular.

  - id: clock-corner
    name: Clock Corner
    called: Clock Corner
    text: >-
      Four streets meet under a tall clock with four faces, no two of which agree. People who arrange to meet here
      tend to bring a sandwich. A bench runs round the base.
    exits: {north: market-square, south: tide-station, east: bandstand, west: kettle-inn}
    scenery:
      - names: [clock, faces, face, tower, base]
        text: It is ten past two, half past four, noon and nearly teatime.
      - names: [bench, seat]
        text: It has been worn smooth by waiting.
      - names: [corner]
        text: It is the busiest spot in town, some days by several people.
      - names: [sandwich, crumbs]
        text: Only crumbs remain.
    things:
      - id: okoro
        name: Mr Okoro the timekeeper
        pronoun: he
        aliases: [man, waistcoat, clockkeeper, clockmaker, watchmaker, clockman]
        type: diplomacy
        text: He wears a neat waistcoat and glances upwards with a pained expression.
        acts:
          - say: >-
              Mr Okoro has tried for twenty years to make the four faces agree. You point out that, thanks to him,
              nobody in Saltmere can be proved late. "A public service," he says wonderingly.
          - say: >-
              Mr Okoro would like to ask Miss Abara to tea but cannot find the right moment. You observe that he has
              four to choose from. He laughs, and resolves on half past four.
          - say: >-
              You ask Mr Okoro how he came to love clocks. His father let him listen to one when he had measles. He
              has never told anyone that, and he thanks you for the time.
          - repeat: true
            say: >-
              You pass the time of day with Mr Okoro. He gives you a choice of four, and you pick the one nearest to
              lunch.

  - id: bandstand
    name: Bandstand
    text: >-
      The bandstand looks like a wedding cake that has been left out in the rain. Folding chairs face it in hopeful
      rows. Under its domed roof, even a cough sounds musical.
    exits: {north: post-office, south: fish-quay, east: promenade, west: clock-corner}
    scenery:
      - names: [chairs, chair, rows, seats]
        text: They fold up without warning, usually during the slow pieces.
      - names: [bandstand, dome, cake, stage]
        text: The dome is pink, white and peeling.
    things:
      - id: wilf
        name: Wilf the drummer
        pronoun: he
        aliases: [man, lad, drum, musician]
        type: diplomacy
        text: He is mostly hidden behind a very large drum.
        acts:
          - say: >-
              Wilf has one beat to play in the town anthem, and always misses it. You count him through all ninety
              bars. BOOM. He peers round the drum at you with shining eyes.
          - say: >-
              Wilf has marched behind his drum for six years and has never seen the parade. You describe it to him.
              "There are flags?" he says. "Oh, that's lovely."
          - say: >-
              Wilf fears that the band would not notice if he left. You ask how else they would know when to stop. He
              thinks about this, and gives the drum a proud little pat.
          - repeat: true
            say: You tell Wilf a small joke, and he marks the end of it on the drum. It has never gone down so well.

  - id: promenade
    name: Promenade
    aliases: [prom, seafront, boardwalk]
    text: >-
      A broad walk curves along the seafront, with blue railings and a line of lamp posts. It was built for strolling,
      and you find that your hands have gone behind your back.
    exits: {south: slipway, east: bathing-beach, west: bandstand}
    scenery:
      - names: [railings, railing, rail]
        text: They are repainted every spring and rusty by June.
      - names: [lamp, lamps, posts, lamppost, lampposts]
        text: Each has a dolphin wound round it, looking dizzy.
      - names: [seafront, promenade, dolphin]
        text: The whole seafront has an air of Sunday afternoon.
    things:
      - id: priya
        name: Priya the painter
        pronoun: she
        aliases: [artist, woman, easel, painting, picture]
        type: diplomacy
        text: She glares from her easel to the sea and back again.
        acts:
          - say: >-
              "It keeps moving," says Priya. "I get the tide right and it goes out." You suggest calling the picture
              Earlier. She looks at you, looks at the sea, and signs it.
          - say: >-
              Priya needs a figure in the distance, so you go and be one. When you come back you are a small brown
              dab. "You've a gift," she says. "Most people overdo it."
          - repeat: true
            say: >-
              Priya shows you her latest, and you say that you like the sky. It is the sea, but she turns it over and
              agrees it is better.

  - id: bathing-beach
    name: Bathing Beach
    aliases: [seaside, shore]
    text: >-
      Striped huts stand in a line above the tide, each with a name like Dunshivering. The water is a bright,
      beautiful, dishonest blue. One deckchair has been left facing the wrong way.
    exits: {north: zigzag, west: promenade}
    scenery:
      - names: [huts, dunshivering, line]
        text: They are shut up for the winter, which began in August.
      - names: [beach]
        text: It slopes gently down to the cold part.
      - names: [deckchair, chair]
        text: It knows what the wind is like.
    things:
      - id: voss
        name: Doctor Voss
        pronoun: they
        aliases: [physician, swimmer, bather, towel, dr, doc, medic]
        type: diplomacy
        text: They stand at the water's edge in a towel, not going in.
        acts:
          - say: >-
              Doctor Voss prescribes sea bathing to everyone but has never tried it. You count to three together. One
              toe goes in. "Good heavens," says the doctor. "I must write to all my patients and apologise."
          - say: >-
              Nobody ever asks a doctor how they are, so you do. "A bit tired," says Doctor Voss, surprised. You
              prescribe an early night and a biscuit. They promise to finish the course.
          - repeat: true
            say: >-
              Doctor Voss chats happily about interesting rashes. At the end they tell you that you are an excellent
              listener, and a good colour too.

  - id: causeway
    name: Causeway
    text: >-
      A narrow road runs dead straight across the marsh, a few inches above the water. White posts mark its edges. The
      sky is so large here that you feel you ought to whisper.
    exits: {north: marsh-gate, south: stilt-cottage, east: sluice}
    scenery:
      - names: [causeway]
        text: It is a road twice a day, and a rumour the rest of the time.
      - names: [posts, post, markers, edges]
        text: At high tide they are all there is to go by.

  - id: sluice
    name: Sluice
    text: >-
      A great black wheel holds the marsh back from the harbour, or possibly the other way round. Water thunders
      through a channel under the footbridge, and the spray keeps everything politely damp.
    exits: {north: kettle-inn, south: shining-flats, west: causeway}
    scenery:
      - names: [wheel, sluice]
        text: It is set just right, and far too stiff to argue with.
      - names: [channel, spray]
        text: The water is brown going in and brown coming out, but faster.
      - names: [footbridge, bridge]
        text: It trembles, but it has always trembled.
    things:
      - id: swan
        name: a furious swan
        aliases: [bird, wings, beak, goose]
        type: combat
        text: It spreads its wings and hisses like a boiler.
        acts:
          - say: >-
              You fend off a wing and land a smart tap on the beak. The swan backs up, astonished that anyone would
              dare, and comes on again.
          - leaves: true
            say: >-
              You flap your coat, roar and charge. The swan runs away along the water for fifty yards before it
              remembers how to fly.

  - id: tide-station
    name: Tide Station
    text: >-
      Dials cover the walls of this snug little office, all of them measuring the sea. A logbook lies open on the
      desk. Every entry for sixty years says either In or Out.
    exits: {north: clock-corner, south: ferry-steps, east: fish-quay, out: clock-corner}
    scenery:
      - names: [dials, dial, gauges]
        text: The needles agree that it is wet.
      - names: [office, station]
        text: It is as neat and tight as a cabin.
      - names: [logbook, log, book, entry, desk]
        text: One entry says In, crossed out, and then Sorry, Out.
    things:
      - id: rudge
        name: Captain Rudge
        pronoun: he
        aliases: [harbourmaster, man, cap, skipper, sailor, capt]
        type: diplomacy
        text: He has a fine cap and a voice meant for use in gales.
        acts:
          - say: >-
              Captain Rudge lowers his voice and admits that he gets seasick, even on the pier. You say it must take
              courage to run a harbour. "It does," he says. "I have to look at it all day."
          - say: >-
              The Captain has to scold a skipper for bad parking and dreads it. You help him begin with a compliment.
              "What a lovely boat to find on my steps," he rehearses. "Oh, that's good."
          - say: >-
              You ask the Captain whether he ever tires of the tide. "Never," he says. "It goes away, and it always
              comes back. You can't say that of many." You both feel better.
          - repeat: true
            say: >-
              "In," reports Captain Rudge, with a nod at the tide. You thank him and ask what he expects next. He says
              he would rather not speculate.

  - id: fish-quay
    name: Fish Quay
    aliases: [dock, docks, wharf]
    text: >-
      The quay has been hosed down, but the smell has lived here longer than anyone. Boats nudge one another along the
      edge. A big glass tank bubbles beside a gutting table.
    exits: {north: bandstand, east: slipway, west: tide-station}
    scenery:
      - names: [tank, lobsters, lobster, glass]
        text: The lobsters inside look unusually well loved.
      - names: [quay]
        text: It is wet, and has been since it was built.
      - names: [table, edge, fish]
        text: The day's catch has all been sold.
    things:
      - id: dot
        name: Dot the fishwife
        pronoun: she
        aliases: [fishmonger, woman, lady, oilskins, fishseller, fishwoman, fishlady]
        type: diplomacy
        text: She is short and broad, and her oilskins squeak when she laughs.
        acts:
          - needs: [letter-traced]
            gives: letter
            sets: [has-letter]
            topics: [letter, lobster, lobsters, bram, hester]
            say: >-
              "That letter? I read it to the lobsters every night," says Dot. "I did wonder about the trumpet." You
              explain, and she hands it over at once. "Give it to Hester, in the Kettle Inn. Run!"
          - say: >-
              Dot has not sold a lobster in years, because she gets to know them. You suggest charging people a penny
              to meet them instead. She seizes your hand in both of hers. It is a damp, sincere moment.
          - say: >-
              Dot's cry of "Fresh fish!" has stopped turning heads. You try out others together and settle on "Guess
              what I've got!" Three windows open along the quay.
          - repeat: true
            say: >-
              Dot brings you up to date on the lobsters. Clive is moulting and Maud is being difficult. You send them
              both your best wishes.

  - id: slipway
    name: Slipway
    aliases: [ramp]
    text: >-
      A long ramp slides down into the harbour, green and slippery at the bottom. The lifeboat waits at the top,
      pointing at the sea. Its crew keep fit here between emergencies.
    exits: {north: promenade, south: pier, east: quiet-cove, west: fish-quay}
    scenery:
      - names: [ramp, slipway, bottom, top]
        text: The lower half has launched several people by accident.
      - names: [lifeboat, crew]
        text: It is called Mustn't Grumble, and its crew are at home having tea.
    things:
      - id: dummy
        name: a sparring dummy
        aliases: [target, mannequin, punchbag, doll, manikin, bag]
        type: combat
        verbs: [box]
        text: It has a painted scowl and a label saying HIT ME.
        acts:
          - repeat: true
            say: >-
              You give the dummy a solid thump. It rocks all the way back, swings upright and scowls at you exactly as
              before.
          - repeat: true
            say: >-
              You try a left, a right and something of your own invention. The dummy nods several times, as though
              taking the point.

  - id: quiet-cove
    name: Quiet Cove
    aliases: [bay]
    text: >-
      Cliffs curl round this little bay and shut out the wind. The water barely bothers to lap. A ruined sandcastle
      stands by a clear pool, its towers snipped neatly off.
    exits: {south: wreck, west: slipway}
    scenery:
      - names: [cliffs, cliff, bay, cove]
        text: They hold the day's warmth like a teapot.
      - names: [sandcastle, castle, towers]
        text: It did not fall without a struggle.
      - names: [pool]
        text: Your own face looks up, a little windswept.
    things:
      - id: crab
        name: a giant crab
        aliases: [claws, claw, pincers, shell, crustacean, lobster]
        type: combat
        text: It is as wide as a door, and clacks its claws at you.
        acts:
          - say: >-
              You dodge a claw and bang on the crab's shell with both fists. It staggers sideways, though it might
              have done that anyway.
          - leaves: true
            say: >-
              You get under one edge and heave. The crab spins down the shore like a dropped lid and vanishes into the
              sea.

  - id: stilt-cottage
    name: Stilt Cottage
    called: Stilt Cottage
    aliases: [house]
    text: >-
      One small room stands above the marsh on four long legs. Notebooks line the walls. On the windowsill sits a
      lantern with a shutter, facing the far-off headland.
    exits: {north: causeway, east: shining-flats, out: causeway}
    scenery:
      - names: [legs, stilts, cottage]
        text: They sway just enough to stir your tea.
      - names: [notebooks, notebook, books]
        text: They list every bird since the flood, with remarks on its character.
      - names: [lantern, shutter, windowsill, sill, light, lamp]
        text: The shutter has been worn bright by nightly use.
    things:
      - id: tobit
        name: Tobit the birdwatcher
        pronoun: he
        aliases: [man, binoculars, birder, twitcher, birdman, ornithologist]
        type: diplomacy
        text: He is long, grey and shy, like a heron with binoculars.
        acts:
          - needs: [tobit-named]
            gives: drawing
            sets: [tobit-coming]
            topics: [isla, light, lantern, supper, lighthouse]
            say: >-
              "She noticed?" says Tobit. "I just thought somebody should say goodnight." You talk him gently into a
              clean collar. He gives you a drawing for her. "But who'll mind her lamp? Ask her father, Magnus, at the
              Cider Barn."
          - say: >-
              Tobit is not used to visitors, so you sit sideways and make no sudden movements. After a while he comes
              quite close and says hello. You both consider it a great success.
          - say: >-
              Tobit once saw a very rare bird and had nobody to tell. You have him tell you now. It was small and
              brown. You say "No!" and he says "Yes!" and glows.
          - repeat: true
            say: >-
              Tobit does a few bird calls for you, and you guess them all wrong. He says kindly that the birds often
              make the same mistakes.

  - id: shining-flats
    name: Shining Flats
    aliases: [mudflats]
    text: >-
      The tide has gone out so far that it may have emigrated. The wet ground mirrors the whole sky, so that you seem
      to be walking on clouds. A stranded buoy leans beside a creek.
    exits: {north: sluice, west: stilt-cottage}
    scenery:
      - names: [buoy]
        text: It is warning ships away from a puddle.
      - names: [flats]
        text: They shine all the way to the horizon.
      - names: [creek, puddle]
        text: It wriggles off in search of the sea.
    things:
      - id: eel
        name: a snapping eel
        aliases: [conger, teeth, fish, snake, moray]
        type: combat
        text: It rears out of the creek, as thick as your leg and all teeth.
        acts:
          - leaves: true
            say: >-
              You grab the eel, lose it, grab it again and fling it down the creek. It makes for the open sea,
              thoroughly wrung out.

  - id: ferry-steps
    name: Ferry Steps
    aliases: [stairs]
    text: >-
      Broad steps go down into the harbour and keep going. The ferry bobs at the bottom, a fat little boat with
      cushions. A notice says that it sails when it is ready.
    exits: {north: tide-station, east: sea-wall}
    scenery:
      - names: [steps, stairs, bottom]
        text: Nobody knows how many there are, as the sea keeps the rest.
      - names: [ferry, cushions, cushion]
        text: It is not ready.
      - names: [notice, sign]
        text: Underneath, smaller, it says AND NOT BEFORE.
    things:
      - id: jo
        name: Jo the ferrywoman
        pronoun: she
        aliases: [boatwoman, ferryman, woman, pipe, ferrylady, ticket, ride, fare, crossing, rower, boatman, boatlady]
        type: diplomacy
        text: She has mighty forearms and an unlit pipe.
        acts:
          - needs: [isla-asked]
            sets: [tobit-named]
            topics: [light, marsh, isla, goodnight, lantern]
            say: >-
              "A light in the marsh?" Jo grins. "I take one man a gallon of lamp oil a month, and he goes to bed at
              nine. That's Tobit, at Stilt Cottage. Talk softly. He startles."
          - say: >-
              Jo has crossed the harbour forty thousand times and feels she has never been anywhere. You add it up
              together. It comes to once round the world. "No wonder I'm tired," she says proudly.
          - say: >-
              Jo rows facing backwards and only ever sees places as she leaves them. You say that must make her fond
              of everywhere. She takes out her pipe. "It does, you know," she says.
          - repeat: true
            say: >-
              Jo tells you about the time she ferried a piano, a vicar and a goat. It ends differently from how you
              expect, and the goat comes out of it best.

  - id: sea-wall
    name: Sea Wall
    text: >-
      You walk along the top of the great wall that keeps Saltmere where it is. On one side the harbour lies calm. On
      the other, the sea keeps knocking. Old flood marks are painted on a pillar.
    exits: {east: pier, west: ferry-steps}
    scenery:
      - names: [marks, mark, flood, pillar]
        text: The highest is labelled OH DEAR.
      - names: [top, side]
        text: It is broad enough for two to pass, if they are friends.
    things:
      - id: kite
        name: a runaway kite
        aliases: [toy, string, tail]
        portable: true
        text: It has a smiling face and a short tail, and has clearly run away from home.

  - id: pier
    name: Pier
    aliases: [jetty]
    text: >-
      The pier marches boldly out to sea and then stops, having made its point. A shuttered kiosk stands at the end.
      Through the gaps underfoot you can see the waves sliding by.
    exits: {north: slipway, west: sea-wall}
    scenery:
      - names: [kiosk, booth, shutters, end]
        text: A card says BACK IN MAY.
      - names: [gaps, gap, deck, pier]
        text: They are just wide enough to worry about.
    things:
      - id: skua
        name: a dive-bombing skua
        aliases: [bird, seabird, beak, gull, seagull, birdie]
        type: combat
        text: It has a hooked beak and is lining up on your head.
        acts:
          - say: >-
              You wait for the dive and punch straight upwards. The skua tumbles, recovers, and climbs for another run
              with its feelings hurt.
          - leaves: true
            say: >-
              You catch the skua with a sweeping backhand. It skims across three waves like a flat pebble and decides
              to try Norway.

  - id: wreck
    name: Wreck
    aliases: [shipwreck, ship]
    text: >-
      An old ship lies on her side where a storm parked her eighty years ago. You can stroll in through the hull and
      stand on the wall of the cabin. Her name was Unsinkable II.
    exits: {north: quiet-cove, out: quiet-cove}
    scenery:
      - names: [ship, wreck, hull, side, unsinkable, name, shipwreck]
        text: Everyone got off safely, and somebody ordered a third.
      - names: [cabin]
        text: It was emptied long ago, right down to the hooks.
    things:
      - id: walrus
        name: a bullying walrus
        aliases: [tusks, seal, sea lion, sealion, blubber]
        type: combat
        text: It heaves itself towards you, tusks first, looking for trouble.
        acts:
          - say: >-
              You charge the walrus and sink in up to the shoulder. A slow ripple travels to its tail and back. It
              roars for more.
          - leaves: true
            say: >-
              You tweak its moustache and shove with all your might. The walrus slides down the hull and enters the
              sea like a dropped sofa.

items:
  - id: letter
    name: Bram's letter
    aliases: [apology, note, envelope]
    text: >-
      It smells of lobster, and the name on the front could be anything. It is meant for Hester, in the Kettle Inn.
  - id: invitation
    name: a Supper invitation
    aliases: [invite]
    text: It asks Isla, at the Lighthouse, to come to the Herring Supper. Nell has written it in capitals.
  - id: drawing
    name: Tobit's drawing
    aliases: [sketch, picture]
    text: It shows two small lights with a lot of dark between them. It is meant for Isla, at the Lighthouse.

scenery:
  - names: [sky, clouds, cloud, sun, weather, rain]
    text: The sky is trying several kinds of weather to see which suits.
  - names: [ground, floor, land, earth]
    text: It is holding up well.
  - names: [sea, water, waves, wave, tide, tides, horizon, ocean]
    text: The sea is never far away in Saltmere, and twice a day it is closer.
  - names: [gulls, gull, seagulls, seagull, birds]
    text: They wheel far overhead, complaining about the service.
  - names: [town, saltmere, houses, house, buildings, building, roofs, roof, chimneys]
    text: Saltmere huddles round its harbour with its collar turned up.
  - names: [wind, breeze, air, gale, gales, storm, smell]
    text: The air is fresh, damp and faintly flavoured with herring.
  - names: [harbour, harbor, boats, boat, ships, shore, coast]
    text: The boats in the harbour rise and fall like sleepers.
  - names: [marsh, marshes]
    text: It stretches away south-west of the town, half land and half sky.
  - names: [headland, hill, hills, view]
    text: The high ground runs along the north, and ends at the Lighthouse.
  - names: [wall, walls, ceiling, room]
    text: It is all a little out of true, like everything in Saltmere.
  - names: [door, doors, doorway, window, windows]
    text: The paint has had a long argument with the sea air.
  - names: [path, road, street, streets, lane, track]
    text: It is well worn, and goes where it has always gone.
  - names: [coat, clothes, boot, hands]
    text: Your one good coat has seen you through worse days than this.

# What people say when they are asked. Like the rooms, none of it invites Crafting, Stealth or Magic.
facts:
  # The quarrel.
  - who: [pym]
    about: [quarrel, fall out, fell out, argue, argument, not speaking, speak since, feud, row, why cancel, happened]
    until: [supper-saved]
    say: >-
      Something was said about her trumpet. I wasn't there, I'm thankful to say. Bram would tell you, in the Bakery.
  - who: [bram]
    about: [quarrel, sister, hester, fall out, fell out, argue, mad, angry, upset, sad, cow, trumpet, bake,
      happened]
    until: [supper-saved]
    say: I'm not angry, I'm ashamed. I meant a nice cow. And I can't bake for a party with her not speaking to me.
  - who: [bram]
    about: [letter, apology, write, wrote, sorry, send, sent, apologise]
    needs: [bram-asked]
    until: [has-letter]
    say: Four pages, and I posted it myself in April. If anyone knows where it went, it's Mr Finch at the Post Office.
  - who: [bram]
    about: [letter, apology]
    needs: [has-letter]
    until: [supper-saved]
    say: You found it! Don't show me, I'll only want to change it. Take it to Hester, in the Kettle Inn.
  - who: [bram]
    about: [hester, sister, letter, quarrel, supper, forgive, good news]
    needs: [supper-saved]
    say: She played Mother's tune. I've two hundred pies in, and I may have cried on some of them.
  - who: [hester]
    about: [quarrel, brother, bram, fall out, fell out, argue, mad, angry, upset, cow, play, forgive, supper,
      happened]
    until: [supper-saved]
    say: >-
      He said that I sounded like a cow, and he has not sent one word since. I shall play when I have it in writing.
  - who: [hester]
    about: [letter, apology, sorry]
    until: [supper-saved]
    say: What letter? I have had nothing since spring but a bill for valve oil.
  - who: [hester]
    about: [bram, brother, letter, forgive, go to him, supper, quarrel, play tonight]
    needs: [supper-saved]
    say: I'm going round as soon as my nose is less red. And tonight I shall play until the pies run out.
  - who: [finch]
    about: [letter, lobster, mistake, fault, deliver, dot]
    needs: [letter-traced]
    until: [has-letter]
    say: My first mistake in thirty years. Dot will still have it, on the Fish Quay. It is two moves south of here.
  - who: [finch]
    about: [letter, lobster, mistake, fault]
    needs: [has-letter]
    say: Found! Then it was never lost, only delayed. You have no idea what a comfort that word is.
  - who: [finch]
    about: [letter, post for, mail, parcel, stamp, postcard]
    say: Nothing for you yet. If it is somebody else's letter, I should need to hear from whoever sent it.
  - who: [dot]
    about: [letter, hester, bram]
    needs: [has-letter]
    until: [supper-saved]
    say: It's in your hand, my love. Hester's in the Kettle Inn. The lobsters know it by heart, so they won't miss it.
  - about: [quarrel, fall out, fell out, argue, argument, feud, not speaking, bram, hester, siblings]
    until: [supper-saved]
    say: >-
      Bram the baker and Hester the bandleader are brother and sister, and they haven't spoken since spring. It was
      about a trumpet.
  - about: [quarrel, bram, hester, letter, good news]
    needs: [supper-saved]
    say: Bram and Hester have made it up. The whole town heard, and some of it has shut its windows.
  - about: [letter, apology]
    until: [supper-saved]
    say: Anything that goes by post goes through Mr Finch, at the Post Office.
  - about: [supper, herring, feast, festival, party, tonight, cancel]
    until: [supper-saved]
    say: >-
      The Herring Supper is the one night we all sit down together. But it needs Bram's pies and Hester's band, and we
      have neither.
  - about: [supper, herring, feast, festival, party, tonight]
    needs: [supper-saved]
    say: The Supper's on again, thanks to you. It starts at dusk in the Market Square, and everyone has a chair.

  # The empty chair.
  - who: [isla]
    about: [light, marsh, blink, goodnight, admirer, romantic, signal]
    needs: [isla-asked]
    until: [isla-coming]
    say: >-
      Two blinks, at nine exactly, from low down in the south-west. I blink back. Jo, at the Ferry Steps, might know
      whose it is.
  - who: [isla]
    about: [supper, come, invite, invitation, party, tonight, chair]
    needs: [isla-coming]
    say: I'll be there. I have found my other jersey.
  - who: [isla]
    about: [supper, come, invite, party, tonight, chair]
    needs: [isla-asked]
    until: [isla-coming]
    say: If my friend in the marsh comes, and somebody minds the lamp, then so will I.
  - who: [isla]
    about: [supper, come, invite, party, tonight, chair]
    until: [isla-asked]
    say: That's kind. But it is Nell who sends out the invitations, and I shouldn't like to come without one.
  - who: [isla]
    about: [father, dad, magnus]
    say: He's at the Cider Barn, having a rest. He earned it, so I try never to ask him for anything.
  - who: [isla]
    about: [lamp, lighthouse, lonely, alone]
    say: The lamp has to be watched every night. It isn't lonely, exactly. It's just a long time between remarks.
  - who: [tobit]
    about: [isla, light, lantern, goodnight, blink, love, supper]
    needs: [tobit-coming]
    say: Nine years, and I've never missed a night. I'll come if she does. Do you think she'll mind about my ears?
  - who: [tobit]
    about: [isla, light, lantern, goodnight, blink]
    until: [tobit-coming]
    say: A light? Lots of people have lights. I couldn't discuss it, unless somebody I knew had sent you.
  - who: [magnus]
    about: [isla, daughter, lamp, lighthouse]
    needs: [lamp-minded]
    say: Tell her I'm on my way. I'm only looking for my good boots.
  - who: [magnus]
    about: [isla, daughter, lamp, lighthouse]
    until: [lamp-minded]
    say: My Isla keeps it better than I did. I'd be up those stairs in a moment if she ever needed a night off.
  - who: [jo]
    about: [tobit, light, marsh, oil]
    needs: [tobit-named]
    say: >-
      Tobit's a good sort, only shy. Stilt Cottage is in the far south-west, across the marsh behind the Kettle Inn.
  - about: [isla, keeper, empty chair]
    until: [isla-coming]
    say: Isla keeps the Lighthouse, in the far north-east. She hasn't had a night off in nine years.
  - about: [isla, keeper, empty chair, tobit]
    needs: [isla-coming]
    say: Isla is coming to the Supper, and with Tobit! Nobody is going to look at the herring.
  - about: [marsh light, blink, goodnight]
    until: [tobit-named]
    say: I've seen a light out there myself. Jo, at the Ferry Steps, knows everyone in the marsh.

  # Trades, and the town.
  - who: [bram]
    about: [bread, loaf, bun, pie, cake, pastry, buy, sell, hungry, eat]
    say: Sold out by seven, I'm afraid. You're welcome to the smell.
  - who: [gus]
    about: [pint, beer, ale, drink, tea, food, buy, sell, hungry]
    say: The barrels have all gone to the square for tonight. The company's free, though.
  - who: [gus]
    about: [room for, bed, stay night]
    say: There's a bed aired for the peacemaker. You'll not need it before the Supper.
  - who: [dot]
    about: [buy, sell, price, fish, how much]
    say: The fish are all promised for tonight, and the lobsters are friends.
  - who: [jo]
    about: [ride, ticket, fare, cross, take me, trip]
    say: No more crossings today. Everywhere you need is on this side, and you can walk to it.
  - who: [voss]
    about: [hurt, pain, ache, sick, ill, knee, medicine, heal, tired]
    say: Let me see. Yes, that's walking. Keep on with it, and sit down at the Supper.
  - who: [edwin]
    about: [write poem, poem about, poem for]
    say: I shall begin at once. You may expect the first word by Easter.
  - who: [okoro]
    about: [what time, the time, oclock]
    say: Ten past, twenty past, half past or Tuesday. Take whichever suits.
  - who: [rudge]
    about: [high tide, low tide, tide time]
    say: It's in. After that I expect it to go out, but don't quote me.
  - about: [saltmere, about town, this town, this place, village]
    say: >-
      Saltmere has orchards to the north-west, the headland north-east, the marsh south-west and the harbour south.
      Nobody ever leaves, or forgets anything.
  - about: [peacemaker, my job, who am]
    say: You're the peacemaker. You go about, you listen, and with luck people stop not speaking.
  - about: [reward, get for, in it for, pay me, paid, wages]
    say: The peacemaker gets a seat at the Supper and the thanks of the town. The seat is worth having.
  - about: [weather, rain]
    say: If you can see the Lighthouse, it's going to rain. If you can't, it's raining.
  - about: [hungry, food, eat]
    say: Nobody eats much today. We're all saving room for tonight.

quests:
  - id: herring-supper
    title: Save the Herring Supper
    steps:
      - goal: Talk to Nell the crier, in the Market Square at the centre of town.
        done: heard-news
      - goal: Talk to Mayor Pym, in the Town Hall, north-east of the Market Square.
        done: mayor-asked
      - goal: Talk to Bram the baker, in the Bakery, just west of the Market Square.
        done: bram-asked
      - goal: Ask Mr Finch about the letter, in the Post Office, just east of the Market Square.
        done: letter-traced
      - goal: Ask Dot about the letter, on the Fish Quay, two moves south of the Post Office.
        done: has-letter
      - goal: Give Bram's letter to Hester, in the Kettle Inn, south-west of the Market Square.
        done: supper-saved
    ending: There will be pies and there will be music, and the Herring Supper is saved.
  - id: empty-chair
    title: The Empty Chair
    needs: [supper-saved]
    steps:
      - goal: Tell Nell the good news, in the Market Square, north-east of the Kettle Inn.
        done: has-invitation
      - goal: Give the invitation to Isla, at the Lighthouse, in the far north-east.
        done: isla-asked
      - goal: Ask Jo about the light, at the Ferry Steps, three moves south of the Market Square.
        done: tobit-named
      - goal: Talk to Tobit, at Stilt Cottage, in the far south-west, across the marsh behind the Kettle Inn.
        done: tobit-coming
      - goal: Ask Magnus to mind the lamp, in the Cider Barn, up in the north-west, just west of the Windy Stile.
        done: lamp-minded
      - goal: Give Tobit's drawing to Isla, at the Lighthouse, in the far north-east.
        done: isla-coming
    ending: >-
      Tonight there will be no empty chair, and two people who have said goodnight for nine years will finally say
      hello.

walkthrough: [talk to nell, north, east, talk to mayor, west, south, west, talk to bram, east, east,
  ask finch about letter, south, south, ask dot about letter, north, west, west, give letter to hester, east, north,
  talk to nell, north, north, east, east, east, give invitation to isla, south, south, west, west, west, south, south,
  south, ask jo about light, north, north, west, south, south, west, talk to tobit, north, north, north, north, north,
  east, talk to magnus, east, east, east, east, give drawing to isla]

glossary:
  ajar: a little way open
  amber: hard golden tree gum, used in jewellery
  amble: to walk slowly
  ambush: a surprise attack from hiding
  anecdote: a short, true story
  anthem: a country's or a group's own song
  anxious: worried
  apprentice: a young person who is learning a trade
  apron: a cloth worn in front to keep clothes clean
  arcane: secret and magical
  automaton: a machine that moves like a living thing
  awning: a cloth roof over a stall or window
  badger: a wild animal with a black and white face
  bale: a large tied bundle
  bamboo: a tall grass with hard, hollow stems
  bandleader: the person who leads a group of musicians
  bandstand: a stage with a roof, where a band plays outdoors
  banknote: a piece of paper money
  banner: a long flag with words or a picture on it
  barber: someone who cuts men's hair
  bark: the skin of a tree, or the cry of a dog
  barn: a large farm building
  bashful: shy
  baying: howling, as a hunting dog does
  beckon: to call someone with your hand
  beeswax: the wax that bees make
  bellow: to shout or roar deeply
  bendy: easy to bend
  bewildered: very confused
  bewitched: under a magic spell
  billow: to swell out in the wind
  birch: a thin tree with white bark
  bloodthirsty: eager to hurt or kill
  blotter: a pad that dries wet ink
  boar: a wild pig
  bootee: a baby's knitted shoe
  bracelet: a piece of jewellery for the wrist
  brandy: a strong drink made from wine
  bridegroom: a man on his wedding day
  bridesmaid: a woman who helps the bride at a wedding
  bristling: with its hair standing up in anger
  brooch: a piece of jewellery pinned to clothes
  broomstick: the long handle of a brush, on which witches fly
  bulge: to stick out, from being very full
  bully: to frighten someone weaker
  buoy: a floating marker in the sea
  butler: the chief servant of a house
  candlestick: a holder for a candle
  cane: a long, hard stem or stick
  canoe: a light, narrow boat
  canvas: strong, rough cloth
  carousel: a ride that goes round and round
  cauldron: a large round pot for boiling
  causeway: a raised road over wet ground
  centipede: a long, thin creature with many legs
  charcoal: black, burnt wood
  cherub: a child angel
  chime: to ring like a bell
  cider: a drink made from apples
  clasp: a small fastening
  clay: sticky earth, used for pots
  clerk: someone who keeps an office's papers
  cliff: a high, steep wall of rock
  cloak: a loose coat without sleeves
  clockmaker: someone who makes and mends clocks
  cobbles: round stones that make a road
  cockerel: a young male chicken
  coiled: wound in rings
  confess: to admit what you did
  conker: the shiny brown nut of the horse chestnut tree
  copper: a red-brown metal
  cork: light, soft bark that floats
  coronet: a small crown
  cottage: a small house
  countess: a woman of high rank
  courier: someone who carries messages
  cove: a small, sheltered bay
  crackling: making small, sharp sounds, as a fire does
  cravat: a wide cloth worn round the neck
  creek: a narrow stream or inlet
  crier: someone whose job is to shout the news in the street
  crooked: not straight
  crow: a large black bird
  cufflinks: small jewels that fasten shirt sleeves
  custard: a sweet sauce of eggs and milk
  dagger: a short knife for fighting
  dandy: a man who cares a great deal about his clothes
  deckchair: a folding chair of wood and cloth
  decoy: something made to draw attention the wrong way
  dent: a hollow made by a knock
  dented: with a hollow where it was hit
  dome: a round roof
  doubloon: an old gold coin
  doze: to sleep lightly
  dribble: to flow in a thin, weak stream
  druid: a priest of an ancient religion of nature
  duchess: a woman of very high rank
  dummy: a model of a person
  dusk: the time just before night
  easel: a stand that holds a painting
  effigy: a rough model of a person
  eldritch: strange and ghostly
  emigrate: to go and live in another country
  enchanted: under a magic spell
  enraged: very angry
  envoy: an official messenger
  eyeshade: a peak worn to keep light out of the eyes
  fang: a long, sharp tooth
  fanged: with long, sharp teeth
  farmyard: the open ground among a farm's buildings
  feint: a false attack
  ferocious: very fierce
  ferry: a boat that carries people across water
  ferrywoman: a woman who takes people across water by boat
  feud: a long quarrel
  fibre: a thin thread
  fiddler: someone who plays the violin
  figurehead: a carved figure on the front of a ship
  filings: tiny scraps of metal
  fishwife: a woman who sells fish
  fizz: to make small bubbles and a hissing sound
  flask: a small bottle
  flats: low, level land by the sea
  flax: a plant whose threads make linen
  fleece: a sheep's coat of wool
  flickering: shining unsteadily
  flint: a hard grey stone that makes sparks
  fluffy: soft and light
  flustered: nervous and confused
  footbridge: a narrow bridge for people on foot
  footman: a male servant in uniform
  footsore: with tired, painful feet
  forge: a place where metal is heated and shaped
  frazzled: worn out and worried
  fretful: worried and restless
  frilly: with many folds of cloth as decoration
  frown: to look cross or worried
  gale: a very strong wind
  gambler: someone who plays games for money
  gargoyle: an ugly stone figure on a roof
  genie: a spirit that grants wishes
  ghoul: an evil spirit of graves
  giddy: feeling that everything is spinning
  gleaming: shining
  glimpse: to see for a moment
  gloat: to enjoy your own success unkindly
  glum: sad and quiet
  gnome: a very small old man, in stories
  goblet: a cup with a stem and no handle
  gong: a metal disc that is hit to make a sound
  gossip: talk about other people's affairs
  granite: a very hard grey stone
  gremlin: a small creature that breaks things, in stories
  growl: to make a low, angry sound
  grudge: old anger against someone
  gurgle: the sound of water running through a narrow place
  haddock: a kind of sea fish
  hammock: a hanging bed of cloth or net
  hank: a loose loop of thread or rope
  harbour: sheltered water where boats are kept
  harpy: a monster, half woman and half bird
  headland: high land that sticks out into the sea
  hearth: the floor of a fireplace
  heiress: a woman who will inherit a fortune
  hemp: a plant whose threads make rope
  herald: an official who announces news
  heron: a tall water bird
  herring: a small silver sea fish
  hiccups: sudden sounds in the throat that you cannot stop
  hinge: the metal joint on which a door or lid turns
  hiss: to make a long s sound
  hoist: to lift up
  homesick: sad at being far from home
  hornet: a large wasp
  hound: a hunting dog
  hourglass: a glass that measures time with sand
  hover: to stay still in the air
  huddle: to crowd close together
  hull: the body of a ship
  hut: a small, simple building
  hyena: a wild animal like a dog, whose cry is like a laugh
  incantation: the words of a spell
  inn: a pub where you can stay the night
  inscription: words cut into stone or metal
  jade: a green precious stone
  jailer: someone who guards a prison
  jersey: a knitted top
  juggler: someone who keeps several things in the air at once
  keeper: someone who looks after a place
  keepsake: a small thing kept to remember something by
  kettle: a pot for boiling water
  kiosk: a very small shop
  knead: to press and fold dough
  landlord: the man who runs a pub
  lantern: a lamp that can be carried
  laundry: clothes and sheets for washing
  ledge: a narrow shelf of rock or stone
  levitate: to float in the air by magic
  lifeboat: a boat for saving people at sea
  lighthouse: a tower with a light that warns ships
  linen: cloth for sheets and tables
  lobster: a sea animal with a hard shell and two big claws
  locket: a small case worn on a neck chain
  logbook: a book of daily records
  lookout: a high place to watch from
  loom: a frame for making cloth
  lopsided: lower on one side
  lovesick: unhappy because of love
  lump: a solid piece with no special shape
  lunge: to move forward suddenly
  manikin: a small model of a person
  mannequin: a model of a person, for showing clothes
  mantis: a large insect that hunts with its front legs
  marauding: going about to attack and steal
  marble: a smooth stone, used for statues
  marionette: a puppet on strings
  marsh: low, wet land
  mast: the tall pole that holds a ship's sails
  mayor: the elected head of a town
  maze: a place of many confusing paths
  memento: a small thing kept to remember something by
  menacing: threatening
  minotaur: a monster with a man's body and a bull's head
  miser: someone who hates to spend money
  misty: cloudy and unclear
  moult: to lose feathers or hair
  muddled: confused
  mutter: to speak low and unclearly
  mystic: magical and mysterious
  nap: a short sleep
  nodule: a small round lump
  nudge: a small push
  nugget: a small lump of metal
  nursemaid: a woman paid to look after children
  obelisk: a tall, pointed stone pillar
  occult: to do with magic
  ochre: yellow or red earth, used for paint
  offcuts: pieces left over after cutting
  ogre: a cruel giant
  oilskins: waterproof clothes
  orchard: a field of fruit trees
  ore: rock that has metal in it
  overlooked: not noticed
  padlock: a lock that can be taken off
  panther: a large black wild cat
  parasol: an umbrella for the sun
  parry: to turn a blow aside
  pastry: sweet baked food, such as pies and tarts
  pasture: a field of grass for animals
  pearl: a round jewel that grows in a shell
  pebble: a small, smooth stone
  pedlar: someone who travels about selling small things
  pensioner: an old person who no longer works
  pentagram: a star with five points, used in magic
  phantom: a ghost
  pier: a walkway built out over the sea
  pigeonholes: a set of small open boxes for letters
  pillar: a tall post, often of stone
  pincers: the claws of a crab
  plank: a long, flat piece of wood
  plaque: a flat sign fixed to a wall
  plough: to turn over the soil
  plume: a large feather
  portal: a magic doorway
  porter: someone who carries bags and minds the door
  postmaster: the man in charge of a post office
  potion: a magic drink
  pouch: a small bag
  promenade: a wide path beside the sea
  prowl: to move about quietly, hunting
  pugnacious: eager to fight
  pupil: a child at school
  quarrel: an angry argument
  quarry: to dig stone out of the ground
  quay: a place where boats tie up to load
  quest: a task that the story gives you
  quiver: to shake slightly
  railing: a fence of metal bars
  ram: a male sheep
  rampage: to rush about breaking things
  ravenous: very hungry
  reed: a tall grass that grows in water
  rehearse: to practise for a show
  resin: sticky gum from a tree
  ritual: a set of acts that are always done in the same way
  rogue: someone dishonest or wild
  ruby: a red precious stone
  rumour: a story that may not be true
  rune: a letter of an old, magical alphabet
  salvageable: able to be saved and used again
  scales: a device for weighing, or the small plates on a fish or dragon
  scaly: covered in small hard plates, as a fish is
  scarecrow: a figure that frightens birds from a field
  scarer: someone who frightens birds from the crops
  scorpion: a small creature with a poisonous tail
  scowl: an angry look
  scrap: waste that can be used again
  screech: to make a high, harsh cry
  scroll: a roll of paper with writing on it
  scrub: to clean by rubbing hard
  scuttle: to run with short, quick steps
  scythe: a long curved blade for cutting grass
  shaggy: having long, untidy hair
  shard: a sharp broken piece
  shawl: a cloth worn round the shoulders
  sheaf: a tied bundle
  sheepish: embarrassed
  sheeting: thin, flat pieces of something
  shimmer: to shine with a soft, moving light
  shriek: to scream
  shuffle: to walk without lifting the feet
  shutter: a wooden cover for a window
  sigil: a magic sign
  simmer: to boil gently
  skein: a loose bundle of thread
  skeleton: all the bones of a body
  skipper: the captain of a boat
  skua: a large, fierce sea bird
  slab: a thick, flat piece
  slate: grey stone that splits into thin sheets for roofs
  slavering: dripping from the mouth
  slipway: a slope on which boats go into the water
  sluice: a gate that controls a flow of water
  smith: someone who works metal
  smuggler: someone who brings in goods against the law
  snarl: to growl and show the teeth
  snip: to cut with scissors
  snort: to blow air loudly through the nose
  snout: an animal's nose
  snuffbox: a small box for powdered tobacco
  sorcerer: someone who does magic
  sparring: fighting for practice
  spectacles: glasses for the eyes
  spellbound: held by a spell
  sphinx: a creature with a lion's body and a human head
  spiteful: wanting to hurt or annoy
  spruce: a kind of evergreen tree
  staff: a long stick
  stall: a table where things are sold at a market
  stashed: hidden away
  stile: steps for climbing over a fence or wall
  stilt: a long pole that holds something above the ground
  stout: thick and strong
  stranded: left somewhere, with no way to leave
  stray: lost, or away from where it belongs
  stroll: to walk slowly, for pleasure
  strongbox: a strong box with a lock, for money
  sunken: lying under water, or lower than the ground around
  supper: an evening meal
  supple: soft and easy to bend
  surveyor: someone who measures land and buildings
  swirl: to move round and round
  swoop: to fly down suddenly
  tailor: someone who makes clothes
  talisman: an object that is thought to have magic power
  talon: a bird's claw
  tarot: cards that are used to tell the future
  tartan: cloth with a pattern of coloured squares
  tassel: a hanging bunch of threads
  thatch: straw used as a roof
  thimble: a small cap that protects a finger in sewing
  thrum: to make a low, steady sound
  tiara: a small jewelled crown
  tide: the daily rise and fall of the sea
  timber: wood for building
  timekeeper: someone who looks after a clock
  timid: shy and easily frightened
  tin: a soft, silver-coloured metal
  toffee: a hard, sticky sweet
  totem: a carved pole or figure with a sacred meaning
  troll: a big, ugly creature of old stories
  trough: a long, open box from which animals drink
  trudge: to walk slowly and heavily
  tuft: a small bunch of hair or grass
  turnip: a round root vegetable
  tusk: a very long tooth
  twine: strong string
  twinkle: to shine with a small, changing light
  tycoon: a very rich person in business
  unattended: with nobody watching it
  unspun: not yet made into thread
  usher: someone who shows people to their seats
  vane: an arrow that turns to show the wind
  vat: a very large tub
  venomous: with a poisonous bite or sting
  verdict: an opinion or decision
  vicar: a priest
  viper: a poisonous snake
  vulture: a large bird that eats dead animals
  waistcoat: a short jacket without sleeves
  walrus: a large sea animal with two long teeth
  wand: a thin stick for doing magic
  warty: covered in small, hard bumps
  weathercock: a metal bird that turns to show the wind
  weathervane: an arrow that turns to show the wind
  whisk: to beat or move quickly
  wicker: thin sticks woven together
  widow: a woman whose husband has died
  willow: a tree with long, bending branches
  windowsill: the shelf at the bottom of a window
  wisp: a thin streak of smoke or light
  wolverine: a small, very fierce wild animal
  woven: made by crossing threads over and under each other
  wreck: what is left of a ruined ship
  wyvern: a dragon with two legs
  yarn: thread for knitting
  zigzag: a path that turns sharply left and right
