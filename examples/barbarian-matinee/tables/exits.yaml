# How the foes die on screen, in turn.
title: Exits
hidden: true
columns:
  manner: text
rows:
  - { roll: 1, manner: "falls through a table that was not there a moment ago." }
  - { roll: 2, manner: "spins round twice and lies down carefully." }
  - { roll: 3, manner: "dies, and moves a little to get comfortable." }
  - { roll: 4, manner: "goes over a railing, brought in for the purpose." }
  - { roll: 5, manner: "is missed by a clear foot, and dies anyway." }
  - { roll: 6, manner: "dies, and hurries round the back to be someone else." }
  - { roll: 7, manner: "looks at the wound, looks at you, and topples like a wardrobe." }
  - { roll: 8, manner: "screams, a second or so before opening the mouth." }
  - { roll: 9, manner: "staggers about for as long as the director will allow." }
  - { roll: 10, manner: "bursts, a little to the left of the blow." }
  - { roll: 11, manner: "is replaced by a dummy, which falls a long way with its knees on backwards." }
  - { roll: other, manner: "dies as though hoping to be noticed by an agent." }
