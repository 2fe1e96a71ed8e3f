title: Waves
dice: d6
rows:
  - roll: 1-2
    text: The wave breaks short, and only fills your boots.
  - roll: 3-5
    text: A wave knocks you to your knees.
    do: stamina -= 1
  - roll: 6
    text: A wave throws you bodily against the rocks.
    do: stamina -= 3
