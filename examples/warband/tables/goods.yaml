title: Goods
heading: Item
note: Costs are in gold. The common goods come first, down to the traveller's pack. What each item does is ours.
columns:
  name: text
  cost: number
  common: { type: flag, default: true, hidden: true }
  slot: { type: place, default: pack, label: Kept as }
  charge: { type: number, hidden: true }
  hold: { type: number, hidden: true }
  volley: { type: number, hidden: true }
  guard: { type: number, hidden: true }
  use: { type: text, label: What it does }
rows:
  - { key: standard_weapon, name: standard weapon, cost: 1, slot: weapon, charge: 2, hold: 1, use: "Charge 2, hold 1." }
  - { key: light_weapon, name: light weapon, cost: 1, slot: weapon, charge: 1, hold: 1, volley: 1, use: "Charge 1, hold 1, volley 1." }
  - { key: self_bow, name: self bow, cost: 4, slot: weapon, charge: 1, hold: 1, volley: 4, use: "Charge 1, hold 1, volley 4." }
  - { key: bastard_sword, name: bastard sword, cost: 8, slot: weapon, charge: 5, hold: 4, use: "Charge 5, hold 4." }
  - { key: war_hammer, name: war hammer, cost: 6, slot: weapon, charge: 6, hold: 1, use: "Charge 6, hold 1." }
  - { key: war_spear, name: war spear, cost: 6, slot: weapon, charge: 2, hold: 5, use: "Charge 2, hold 5." }
  - { key: fencing_sword, name: fencing sword, cost: 5, slot: weapon, charge: 3, hold: 3, use: "Charge 3, hold 3." }
  - { key: longbow, name: longbow, cost: 6, slot: weapon, charge: 1, hold: 2, volley: 6, use: "Charge 1, hold 2, volley 6." }
  - { key: crossbow, name: crossbow, cost: 8, slot: weapon, charge: 1, hold: 1, volley: 10, use: "Charge 1, hold 1, volley 10." }
  - { key: militia_armour, name: militia armour, cost: 1, slot: suit, guard: 2, use: "Save 2." }
  - { key: light_armour, name: light armour, cost: 2, slot: suit, guard: 3, use: "Save 3." }
  - { key: partial_armour, name: partial armour, cost: 5, slot: suit, guard: 6, use: "Save 6." }
  - { key: helmet, name: helmet, cost: 3, slot: helmet, guard: 3, use: "Save 3." }
  - { key: shield, name: shield, cost: 4, slot: shield, guard: 4, use: "Save 4." }
  - { key: bandages, name: bandages, cost: 2, use: "Adds 3 to an injury roll. One use." }
  - { key: camp_gear, name: camp gear, cost: 5, use: "Foul weather does you no harm." }
  - { key: materials, name: crafting materials, cost: 4, slot: home, use: "Pays for one job at the armourer or weapon crafter." }
  - { key: energising_herbs, name: energising herbs, cost: 3, use: "Adds 8 to one round's attack. One use." }
  - { key: medical_herbs, name: medical herbs, cost: 2, slot: home, use: "Takes a turn off an injury. One use." }
  - { key: protective_herbs, name: protective herbs, cost: 3, use: "Adds 15 to your save for a battle. One use." }
  - { key: rations, name: rations, cost: 3, slot: home, use: "Pays a turn's upkeep. One use." }
  - { key: repair_kit, name: repair kit, cost: 15, slot: home, use: "Your weapons never break." }
  - { key: roadmap, name: roadmap, cost: 5, slot: home, use: "On reaching another village, you may fight there the same turn." }
  - { key: saddle_bags, name: saddle bags, cost: 15, slot: home, use: "Your backpacks hold 3 more items, and loot is 2 gold more." }
  - { key: talisman, name: talisman, cost: 5, use: "Adds 1 to every injury roll." }
  - { key: tonic, name: tonic, cost: 3, use: "A fallen member gets up, unhurt. One use." }
  - { key: travellers_pack, name: "traveller's pack", cost: 10, slot: home, use: "Lets you cross to another region." }
  - { key: knife, name: throwing knife, cost: 1, common: no, volley: 3, use: "Volley 3." }
  - { key: pistol, name: pistol, cost: 20, common: no, slot: weapon, charge: 4, hold: 4, volley: 14, use: "Charge 4, hold 4, volley 14." }
  - { key: full_armour, name: full armour, cost: 15, common: no, slot: suit, guard: 12, use: "Save 12." }
  - { key: fine_partial, name: fine partial armour, cost: 10, common: no, slot: suit, guard: 9, use: "Save 9." }
  - { key: fine_full, name: fine full armour, cost: 25, common: no, slot: suit, guard: 18, use: "Save 18." }
  - { key: fine_shield, name: fine shield, cost: 8, common: no, slot: shield, guard: 8, use: "Save 8." }
  - { key: red_duck, name: bottle of Red Duck, cost: 5, common: no, slot: home, use: "Your next carouse is sure to find a recruit. One use." }
  - { key: quiver, name: large quiver, cost: 5, common: no, use: "Adds 5 to the volley, if you carry any bow." }
  - { key: arrows, name: finely fletched arrows, cost: 5, common: no, use: "Doubles the volley, if you carry any bow. One use." }
  - { key: holy_water, name: holy water, cost: 5, common: no, use: "Takes 20 from an unholy enemy. One use." }
  - { key: luck_potion, name: luck potion, cost: 8, common: no, use: "Every blow in one round misses you. One use." }
  - { key: icon, name: icon, cost: 5, common: no, use: "An unholy enemy strikes one blow fewer." }
  - { key: cloak, name: shadowy cloak, cost: 12, common: no, use: "You are never ambushed, and withdraw without a parting blow." }
  - { key: fine_ale, name: fine ale, cost: 3, common: no, use: "Hangers-on take this in place of their pay. One use." }
  - { key: information, name: vital information, cost: 5, common: no, slot: home, use: "Your next victory over a threat at 2 or more lowers it by 2. One use." }
  - { key: traps, name: set of traps, cost: 5, common: no, use: "Takes 4d6 from the enemy before a battle. One use." }
