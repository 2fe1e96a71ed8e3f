name: pack
settings:
  gold: { type: number, default: 0, min: 0, about: Gold at the start }
  carry: { type: number, default: 0, min: 0, about: "How many items can be carried, or 0 for any number" }
  kit: { type: list of items, about: The items that the hero starts with }
keys:
  items:
    about: The things that can be carried
    open: true
    columns:
      name: text
      size: { type: number, default: 1 }
      fixed: { type: flag, default: false }
  codewords:
    about: Words that the reader ticks, so that the book can ask later
directives:
  take: { section: taking, example: ":take[rope]" }
  lose: { section: losing, example: ":lose[rope]" }
  lose-any: { section: losing-any, example: "::lose-any[2]" }
  lose-all: { section: losing-all, example: "::lose-all" }
  shop: { section: buying, rows: wares, example: "::shop, with a table of Item and Price under it" }
  sell: { section: selling, rows: wares, example: "::sell, with a table of Item and Price under it" }
  mark: { section: marking, example: ":mark[heron]" }
  unmark: { section: unmarking, example: ":unmark[heron]" }
  box: { section: box, example: "::box" }
exports: [gold, equipment, load, has, marked]
state:
  gold: { start: settings.gold, min: 0, label: Gold }
  equipment: { type: list of items, start: settings.kit, label: Equipment }
  marks: { type: list of codewords, label: Codewords }
  ticks: { type: list of section, hidden: true }
  load: { is: "sum(equipment, size)", label: Carried, words: { as: the number of items that you carry } }
  has:
    takes: "thing: items"
    is: thing in equipment
    words: { yes: "you have {thing}", no: "you do not have {thing}" }
  marked:
    takes: "word: codewords"
    is: word in marks
    words: { yes: "you have the codeword {word}", no: "you do not have the codeword {word}" }
  # A library that gives items more properties replaces this, to word them.
  more_notes: { takes: "thing: items", type: list of text, is: "[]" }
  notes:
    takes: "thing: items"
    is: >-
      (more_notes(thing) + [
        if(settings.carry > 0 and thing.size == 0, "takes no room", ""),
        if(settings.carry > 0 and thing.size > 1, "counts as {thing.size} items", ""),
        if(thing.fixed, "cannot be given up", "")
      ]) where it != ""
  described: { takes: "thing: items", is: 'if(any(notes(thing)), "{thing} ({notes(thing)})", "{thing}")' }
  box_row: { takes: "boxes: number", is: 'if(boxes == 2, "☐ ☐", if(boxes == 3, "☐ ☐ ☐", if(boxes == 4, "☐ ☐ ☐ ☐", "☐ × {boxes}")))' }
kinds:
  ware:
    item: { type: items, label: Item }
    price: { type: number, label: Price }
    offer: { is: capital(described(item)), label: For sale }
sets:
  box_state: { empty: you have just ticked it, ticked: it was ticked already }
moments:
  taken: { label: taking an item, takes: "thing: items" }
views:
  - title: Purse
    figures: [gold]
  - title: Equipment
    list: equipment
    lines: 12
    columns:
      - { label: "", value: it }
      - { label: "", value: notes(it), if: any(notes(it)) }
  - { title: Codewords, list: marks, ticks: true, if: any(marks) }
