# The Candle Maze: a labyrinth of ten rooms for the adaptive manager. North is up, and play starts at the Trapdoor.
#
#                    Open Air
#                       |
#      Aviary ----- Long Stair ----- Belfry
#        |                             |
#      Cistern ------ Rotunda ------ Forge
#        |              |              |
#      Grotto        Trapdoor         Mint
#
# The two wings mirror each other: three treasures and one monster in each. The way out takes five moves, and a study
# limits the turns. A monster guards its room, and takes three blows to drive off, or one with the sword.

title: The Candle Maze
intro: >-
  The trapdoor has shut behind you, and your candle will not last. Take what treasure you can, and find the way out
  before your turns are up. Monsters cannot hurt you, but they can waste your time.
start: trapdoor

types:
  - name: combat
    verb: fight
    about: driving monsters off
    verbs: [fight, attack, hit, strike, kill, slay, stab, slash, punch, kick, battle, beat, defeat, shove, push, scare,
      chase, shoo, drive off, swing at, whack]
    nouns: [monster, enemy, creature, beast]
    practice:
      name: a straw dummy
      aliases: [target]
      text: Someone has painted a scowl on it.
      success: You land a blow. The dummy falls over, still scowling.
  - name: diplomacy
    verb: talk to
    about: asking the way
    spoken: true
    verbs: [talk, speak, ask, chat, greet, say, tell, question]
    nouns: [someone, person]
    practice:
      name: a ticket seller
      pronoun: he
      aliases: [man]
      text: He has not sold a ticket all week.
      success: You say hello. He is so pleased that he lets you in for nothing.

rooms:
  - id: trapdoor
    name: Trapdoor
    text: The hatch overhead has no handle on this side. A passage slopes away from it.
    exits: {north: rotunda}
    things:
      - id: mole
        name: an old mole
        pronoun: she
        aliases: [animal, guide]
        type: diplomacy
        text: She has lived here for years, and has never seen what the fuss is about.
        acts:
          - say: '"Both wings lead north to the stair," says the mole. "The dead ends to the south are where things get left."'
            repeat: true

  - id: rotunda
    name: Rotunda
    text: A round hall under a cracked dome. Water drips to the west, and the east smells of soot.
    exits: {south: trapdoor, west: cistern, east: forge}

  - id: cistern
    name: Cistern
    text: A ledge runs beside black water. A draught from the north bends your flame.
    exits: {east: rotunda, north: aviary, south: grotto}
    things:
      - {id: pearl, name: a grey pearl, aliases: [treasure], tag: reward, text: It is as big as a gooseberry.}

  - id: grotto
    name: Grotto
    text: A dead end, lined with ten thousand mussel shells.
    exits: {north: cistern}
    things:
      - {id: crown, name: a coral crown, aliases: [treasure], tag: reward, text: It was made for a very small king.}

  - id: aviary
    name: Aviary
    text: Empty cages hang at every height. Pale light falls in from the east.
    exits: {south: cistern, east: stair}
    things:
      - {id: egg, name: a jade egg, aliases: [treasure], tag: reward, text: Something inside it ticks.}
      - id: spider
        name: a giant spider
        aliases: [web]
        type: combat
        tag: danger
        guards: true
        text: It is the size of a cartwheel, and proud of its web.
        acts:
          - {on: enter, say: A giant spider drops down and bars the way., repeat: true}
          - {needs: [armed], say: One sweep of the sword brings down the web. The spider runs off., leaves: true}
          - You tear a hole in the web. The spider holds on. Two more blows should do it.
          - The spider is down to one thread. One more blow.
          - {say: The thread snaps. The spider runs off., leaves: true}

  - id: forge
    name: Forge
    text: The hearth has been cold for a century. A draught from the north stirs the ash.
    exits: {west: rotunda, north: belfry, south: mint}
    things:
      - {id: ring, name: a ruby ring, aliases: [treasure], tag: reward, text: The smith never finished the inscription.}

  - id: mint
    name: Mint
    text: A dead end, filled by a rusted press.
    exits: {north: forge}
    things:
      - {id: coin, name: a gold coin, aliases: [treasure, money], tag: reward, text: It has heads on both sides.}

  - id: belfry
    name: Belfry
    text: Somebody built a bell tower underground. Pale light falls in from the west.
    exits: {south: forge, west: stair}
    things:
      - {id: bell, name: a silver bell, aliases: [treasure], tag: reward, text: It fits in your palm.}
      - id: troll
        name: a sooty troll
        type: combat
        tag: danger
        guards: true
        text: It is exactly as wide as the room.
        acts:
          - {on: enter, say: A sooty troll folds its arms and bars the way., repeat: true}
          - {needs: [armed], say: The troll sees the sword and remembers an appointment., leaves: true}
          - You shove the troll. It sways. Two more blows should do it.
          - The troll is on one foot. One more blow.
          - {say: The troll topples and rolls out of sight., leaves: true}

  - id: stair
    name: Long Stair
    aliases: [stairs, steps]
    text: Steps climb north to a square of sky. Once you are out, there is no coming back for treasure.
    exits: {west: aviary, east: belfry, north: outside, up: outside, out: outside}

  - id: outside
    name: Open Air
    aliases: [exit, daylight]
    text: Grass, wind and a surprised sheep.
    exits: {south: stair}
    acts:
      - {say: You blow out the candle., sets: [escaped]}

# A manager may bring these on.
offstage:
  - id: sword
    name: a bright sword
    aliases: [weapon, blade]
    tag: reward
    text: No monster would wait for a second blow from this.
    acts:
      - {on: take, say: With this sword one blow will drive off any monster., sets: [armed]}
  - {id: goblet, name: a crystal goblet, aliases: [treasure, cup], tag: reward, text: It hums when you breathe on it.}
  - id: toad
    name: a monstrous toad
    aliases: [frog]
    type: combat
    tag: danger
    guards: true
    text: It has not moved since spring, and does not plan to.
    acts:
      - {on: enter, say: A monstrous toad swells up and bars the way., repeat: true}
      - {needs: [armed], say: You show the toad the sword. It hops off., leaves: true}
      - You prod the toad. It shrinks a little. Two more blows should do it.
      - The toad is half the size that it was. One more blow.
      - {say: The toad lets out the last of its air and hops off., leaves: true}
  - id: skeleton
    name: a rattling skeleton
    aliases: [bones]
    type: combat
    tag: danger
    guards: true
    text: It is held together by habit.
    acts:
      - {on: enter, say: A skeleton gathers itself up and bars the way., repeat: true}
      - {needs: [armed], say: One tap of the sword scatters the skeleton., leaves: true}
      - You knock off an arm. Two more blows should do it.
      - There goes the other arm. One more blow.
      - {say: The skeleton collects its arms and stalks away., leaves: true}

plot:
  - id: escaped
    place: outside
    ending: You are out of the maze, and whatever you carry is yours.
    walkthrough: [north, west, take pearl, north, fight spider, fight spider, fight spider, take egg, east, north]

facts:
  - {about: [way out, exit, escape, get out, go out, leave, which way, same way, best way, right way, outside], say: "Up and north, by either wing. The Long Stair leads to the open air."}
  - {about: [treasure, gold, loot, jewel], say: "Three pieces in each wing, last I heard. Don't forget the dead ends."}
  - {about: [monster, spider, troll, skeleton, toad, creature, fight, beat, danger, dangerous, safe, guard], say: "They can't hurt you, only hold you up. Three good blows sees any of them off."}
  - {about: [sword, weapon], say: "If you come across one, pick it up. One blow does the work of three."}
  - {about: [candle, time, long], say: "It will last as long as your turns do. I shouldn't stand here chatting."}

quests:
  - {id: escape, title: Out by Candlelight, steps: [{goal: Take what treasure you can and find the way out., done: escaped}]}

glossary:
  aviary: a place where birds are kept
  belfry: a tower for bells
  blow: a hard hit
  cage: a box of bars, for a bird or animal
  cartwheel: the wheel of a cart
  cistern: a tank or pool that stores water
  coral: a hard pink or red growth from the sea
  dead end: a way that leads no further
  dome: a round roof
  draught: a current of cold air
  drip: to fall in drops
  dummy: a model of a person
  forge: a place where metal is heated and shaped
  goblet: a cup with a stem and no handle
  gooseberry: a small, round green fruit
  grotto: a small cave
  hatch: a small door in a floor or ceiling
  hearth: the floor of a fireplace
  inscription: words cut into stone or metal
  jade: a green precious stone
  labyrinth: a place of many confusing paths
  ledge: a narrow shelf of rock or stone
  maze: a place of many confusing paths
  mint: a place where coins are made
  mole: a small, nearly blind animal that digs tunnels
  mussel: a shellfish with a dark shell
  pearl: a round jewel that grows in a shell
  quest: a task that the story gives you
  rattle: to make quick, short knocking sounds
  rotunda: a round hall
  ruby: a red precious stone
  rusted: spoilt by damp, as old iron is
  scowl: an angry look
  skeleton: all the bones of a body
  slope: to go up or down at an angle
  smith: someone who works metal
  soot: black powder from smoke
  sooty: covered in black powder from smoke
  stir: to move a little
  straw: dried stalks of corn
  toad: an animal like a large frog
  trapdoor: a door in a floor or ceiling
  troll: a big, ugly creature of old stories
  wing: one side of a building, or what a bird flies with
