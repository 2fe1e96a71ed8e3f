# 「turnto test」は、指定された出目と選択で各シナリオをプレイする。
- name: 最悪の波を受けても、マッチがあれば灯がともる
  dice: [6]
  answers: [灯台守, 3, 4, マッチ]
  expect: [体力点 == 2]
  outcome: win
