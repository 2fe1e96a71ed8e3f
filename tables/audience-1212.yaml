title: An audience at Highwater
dice: 2d6
as: audience
rows:
  - roll: 2 or less
    text: Your name is struck from the porter's book. You can never seek an audience here again.
    do: here.closed_until = 99
    say: ""
  - { roll: 3, text: The daughter of the house crosses the yard., go: e154 }
  - { roll: 4, text: Your manners will not do., go: e149 }
  - { roll: 5, text: Two halberds cross in front of you., go: e158 }
  - { roll: 6-7, text: You wait all day on a cold bench. }
  - { roll: 8, text: You get as far as the chamberlain., go: e153 }
  - { roll: 9, text: The steward holds out a palm., go: e148 }
  - { roll: 10-11, text: You may make your bow., go: e150 }
  - { roll: 12, text: Something you say is repeated at the high table., go: e151 }
  - { roll: 13 or more, text: The hall is cleared so that you two can talk., go: e152 }
