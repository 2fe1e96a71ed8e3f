title: Skills
heading: Skill
columns:
  name: text
  use: { type: text, label: What it is for }
rows:
  - { key: beastspeaker, name: Beastspeaker, use: "Animals talk to you, and do as they are told on 4 or more." }
  - { key: strength, name: Bull Strength, use: "Anything up to 300 pounds is hand luggage." }
  - { key: reflexes, name: Cat-Like Reflexes, use: "Up a wall or past a guard, on 3 or more." }
  - { key: cleave, name: Cleave, use: "Each kill earns a swing at the next in the queue." }
  - { key: eyes, name: Eagle Eyes, use: "On 3 or more you notice the ambush, the tripwire or the door-shaped crack." }
  - { key: fortitude, name: Fortitude, use: "Venom, fever and long walks are shrugged off on 3 or more." }
  - { key: horseman, name: Horseman, use: "You fight as well on a horse as off it." }
  - { key: intimidate, name: Intimidate, use: "On 3 or more, people tell you things and amateurs go home." }
  - { key: will, name: Iron Will, use: "On 3 or more, terror and hypnosis find nothing to work with." }
  - { key: cunning, name: Savage Cunning, use: "Outdoors, on 3 or more, you are a bush until you have had a free swing." }
  - { key: scholar, name: Scholarly Mien, use: "Old writing and traps yield on 3 or more. Given the minerals, you make 1d6 bombs a day." }
  - { key: skullduggery, name: Skullduggery, use: "Pockets and traps open on 3 or more." }
  - { key: whirlwind, name: Whirlwind, use: "Swing at several foes at once, one column worse for each after the first." }
  - { key: wooing, name: Wooing, use: "On 3 or more, somebody has to sit down and be fanned." }
