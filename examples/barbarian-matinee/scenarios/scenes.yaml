# Scores and figures come from "B is for Barbarian".

- name: Two of 11 props, one of 14 skills, two of 8 companions, and a rolled plot
  answers: [Roll the titles, [Axe, Bow], Cleave, [Amazon Warrior, Wily Thief], Revenge]
  dice: [6, 1, 2, 3, 4, 5]
  expect:
    - count(props) == 11 and count(skills) == 14 and count(companions) == 8
    - kit == [axe, bow]
    - talents == [reflexes, cleave, eyes, intimidate, skullduggery]
    - each(friends, lives) == [6, 3]
    - patron == patrons[6] and prize == causes[1] and villain == villains[2]
    - henchman == lieutenants[3] and lair == fortresses[4] and troops == legionary
  outcome: waiting

- { name: A maul opens a door on 2, setup: "kit = [maul]", start: "38", answers: [maul], dice: [2], reaches: ["48"] }
- { name: An axe opens it on 3, setup: "kit = [axe]", start: "38", answers: [axe], dice: [3], reaches: ["48"] }
- name: An axe fails on 2
  setup: kit = [axe]; troops = cultist
  start: "38"
  answers: [axe]
  dice: [2]
  skip: [r2]
  reaches: ["44"]
  closed: [Take an axe]
- { name: Cat-Like Reflexes climb on 3, setup: hero.knacks += reflexes, start: "38", answers: [Climb], dice: [3], reaches: ["48"] }
- { name: Eagle Eyes find a door on 3, setup: hero.knacks += eyes, start: "38", answers: [secret door], dice: [3], reaches: ["48"] }
- name: The Hedge Wizard detects it
  setup: 'friends += new actor(from: companions.wizard, full: 3, role: wizard)'
  start: "38"
  answers: [secret door]
  dice: []
  reaches: ["48"]
- { name: Intimidate gets an answer on 3, setup: hero.knacks += intimidate, start: "7", answers: [Loom], dice: [3], expect: [password] }
- { name: Wooing works on 3, setup: hero.knacks += wooing, start: "7", answers: [Smoulder], dice: [3], expect: [password] }
- { name: A pocket is picked on 3, setup: hero.knacks += skullduggery, start: "7", answers: [pockets], dice: [3], expect: [password] }
- { name: Fortitude ignores fever on 3, setup: hero.knacks += fortitude, start: "20", answers: [Decline], dice: [3], expect: [hero.lives == 9] }
- name: A scholar makes 1d6 bombs, once, and reads runes on 3
  setup: hero.knacks += scholar
  start: "16"
  answers: [Mix, Read]
  dice: [5, 3]
  expect: [bombs == 5, password]
  closed: [Mix]
- name: The peasant's common sense works on 4
  setup: 'friends += new actor(from: companions.peasant, full: 3, role: peasant)'
  start: "25"
  answers: [Listen]
  dice: [4]
  expect: [hero.lives == 9]
- name: Bull Strength carries 300 pounds
  setup: hero.knacks += strength; prize = causes[5]; villain = villains[1]; patron = patrons[1]; motive = greed
  start: "54"
  answers: [Over the shoulder]
  expect: [prize.pounds == 300]
  reaches: ["57"]
  outcome: win
