title: An audience at a temple
dice: 2d6
as: audience
rows:
  - { roll: 2 or less, text: You step over a line that the temple guard is sworn to keep., go: e063 }
  - { roll: 3, text: A pleasantry of yours means something else here., go: e060 }
  - { roll: 4, text: The guards bar the porch., go: e158 }
  - { roll: "5, 7", text: The Housekeeper is at prayer all day. }
  - { roll: "6, 10", text: You are not clean enough to enter., go: e159 }
  - roll: 8
    text: The doorkeeper says that the porch could do with a light.
    do: call r211f(lamp, @e155, @e153)
    say: "If you give up the Angler's lamp, turn to :see[e155]; otherwise to :see[e153]."
  - { roll: 9, text: You may make your bow., go: e150 }
  - { roll: 11 or more, text: The inner door opens., go: e155 }
