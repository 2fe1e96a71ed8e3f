title: Traps
dice: d6
rows:
  - { roll: 1, text: A needle jabs from the keyhole., do: "call poison(victim, 1)" }
  - { roll: 2, text: A phial of acid cracks., do: "call wound(victim, d6)" }
  - { roll: 3, text: Green vapour hisses out., do: "call poison(victim, d6)" }
  - { roll: 4, text: The lock coughs up grave dust., do: "call r227a(victim)" }
  - { roll: 5, text: Blades spring from every seam., do: "call wound(victim, d6 + 3)" }
  - { roll: 6, text: "Something clicks, and rust does the rest. No harm is done." }
