title: The Vale
state:
  here: { type: hex, start: "0202" }
