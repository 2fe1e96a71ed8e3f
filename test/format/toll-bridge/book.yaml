title: The Toll Bridge # the only required key
id: toll-bridge # keys the saves; default: the title's slug
start: 1 # default: the first section, files taken in natural order
state:
  gold: 4 # a number or true/false is a value's start, and gives its type
  luck: 1d6 + 6 # so is an expression, rolled once, in the order written
  stamina:
    start: 5
    min: 0 # the value is kept within min and max, which may name other values
    max: 5
    label: Stamina
    at-min: drowned # play goes there at once, leaving any calls
