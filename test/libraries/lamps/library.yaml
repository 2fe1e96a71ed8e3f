name: lamps
settings:
  oil: { type: number, default: 3, min: 0, max: 20, about: Flasks of oil at the start }
  nerve: { type: dice, default: 4 }
  lit: { type: list of lights }
  moths: { type: flag, default: false }
keys:
  lights:
    open: true
    columns: { name: text, hours: { type: number, default: 1 } }
  omens:
directives:
  light: { section: lighting, example: ":light[candle]" }
  snuff-all: snuffing
  search: { section: searching, listed: { may_rest: rested } }
  try: { section: { nerve: trying-nerve, door: trying-door } }
  swarm: { section: swarm, rows: pests }
  first-time: first-time
  each-hour: each-hour
  wait: waiting
exports: [oil, nerve, lit, seen, darkness, hour]
state:
  oil: { start: settings.oil, min: 0, at-min: darkness, label: Oil }
  nerve: settings.nerve
  burning: { type: list of lights, start: settings.lit, label: Burning }
  searches: 0
  visits: { type: list of section }
  bites: { start: 0, label: Bites }
  lit: { takes: "lamp: lights", is: lamp in burning, words: { yes: "you have lit {lamp}" } }
  seen: { takes: "place: section = caller", is: place in visits, words: { yes: this is ticked, no: this is not ticked } }
kinds:
  pest: { name: { type: text }, size: { type: number, min: 0, label: Bulk }, sting: 1 }
sets:
  luck: { found: you find it, nothing: you find nothing, rested: you rest }
  daring: [steady, shaken]
moments:
  hour: { label: each hour, takes: "struck: number" }
views:
  - { title: Lamps, figures: [oil, burning, bites] }
