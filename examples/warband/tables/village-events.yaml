title: Village events
dice: d100
note: Unless it gives or takes something, an event lasts for this turn only.
rows:
  - roll: 1-7
    text: The children are playing at being you. They have improved on the facts.
    do: story += 1
  - roll: 8-13
    text: >-
      Doors open before you knock, and somebody's boy runs your errands.
      :set[actions += 1]{say="You have an extra action."}
  - roll: 14-17
    text: >-
      Everyone you want has just stepped out.
      :set[actions -= 1]{say="You lose an action."}
  - roll: 18-22
    text: >-
      A ham and a jug have been left on the step, with no name.
      :set[fed = true]{say="Upkeep is free."}
  - roll: 23-26
    text: >-
      The reeve has lost his horse at dice, and discovered that dice are wicked.
      :set[no_dice = true]{say="You cannot gamble."}
  - roll: 27-31
    text: One of the band has been running up a slate. :call[e1]
  - roll: 32-34
    text: >-
      The alewife has heard what happened at the last place, and bars the door.
      :set[no_ale = true]{say="You cannot carouse."}
  - roll: 35-39
    text: A bonesetter stops to have her mule shod, and is bored. :call[e2]
  - roll: 40-42
    text: >-
      Every idler in the place has suddenly found work.
      :set[no_idlers = true]{say="No hangers-on will come."}
  - roll: 43-46
    text: >-
      After a week of warm rain, the ditches smell like a physic shop.
      :set[blooming = true]{say="Each forage brings a dose of medical herbs on top of its roll."}
  - roll: 47-50
    text: >-
      A schoolman with bad feet will teach anyone who lets him sit down.
      :set[free_lesson = true]{say="You may study once without using an action."}
  - roll: 51-54
    text: >-
      A stranger with very clean cuffs has taken the corner table.
      :set[sharper = 1]{say="Whatever you win or lose by gambling is 1 gold more."}
  - roll: 55-60
    text: >-
      The hay is down and the sky is black.
      :set[harvest = 1]{say="Labour pays 1 gold more."}
  - roll: 61-64
    text: Someone here has been carrying bread and news into the hills. :call[e3]
  - roll: 65-67
    text: A child of sixteen is waiting by your door with a bundle, and will not go home. :call[e4]
  - roll: 68-71
    text: >-
      A pedlar's cart has broken an axle, and he would like it lighter.
      :set[leads += 1]{say="The market will have one more rare item." paper="Make an extra roll for rare goods."}
  - roll: 72-75
    text: >-
      Three herons fly over, from the left. This is said to be excellent.
      :set[omens = true]{say="For the road and for the battle, roll twice and choose."}
  - roll: 76-79
    text: >-
      A widow offers you her barn, for the sake of having someone in it.
      :set[barn = true]{say="Staying on costs nothing."}
  - roll: 80-83
    text: The smith made a sword for his son, who has gone for a priest. :call[e5]
  - roll: 84-87
    text: >-
      The ore cart has not come, and the forge is cold.
      :set[no_iron = true]{say="The armourer and weapon crafter are shut, and work in hand stands still."}
  - roll: 88-92
    text: An old woman tells you that you are all too thin. :call[r1(rations)]
  - roll: 93-95
    text: It is hot, and the flies have found the sickroom. :call[e6]
  - roll: 96-100
    text: The man who changed your coin so kindly turns out not to live here. :call[e7]
