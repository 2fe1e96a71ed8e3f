name: lamps
