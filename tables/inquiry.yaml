title: Sounding them out
dice: 2d6
rows:
  - { roll: 2, text: It was the wrong thing to ask., go: r309 }
  - { roll: 3, text: They answer with steel., go: r330 }
  - { roll: 4, text: They ask whether there is plunder where you are going., go: r340 }
  - { roll: 5, text: A hand drifts towards a hilt., go: r306 }
  - { roll: 6, text: They have nothing to say to you., go: r325 }
  - { roll: 7, text: They are slow to open up., go: r342a }
  - { roll: 8, text: They ask whether you are hiring., go: r333 }
  - { roll: 9, text: They might work for the right person., go: r339 }
  - { roll: 10, text: Your story seems to interest them., go: r337 }
  - { roll: 11, text: "They care nothing for your story, but they notice your purse.", go: r338 }
  - { roll: 12, text: "They say little, and do not walk on.", go: r336 }
