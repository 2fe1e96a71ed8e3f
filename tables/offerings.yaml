title: Offerings
dice: 2d6
as: offering
rows:
  - roll: 2 or less
    text: You shut the Door, which has stood open for three hundred years, and it sticks. This hex is a temple no longer, and the penalty is death. :set[here.site = none]{say=""}
    go: e061
  - roll: 3
    text: The steam rises straight. It is a good sign, and no more.
  - roll: 4
    text: Your dish curdles as it is set down, in front of everyone.
    do: call r212a
  - roll: 5
    text: You bow in the northern fashion, and the Housekeeper takes it for mockery.
    go: e060
  - roll: 6
    text: The signs are kind, and so are the priests.
    do: call hospitality
  - roll: 7
    text: The signs say to ask again. Add 1 to an offering made here tomorrow.
    do: modify offering by 1 because "yesterday's omen" at here for 2 dawn
    say: ""
  - roll: 8
    text: The priests approve of your errand, and lend you one of their own.
    do: call r212b
  - roll: 9
    text: The crumbs fall in the shape of a riddle.
    go: e147
  - roll: 10
    text: The acolyte who holds the bowl meets your eye, and neither of you hears the rest of the service.
    do: call r212c
  - roll: 11
    text: The Housekeeper sends for you.
    go: e155
  - roll: 12-13
    text: The Housekeeper keeps you talking until the lamps are lit.
    go: r212d
  - roll: 14 or more
    text: When they come to clear your dish, it is empty, and the chair is warm.
    do: call r212e
