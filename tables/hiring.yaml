title: Hiring
dice: 2d6
as: recruiting
rows:
  - roll: 2 or less
    text: A freeholder with no land left will come for bed and board.
    do: call meet("Freeholder", 3, 4); call join
  - roll: 3
    text: A lancer is between wars.
    do: call meet("Lancer", 5, 5); call they-are([mounted]); call hire(3)
  - roll: 4
    text: Two mercenaries look up from their dice.
    do: call meet-band(2, "Mercenary", 4, 4); call hire(2)
  - roll: 5
    text: Nobody wants work, but a dealer has horses.
    do: call buy-horses(10)
  - roll: 6
    text: An old drover knows every track for miles.
    do: call meet("Drover", 2, 3); call they-are([guide]); call hire(2)
  - roll: 7
    text: Idle hands are leaning on the market cross.
    do: call meet-band(d6, "Retainer", 3, 3); call hire(1)
  - roll: 8
    text: You are directed to a yard where the Press sells its debtors.
    go: e163
  - roll: 9
    text: You find no takers, but you hear some talk.
    do: call r209(true)
    say: "Seek news (:see[r209]), and take 1 from the roll."
  - roll: 10
    text: A breeder is selling up, at a fair price.
    do: call buy-horses(7)
  - roll: 11
    text: A runaway apprentice asks only to be fed.
    do: call meet("Runaway", 1, 3); call join
  - roll: 12 or more
    text: The carriers' yard is full of people with nothing to carry.
    do: call r210b
