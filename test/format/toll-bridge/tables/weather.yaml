# tables/weather.yaml: the file's name is the table's id
title: Weather
dice: d6
rows:
  - roll: 1-5
    text: The sky is clear. # inline Markdown, with directives
  - roll: 6
    text: Hail stings you, hard.
    do: stamina -= 1 # a row runs text, then do, then go (which acts as ::go)
