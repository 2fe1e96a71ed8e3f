title: An audience at Slipway
dice: 2d6
as: audience
rows:
  - { roll: 2 or less, text: "You leave out one of the Lady's titles, which is a crime.", go: e060 }
  - { roll: 3, text: Nobody enters with the road still on them., go: e159 }
  - { roll: 4, text: The guards overhear what you think of waiting., go: e158 }
  - { roll: 5, text: The ushers wince at your bow., go: e149 }
  - { roll: 6, text: You get as far as the chamberlain., go: e153 }
  - roll: 7
    text: Today the door opens only for a rarity.
    do: call r211f(tenant_key, @e160)
    say: "If you give up the Tenant's key, turn to :see[e160]; otherwise you are turned away."
  - { roll: 8, text: The Lady is not at home to strangers today. }
  - { roll: 9, text: The steward mentions a customary fee., go: e148 }
  - { roll: "10, 12 or more", text: The Lady will see you., go: e160 }
  - { roll: 11, text: Her daughter comes down instead., go: e154 }
