# 「turnto test」は、指定された出目と選択で各シナリオをプレイする。
- name: 帳簿とランタンがあれば借りは片づく
  setup: equipment += ランタン
  start: 屋根裏
  dice: [1, 1] # 吉
  answers: [水車の底, ランタン, 大麦]
  expect: [marked(大麦)]
  outcome: win
