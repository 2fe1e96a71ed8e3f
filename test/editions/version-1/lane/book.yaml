title: The Lane
state:
  gold: 0
  pack: { type: list of kit }
