title: Villages
heading: Village
note: Sallow and Kiln End are in the Vale. The other two are in the High Country.
columns:
  name: text
  trouble: { type: text, label: Threat }
  strength: number
  blows: number
  unholy: flag
  high: { type: flag, hidden: true }
  sight: { type: text, hidden: true }
rows:
  - key: sallow
    name: Sallow
    trouble: the Toll Brothers
    strength: 48
    blows: 4
    sight: The Toll Brothers began with one bridge. There are thirty of them now, few of them related, drawn up across the road in other people's coats.
  - key: kiln_end
    name: Kiln End
    trouble: the Burnt Men
    strength: 62
    blows: 4
    unholy: yes
    sight: The Burnt Men walk out of the old lime kilns in a row, white to the eyes. Some of the villagers know them by name.
  - key: scarth
    name: Scarth
    trouble: the Unpaid Company
    strength: 110
    blows: 6
    high: yes
    sight: The Unpaid Company still keep their ranks and their drum. They are what you will be if this goes badly, and there are more of them.
  - key: cold_ash
    name: Cold Ash
    trouble: the Barrow Court
    strength: 125
    blows: 7
    unholy: yes
    high: yes
    sight: The hill stands open. The Barrow Court file out in order of rank, in green bronze, to see who has come about the rent.
