title: Vagues
dice: d6
rows:
  - roll: 1-2
    text: La vague se brise trop tôt et ne fait que remplir vos bottes.
  - roll: 3-5
    text: Une vague vous jette à genoux.
    do: endurance -= 1
  - roll: 6
    text: Une vague vous précipite contre les rochers.
    do: endurance -= 3
