party: here
terrains: { forest: T }
rows: T T
