title: Patrons
dice: d6
columns:
  name: { type: text, hidden: true }
rows:
  - roll: 1
    name: King Osmund the Available
    text: "**King Osmund the Available** sends for you. He is a great Shakespearean, he is here for one afternoon, and he will not be standing up. He gives you the hat off his head."
    do: kit += helmet
  - roll: 2
    name: the Oracle of Zub
    text: "**The Oracle of Zub** sends for you. She has seen how it all ends, having been given the whole script, and lets slip that the password is *swordfish*."
    do: password = true
  - roll: 3
    name: a dying messenger
    text: "**A dying messenger** falls at your feet with three arrows in him, and speaks for eleven minutes. He leaves you the shield that he had been carrying on the wrong side."
    do: kit += shield
  - roll: 4
    name: your father's ghost
    text: "**Your father's ghost** appears in a cloud. You can see the stepladder. He says that he is not angry, just disappointed."
    do: cards += 1
  - roll: 5
    name: the Guild of Alchemists
    text: "**The Guild of Alchemists** receives you in what is left of its hall. None of them has eyebrows. They press a free sample on you, gently."
    do: bombs += 1
  - roll: 6
    name: a small village
    text: "**A small village** begs for your help. They had hoped for seven of you. They can pay in millet."
