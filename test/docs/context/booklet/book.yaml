title: The Bridge
state:
  gold: 0
  hero: new character
kinds:
  character:
    wounds: 0
