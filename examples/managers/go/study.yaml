# A study of the manager in main.go, which only that program knows.
id: loyal
conditions:
  - {name: loyal, manager: {kind: loyal, params: {patience: 3}}}
  - {name: cucb, manager: cucb}
