# Recruits are named in this order on screen. On paper, players name their own.
title: Names
hidden: true
columns:
  name: text
rows:
  - { roll: 1, name: Hob Tanner }
  - { roll: 2, name: Isaude }
  - { roll: 3, name: Long Col }
  - { roll: 4, name: Merrin }
  - { roll: 5, name: Dunstan }
  - { roll: 6, name: Avice }
  - { roll: 7, name: Jory }
  - { roll: 8, name: Sabeth }
  - { roll: 9, name: Little Col }
  - { roll: other, name: Nan Fletcher }
