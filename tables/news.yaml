title: News
dice: 2d6
as: gossip
rows:
  - roll: 2 or less
    text: The talk is all of weather and the price of turnips.
  - roll: 3
    text: A drunk lets slip where some thieves keep their takings, and when they are out.
    do: call r209f
  - roll: 4
    text: A pilgrim tells you of a rite that the priests keep to themselves.
    do: call r209a
  - roll: 5
    text: You learn nothing, but by evening people are saving you a seat.
    do: call r209b
  - roll: 6
    text: A great caravan has halted outside the gate.
    do: call r209e(@e129, "the caravan")
  - roll: 7
    text: You find the street where the locals eat and sleep. From now on, food and lodging in this hex are half price.
    do: here.cheap = true
    say: ""
  - roll: 8
    text: Somebody jostles you and begs your pardon. Half your gold, rounded down, goes with them.
    do: gold -= gold / 2
    say: ""
  - roll: 9
    text: You have asked one question too many, and the Tidewaiters have heard.
    go: e050
  - roll: 10
    text: You are shown the door of a retired pilot, who will take you for a friend.
    do: call r209e(@e016, "the pilot")
  - roll: 11
    text: The thieves' guild has been watching you, and has a proposal.
    go: r209c
  - roll: 12 or more
    text: Someone in a deep hood has a thing to sell.
    go: r209d
