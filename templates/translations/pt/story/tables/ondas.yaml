title: Ondas
dice: d6
rows:
  - roll: 1-2
    text: A onda quebra antes de chegar e só lhe enche as botas.
  - roll: 3-5
    text: Uma onda faz você cair de joelhos.
    do: energia -= 1
  - roll: 6
    text: Uma onda atira você contra as rochas.
    do: energia -= 3
