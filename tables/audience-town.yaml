title: An audience in a town
dice: 2d6
as: audience
rows:
  - { roll: 2 or less, text: You mistake the aldermen for servants., go: e062 }
  - { roll: 3, text: "Someone behind you jokes about the mayor's marriage, and all eyes turn to you.", go: e060 }
  - { roll: 4, text: The guards do not like your boots., go: e158 }
  - { roll: 5, text: You get as far as the chamberlain., go: e153 }
  - { roll: 6-8, text: The mayor is seeing nobody today. }
  - { roll: "9, 10", text: Your name is called., go: e156 }
  - { roll: 11, text: The mayor's daughter finds you waiting., go: e154 }
  - { roll: 12 or more, text: You are shown straight in., go: e156 }
