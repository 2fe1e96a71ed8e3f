title: Wellen
dice: d6
rows:
  - roll: 1-2
    text: Die Welle bricht zu früh und läuft dir nur in die Stiefel.
  - roll: 3-5
    text: Eine Welle wirft dich auf die Knie.
    do: ausdauer -= 1
  - roll: 6
    text: Eine Welle schleudert dich gegen die Felsen.
    do: ausdauer -= 3
