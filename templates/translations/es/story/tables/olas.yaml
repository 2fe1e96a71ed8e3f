title: Olas
dice: d6
rows:
  - roll: 1-2
    text: La ola rompe antes de tiempo y solo te llena las botas.
  - roll: 3-5
    text: Una ola te hace caer de rodillas.
    do: resistencia -= 1
  - roll: 6
    text: Una ola te estrella contra las rocas.
    do: resistencia -= 3
