title: Who may use what
heading: Weapon
note: "A letter is a calling. * needs both hands. † is awkward for that people. Where a long-range line lists different callings from the line above, it stands as we found it."
columns:
  name: text
across: { label: People, heads: [man, dwarf, elf, hobbit], between: " ", parts: { letters: list of letter, mark: text } }
rows:
  - { key: battle_axe, name: battle axe, cells: [[[F], "*"], "-", [[F], "*"], "-"] }
  - { key: hand_axe, name: hand axe, cells: [[[F, M, K, L]], [[F, C, D, K, L]], [[F, D, K]], [[F, D]]] }
  - { key: hand_axe_far, name: "hand axe (long range)", cells: [[[F, D, K, L]], [[F, C, D, K, L]], [[F, D, K]], [[F, D]]] }
  - { key: club, name: club, cells: [[[F, S, C, D, K, L]], [[F, S, C, D, K, L]], [[F, S, C, D, K]], [[F, S, C, D]]] }
  - { key: dagger, name: dagger, cells: [[[F, M, S, D, K, L]], [[F, S, D, K]], [[F, M, S, D, K]], [[F, S, D]]] }
  - { key: dagger_far, name: "dagger (long range)", cells: [[[F, M, S, D, K, L]], [[F, S, D, K, L]], [[F, M, S, D, K]], [[F, S, D]]] }
  - { key: flail, name: flail, cells: [[[F, C, L], "*"], "-", [[F, C], "*"], "-"] }
  - { key: halberd, name: halberd, cells: [[[F], "*"], "-", [[F], "*"], "-"] }
  - { key: mace, name: mace, cells: [[[F, C, L]], [[F, C, L], "†"], [[F, C]], [[F, C], "*"]] }
  - { key: pick, name: military pick, cells: [[[F], "*"], "-", [[F], "*"], "-"] }
  - { key: morning_star, name: morning star, cells: [[[F, C, L]], "-", [[F, C]], "-"] }
  - { key: lance, name: lance, cells: [[[F]], "-", [[F]], "-"] }
  - { key: pike, name: pike, cells: [[[F]], "-", [[F]], "-"] }
  - { key: pole_arm, name: pole arm, cells: [[[F]], "-", [[F]], "-"] }
  - { key: spear, name: spear, cells: [[[F, D, K]], [[F, D, K], "†"], [[F, D, K]], [[F], "*†"]] }
  - { key: spear_far, name: "spear (long range)", cells: [[[F, D, K]], [[F, D, K], "†"], [[F, D, K]], [[F], "*†"]] }
  - { key: staff, name: staff, cells: [[[All], "*"], "-", [[All], "*"], "-"] }
  - { key: short_sword, name: short sword, cells: [[[F, S, L]], [[F, S, L]], [[F, S]], [[F, S]]] }
  - { key: long_sword, name: long sword, cells: [[[F, S, L]], [[F, L], "*"], [[F, S]], [[F], "*"]] }
  - { key: great_sword, name: two-handed sword, cells: [[[F], "*"], "-", [[F], "*"], "-"] }
  - { key: hammer, name: war hammer, cells: [[[F, C, L]], [[F, C, L]], [[F, C]], "-"] }
  - { key: hammer_far, name: "war hammer (long range)", cells: [[[F, C, L]], [[F, C, L]], [[F, C]], "-"] }
  - { key: long_bow, name: long bow, cells: [[[F, S, D, K], "*"], [[K], "*†"], [[F, S, K], "*"], "-"] }
  - { key: long_bow_far, name: "long bow (long range)", cells: [[[F, S, K], "*"], [[K], "*†"], [[F, S, K], "*"], "-"] }
  - { key: short_bow, name: short bow, cells: [[[F, S, D, K], "*"], [[K]], [[F, C, D, K, S], "*"], [[F, S, D], "*"]] }
  - { key: short_bow_far, name: "short bow (long range)", cells: [[[F, S, D, K], "*"], [[K]], [[F, C, D, K, S], "*"], [[F, S, D], "*"]] }
  - { key: heavy_crossbow, name: heavy crossbow, cells: [[[F, K, S]], [[F, K, S]], [[F, K, S]], "-"] }
  - { key: heavy_crossbow_far, name: "heavy crossbow (long range)", cells: [[[F, K, S]], [[F, K, S]], [[F, K, S]], "-"] }
  - { key: light_crossbow, name: light crossbow, cells: [[[F, K, S]], [[F, C, K, L, S]], [[F, K, S]], [[F, S]]] }
  - { key: light_crossbow_far, name: "light crossbow (long range)", cells: [[[F, K, S]], [[F, C, K, L, S]], [[F, K, S]], [[F, S]]] }
  - { key: sling, name: sling, cells: [[[F, C, L, S]], "-", "-", [[F, C, S]]] }
  - { key: sling_far, name: "sling (long range)", cells: [[[F, C, L, S]], "-", "-", [[F, C, S]]] }
  - { key: unarmed, name: bare hands, cells: [[[All]], [[All]], [[All]], [[All]]] }
