title: Rare goods
dice: d100
columns:
  name: { type: text, label: On offer }
  price: { type: text, label: Cost }
  ware: { type: goods, hidden: true }
rows:
  - { key: fine, roll: 1-6, name: "any common weapon, made fine", price: "3 extra" }
  - { key: quick, roll: 7-12, name: "any common weapon, made quick", price: "5 extra" }
  - { key: knives, roll: 13-17, name: 1d3 throwing knives, price: 1 each, ware: knife }
  - { roll: 18-19, name: a pistol, price: "20", ware: pistol }
  - { roll: 20-25, name: full armour, price: "15", ware: full_armour }
  - { roll: 26-31, name: fine partial armour, price: "10", ware: fine_partial }
  - { roll: 32-36, name: fine full armour, price: "25", ware: fine_full }
  - { roll: 37-43, name: a fine shield, price: "8", ware: fine_shield }
  - { roll: 44-48, name: a bottle of Red Duck, price: "5", ware: red_duck }
  - { roll: 49-50, name: a large quiver, price: "5", ware: quiver }
  - { roll: 51-54, name: finely fletched arrows, price: "5", ware: arrows }
  - { roll: 55-58, name: holy water, price: "5", ware: holy_water }
  - { roll: 59-64, name: a luck potion, price: "8", ware: luck_potion }
  - { roll: 65-70, name: an icon, price: "5", ware: icon }
  - { roll: 71-75, name: a shadowy cloak, price: "12", ware: cloak }
  - { roll: 76-83, name: fine ale, price: "3", ware: fine_ale }
  - { roll: 84-88, name: vital information, price: "5", ware: information }
  - { roll: 89-93, name: a set of traps, price: "5", ware: traps }
  - { key: anything, roll: 94-100, name: whatever you care to name, price: "1 extra" }
