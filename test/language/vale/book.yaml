title: The Vale
start: day
state:
  here: { type: hex, start: "0202" }
  gold: { start: 0, min: 0 }
  food: { start: 0, min: 0 }
  wit: 3
  hero: 'new character(name: "Hero", skill: 8, endurance: 9)'
  party: { type: list of character, start: "[hero]" }
  foes: { type: list of character }
kinds:
  character:
    name: { type: text }
    skill: 0
    endurance: 1
    wounds: { start: 0, min: 0, max: endurance }
    hunger: 0
    might: { is: "max(0, skill - hunger)" }
    serious: { is: wounds * 2 >= endurance }
    dead: { is: wounds >= endurance }
sets:
  outcome: [won, escaped, passed]
moments:
  windfall: { label: a windfall, takes: "amount: number" }
rolls:
  gossip: Seeking news
  strike: { label: Strike, takes: "striker: character, target: character" }
