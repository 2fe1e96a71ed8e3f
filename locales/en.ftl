### Every word that turnto shows to a reader, in English. docs/languages.md explains the format.
###
### The first word of a group's heading says who reads its messages:
###   Grammar    settings and lists, by which a language fits an author's labels into its sentences
###   Cues       words to look for in the author's own text. They are never printed
###   Sentences  what directives print. They are put into words when the book is compiled
###   Pages      the reading pages, the booklet and the terminal
###   Player     the game on screen, and any of those. Only $count may choose between forms in Pages and Player
###
### A translation uses every placeholder that the English does, but for any that the comment calls optional.
### {""} is an empty message, and {" "} a space that would otherwise be dropped.

## Grammar: labels and lists
## A list has commas between its items. In a pair such as "-ies: -y", a hyphen is the rest of the word, and the first pair that fits is used.

# What parts the items of a list.
grammar-comma = ,{" "}
# What comes before the last item, with its spaces. Leave these two empty to join lists as CLDR does for listLocale.
grammar-and = {""}
grammar-or = {""}
# "yes" if nouns have capitals, as in German. An author's sentence then keeps its capital inside another.
grammar-capital-nouns = no
# Words that run together where a message's word meets a placeholder, as in "de le: du, de *: d’*".
# Here * is a word that begins with a vowel.
grammar-contractions = a *: an *
# How words begin that count as beginning with a vowel, and how those begin that do not. The longest that fits decides.
grammar-vowels = a, e, i, o, u, heir, honest, honour, honor, hour, unid, unim, unin
grammar-not-vowels = eu, ewe, one, uni, use, usu, uti
# Which word of a label shows its number: "first", or "last" before any of grammar-after-head.
grammar-head = last
grammar-after-head = of, who, that, which, in, on, for, to, from, with
# How to tell that a label is plural, and make its singular. "=" is a word that is singular already, and "?" a plural
# whose singular cannot be told. Leave it empty unless spelling is a safe guide.
grammar-singulars =
    -ss: =, -us: =, -is: =, -ics: ?, news: =, chaos: =, ethos: =, lens: =, canvas: =, gas: =, atlas: =,
    clothes: ?, goods: ?, arms: ?, wits: ?, guts: ?, odds: ?, means: ?, riches: ?, smarts: ?, looks: ?, funds: ?, savings: ?,
    axes: axe, knives: knife, lives: life, loaves: loaf, wolves: wolf, thieves: thief, horses: horse, doses: dose,
    torches: torch, matches: match, boxes: box, rubies: ruby, pennies: penny, berries: berry, supplies: ?,
    -ies: ?, -ves: ?, -ses: ?, -xes: ?, -zes: ?, -hes: ?, -oes: ?, -s: -
# "yes" if a label that does not look plural can follow any number, as in "3 gold".
grammar-bare-counts = yes
# How a verb that follows {who} in an author's words changes when that is "you" or several: "{who} is hurt".
grammar-verbs =
    is: are, has: have, was: were, dies: die, lies: lie, ties: tie,
    -ies: -y, -sses: -ss, -shes: -sh, -ches: -ch, -xes: -x, -oes: -o, -ss: =, -s: -

## Sentences: changes

## Sentences: typed words, varying text, and other features of the text

## Sentences: things done at any time

# These lead in to what then happens. $label is a button's words, such as "Eat a meal".
# $terms is empty, or says until when and on what condition, with a comma before it.
any-time = at any time{ $terms }, you may choose “{ $label }”
any-time-once = once, at any time{ $terms }, you may choose “{ $label }”
any-time-gained = at any time from now on{ $terms }, you may choose “{ $label }”
any-time-gained-once = once, at any time from now on{ $terms }, you may choose “{ $label }”

## Sentences: secrets

# Opens a secret section that some test asks about. The test calls it by the same letter, and not by its name.
note-secret = when you leave this section, note that you have found secret { $letter }

## Pages: the reading pages

# A link for keyboard users, at the top of each page.
skip = Skip to the text
# A button: play the book on screen.
play = Play
# Under the title.
by = by { $author }
booklet = Download the booklet
madeWith = Made with turnto
# Heads the list of named places on the map.
places = Places
# This and the next two are in the map's key.
keyRoad = road
keyRiver = river and its flow
keyBridge = bridge
# Names the Previous and Next links, for screen readers.
nearby = Sections before and after
# The section before this one.
previous = Previous
# Leads a list of the sections that turn to this one.
reachedFrom = Reached from
# Leads a list of the sections that refer to this one.
mentionedIn = Mentioned in
riddleWithoutScript = To give your answer, type it in this page’s address, in place of the name before “.html”. Join words with hyphens.
needsScript = Playing on screen needs JavaScript. Without it, you can still read the book and roll your own dice.
notFound = There is no such page
notFoundAdvice = The address may be mistyped, or the book may have changed since the link was made.
titlePage = Title page
searchNeedsScript = Searching needs JavaScript. The contents list the sections.

## Pages: the guide, on paper and on screen

guide = Guide
guideTitle = How to play from the pages
guideInvitation = Before you begin: how to play from the pages
guideHeading = How to read this book
# $section is a number or a title.
guideBegin = Begin at { $section }, and go where the text sends you.
# In print, a reference is followed by a small page number.
guidePages = The small figure after a section is its page.
# Quote the words that `turn-to` has.
guideVisit = “Turn to” leads on for good. An instruction that only names a section is a visit: keep a finger in the page, do what that section says, and come back.
guideVisitOnScreen = “Turn to” leads on for good. An instruction that only names a section is a visit: follow its link, do what that section says, and come back with your browser’s Back button.
guideOutcomes = Read only the option that you choose, or the outcome that you roll. Unless it sends you elsewhere, read on below the list.
guideBranches = A passage with a line beside it applies only as its first words say. If they speak of a later time, make a note to come back then.
guideBlanks = Words in square brackets stand for something on your sheet, or that you were told on the way.
# Write the dice as `dice` does.
guideDice = Dice are written short: 2d6 + 1 means roll two six-sided dice, add them up, and add one.
guideD3 = For a d3, halve a d6 and round up.
guideZero = A d0-9 is a ten-sided die whose 0 counts as zero. If your die is numbered from 1, read its highest face as 0.
guideSheet = Keep score in pencil on the adventure sheet, which says what you start with.
guideSheetOnScreen = Keep score on the adventure sheet below, which says what you start with. Print it, or fill it in here and keep it open in a tab of its own: it is not saved.
guideAnyTime = The book lets you do some things at any time: before you choose, roll or turn to another section. Finish one before you begin another, and then go on from where you were.
# $section has the rule for such a thing.
guideAnyTimeRule = See { $section }.
guideVisited = Note the sections that you pass through: the book sometimes asks.
guideUnlisted = If you are told to tick or count something that has no box of its own, make a note of it.
guideSums = A clue may tell you how to work out the number of a section that the text does not offer. When you think that the moment has come, keep your place and turn to that number. If it does not follow on, go back.
guideSumsOnScreen = A clue may tell you how to work out the number of a section that the text does not offer. When you think that the moment has come, give that number at the foot of the section.
guideRiddles = When you have the answer to a riddle, turn to the section of that number or name.
guideRiddlesAtBack = If it is not among the others, look under “{ $heading }”, at the very back.
guideRiddlesOnScreen = When you have the answer to a riddle, give it at the foot of the riddle’s page.
# A link to the first section.
begin = Begin
# Heads the sections in the booklet.
adventure = The adventure
riddlesHeading = Behind the riddles
riddlesWarning = Turn this page only when you have the answer to a riddle. The answers are in alphabetical order: read yours, and no other.

## Pages: the sheet on paper

adventureSheet = Adventure sheet
# $value is a number or dice. These notes are printed in a value's box.
sheetStarts = Starts at { $value }.
# $value is a word.
sheetStartsAs = Starts as { $value }.
# $value is a list of things: "a sword and a lamp".
sheetStartsWith = Starts with { $value }.
# Of a score, under the box for its maximum.
sheetStartsFull = Starts the same, and is never more.
# Of a box to tick.
sheetStartsTicked = Starts ticked.
sheetAtMost = At most { $value }.
sheetAtLeast = At least { $value }.
# $value is a number, or one of the next two messages.
sheetLimit = At { $value }, turn to { $section }.
sheetLeast = its least
sheetMost = its most
# Heads a column of the map's hexagons.
sheetHex = Hex
sheetNote = Note
sheetNotes = Notes

## Player: getting about

# Names the bar of links, for screen readers.
navigation = The book
# A button: go on with a game.
continue = Continue
# A button: read the book as pages.
read = Read
contents = Contents
tables = Tables
map = Map
search = Search
# A button that changes the colours.
theme = Light or dark
# The section after this one.
next = Next
# Heads a column of probabilities.
chance = Chance
# A table of results, not furniture.
table = Table
searchLabel = A section’s number, or words to look for
# How many sections a search has found.
found = Found: { $count }
foundMore = Show more
foundNothing = Nothing was found.

## Player: things done at any time

# Heads the buttons for things such as eating a meal.
anyTime = At any time
# A button: go on with the story, which has stopped so that the player can act first.
goOn = Continue
# A button: end a game in which every choice is closed.
giveUp = Give up

## Player: the story and its questions

story = The story
earlier = Show what came before
choices = Your choices
# Of a choice whose condition is not met.
closed = Not open to you now.
# A button: play on by itself.
runOn = Carry on until something needs deciding
confirm = Confirm
# This and the next are the − and + buttons of a number.
less = Less
more = More
numberRange = From { $min } to { $max }
pickRange = Choose from { $min } to { $max }.
pickExactly = Choose { $count }.
# Labels the box for a riddle's answer.
secret = Your answer
wrongSecret = That is not the answer.
# Labels the box, shown at every section, for a section's number that the player has worked out from a clue.
secretNumber = Secret number
# A short button: turn to that number.
turnToSecretNumber = Turn
wrongSecretNumber = That number leads nowhere from here.
# Heads folded-away routine changes.
bookkeeping = Bookkeeping
# A button: take back the last choice.
undo = Undo
menu = Menu
close = Close
back = Back
reload = Reload
# A link to a section's own page.
openPage = Open its page

## Player: rolls

# $dice is such as "2d6". The player rolls real dice.
rollPrompt = Roll { $dice }
# Labels the box for one die.
die = Die { $number }
rollForMe = Roll for me
# For screen readers: "2d6: 3, 4".
rolled = { $dice }: { $faces }
# The row of a table that was rolled.
row = row { $row }
# Follows a total: "9, which is 8 or more". $test is one of orMore … otherThan.
passed = which is { $test }
# As `passed`, when the test is not met.
failed = which is not { $test }
# Asked before a roll. $test is one of the next six.
rollTest = Is it { $test }?
orMore = { $value } or more
orLess = { $value } or less
moreThan = more than { $value }
lessThan = less than { $value }
exactly = exactly { $value }
otherThan = other than { $value }

## Player: the sheet

# Not a word: the language tag by whose CLDR rules lists are joined. British English has no comma before "and".
listLocale = en-GB
# The character sheet.
sheet = Sheet
# Heads the list of lasting effects.
inEffect = In effect
# Stands for an empty list.
nothing = None
yes = yes
no = no
# Follows a score: "7 / 12".
outOf = / { $most }

## Player: the map

zoomIn = Zoom in
zoomOut = Zoom out
findParty = Show where you are
mapHelp = The arrow keys look around, Enter goes there, and + and - zoom.
# $count hexes that can be chosen are not next to the player.
further = { $count } further away: choose on the map, or here
youAreHere = You are here
# $directions is a list of the directions below.
road = road to the { $directions }
river = river to the { $directions }
direction1 = north
direction2 = north-east
direction3 = south-east
direction4 = south
direction5 = south-west
direction6 = north-west

## Player: endings

win = You have won
loss = You have lost
end = The end
stuck = There is no way on
# Shown when play cannot go on.
error = The book has a fault
# This and the next three label figures at the end of a game.
choicesMade = Choices made
sectionsSeen = Sections seen
diceRolled = Dice rolled
hexesSeen = Hexes visited
playAgain = Play again
downloadJournal = Download the journal

## Player: the menu and saved games

thisGame = This game
# Labels the name of a saved game.
gameName = Name
defaultName = Game { $number }
copyName = { $name } (copy)
# The word or number from which a game's dice follow.
seed = Seed
shareSeed = Share the seed { $seed }: the same choices will meet the same dice
tellSeed = Share this seed, to be typed under New game: the same choices will meet the same dice
savedGames = Saved games
# Marks a game in the list.
playing = playing now
newGame = New game
newSeed = Seed, if you have one
saveCopy = Save a copy
export = Export
import = Import a saved game
delete = Delete
confirmDelete = Delete for good
# A button: do not delete.
keep = Keep
# This and the next mark a game in the list.
deleted = deleted
unsaved = not saved
# Names a copy of the game called $name.
earlierName = { $name }, before the book changed
damagedName = A game that cannot be read
settings = Settings
askAlways = Ask me routine questions too
ownDice = I roll my own dice
# The keys are the same in every language.
shortcuts = Keys: 1 to 9 choose, as do Q W E A S D on the map; U is Undo, and 0 the menu

## Player: notices

noticeCheckpoint = The book has changed since you saved, so play goes on from your last checkpoint.
noticeStart = The part of the book that you were in has gone, so play goes on from the start, with your sheet as it was.
noticeUndone = Choices undone: { $count }.
noticeMoved = The part of the book that you were in has changed or gone, so play goes on from “{ $section }”. You keep your sheet.
noticeSkipped = The part of the book that you were in has gone, so play goes on from just after it. You keep your sheet.
noticeReopened = The book has changed, and this game can now go on.
noticeLost = The book no longer has “{ $name }”, so it has gone from your game.
# In this and the next three, $name is the label of something on the sheet, of any gender or number.
noticeLostFrom = { $name } held something that the book no longer has.
noticeRemoved = { $name } is no longer on your sheet.
noticeReset = { $name } has gone back to how it started.
noticeBounded = { $name } has gone from { $from } to { $to }, the book’s new limit.
noticeOffMap = Hex { $from } is no longer on the map, so you are now in { $to }.
noticeUnseen = The book has changed something that it remembers about your game.
noticeEffectLost = The book no longer has “{ $name }”, so that has ended.
noticeEffectsLost = Some lasting effects are no longer in the book, and have ended.
noticeElsewhere = This game has moved on in another tab, and this one has caught up.
noticeForked = Another tab has changed this game, so yours goes on in a copy.
noticeDeleted = This game has been deleted, in another tab or with the browser’s data.
noticeNewerEdition = This game has gone on in a newer edition of the book than this one. Reload while online, or open the book where you last played it.
noticeInTab = The game goes on in the tab that has just opened. Next time, open a tab from here again to find it.
goOnInCopy = Go on here, in a copy
noticeEarlierKept = The game as it was is kept in the menu, under Saved games.
noticeCopied = Saved as “{ $name }”.
noticeNoRoom = No copy was saved: this browser’s storage is full or blocked. Export the game, or delete another.
noticeVisit = Inside this page, your browser forgets your game when it closes. In a tab of its own, the game is kept.
ownTab = Open a tab
noticeWeek = This browser deletes saved games after seven days without a visit. Export a game to keep it for longer.
tryAgain = Try again
noticeUnsaved = This browser’s storage is full or blocked, so your game is not being saved. Export it before you leave.
noticeNotLoaded = Part of the book could not be fetched. You may be offline, or there may be a new edition.
noticeKept = It has been kept as it was, under Saved games.
saveUnknown = This is not a saved game.
saveDamaged = This saved game is damaged.
saveLater = This game was saved by a later edition of the book.
saveForeign = This game was saved in another book, “{ $book }”.
