title: Onde
dice: d6
rows:
  - roll: 1-2
    text: L’onda si frange troppo presto e ti riempie soltanto gli stivali.
  - roll: 3-5
    text: Un’onda ti butta in ginocchio.
    do: resistenza -= 1
  - roll: 6
    text: Un’onda ti scaraventa contro gli scogli.
    do: resistenza -= 3
