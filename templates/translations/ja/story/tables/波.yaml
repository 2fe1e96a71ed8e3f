title: 波
dice: d6
rows:
  - roll: 1-2
    text: 波は手前で砕け、長靴に水が入っただけですむ。
  - roll: 3-5
    text: 波に打たれ、君は膝をつく。
    do: 体力点 -= 1
  - roll: 6
    text: 波にさらわれ、君は岩に叩きつけられる。
    do: 体力点 -= 3
