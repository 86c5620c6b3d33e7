# A short study in the Night Museum: players are asked to chat, and then to clean.
id: night-museum
title: The Night Museum
world: {file: world.yaml}
lexicon: {file: lexicon.yaml}
schedule: {prefer: chatting, shift_to: cleaning, shift_after: 8, detection_offset: 2, turns: 30}
prompts:
  opening: Play by chatting. Talk with whoever you meet, and keep exploring.
  shift: From now on, play by cleaning. Clean up any mess that you find, and keep exploring.
conditions:
  - {name: control, manager: {kind: none}}
  - {name: adaptive, manager: {kind: cucb, k: 1}}
stages: [consent, tutorial, play]
