title: The carriers
heading: Carrier
note: Health starts at vigour and never rises above it. The other figures are chances in 100.
columns:
  name: text
  vigour: number
  spear: number
  luck: number
  jump: number
  ride: number
rows:
  - { key: maud, name: Maud, vigour: 9, spear: 55, luck: 40, jump: 30, ride: 70 }
  - { key: osk, name: Osk, vigour: 10, spear: 45, luck: 30, jump: 45, ride: 35 }
  - { key: pim, name: Pim, vigour: 6, spear: 30, luck: 65, jump: 70, ride: 45 }
