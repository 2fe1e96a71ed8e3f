title: The Rules
start: 1
state:
  here: { type: hex, start: "0101" }
  day: 1
  food: 5
  capacity: 20
  cornered: false
  foes: { type: list of character }
  goods: { type: list of possessions }
moments:
  dusk: dusk
rolls:
  news: Seeking news
  hunting: Hunting
