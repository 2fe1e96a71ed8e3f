title: Causes
dice: d6
columns:
  name: { type: text, hidden: true }
  pounds: number
rows:
  - { roll: 1, name: Princess Vowela, pounds: 130, text: "**Princess Vowela** has been carried off. It is the third time this year, and she now keeps a bag packed." }
  - { roll: 2, name: Prince Dirk, pounds: 180, text: "**Prince Dirk** is to be sacrificed when the planets line up, or on Friday, whichever is sooner." }
  - { roll: 3, name: the Orb of Consequence, pounds: 16, text: "**The Orb of Consequence** has been stolen. None knows its power, or why it has three finger holes." }
  - { roll: 4, name: the Sword of the Title, pounds: 4, text: "**The Sword of the Title** must be found. The film was called something else when that line was recorded." }
  - { roll: 5, name: the Golden Ox of Umm, pounds: 300, text: "**The Golden Ox of Umm** is gone from its temple, and until it comes back no rain will fall, except in the night scenes." }
  - { roll: 6, name: the Last Keg, pounds: 160, text: "**The Last Keg** in the kingdom has been seized. This time it is personal.", do: cards += 1 }
