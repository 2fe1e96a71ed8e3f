# The numbers of the sections, for the site and the booklet alike. Keep this file with the book.
# Run "turnto number" after adding a section or editing this: the rest keep their numbers.
format: 1

# Whether a section shows its title beside its number.
titles: false

# Numbers of your own choosing, such as "victory: 400".
pinned: {}

# Sections that keep their names and take no number.
named:
  - tolls

numbers:
  drowned: 4
  weather: 5
