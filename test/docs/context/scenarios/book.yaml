title: A Bribe
state:
  gold: 0
