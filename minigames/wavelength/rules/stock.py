"""The cards that come with the game. Peers draw from the same list: a change is a new version."""

from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.clues import CLUES

_FOOD = """
Snack – Feast; Breakfast food – Dinner food; Eat it with fingers – Needs cutlery
Safe in a white shirt – Certain to stain; Better fresh – Better the next day
Belongs on a pizza – A crime on a pizza; Hardly soup – Definitely soup; Soggy – Crunchy
Toddlers love it – An acquired taste; Anyone can cook it – Leave it to a chef
Happy to share – Hands off my plate; Picnic food – Picnic disaster; Summer food – Winter food
Fine in a cinema – Eaten in a cinema once; Improved by cheese – Ruined by cheese
Last in the fruit bowl – First to be eaten; Quenches thirst – Makes you thirsty
Pick it off the floor – Let it go; One is plenty – Cannot stop at one
Looks better than it tastes – Tastes better than it looks; Spoils by noon – Outlives us all
Dip it in tea – Keep it away from tea; Food for a sick day – Food for a party
Hardly a dessert – Pure dessert; Sad lunchbox – Envied lunchbox
"""
_ANIMALS = """
I could outrun it – It would catch me; Clumsy animal – Graceful animal
Would be a polite guest – Would wreck the house; Badly designed animal – Nature's masterpiece
Silly name for a dog – Noble name for a dog; Cats ignore it – Cats must knock it over
Miserable to ride – Glorious to ride; Animal with no plans – Animal that is plotting
Poor team mascot – Mighty team mascot; Cute as a baby – Cute all its life
Carry it outside – Move out and leave it the house; Fur – Scales; Lone wolf – Herd animal
Would make a bad mayor – Would make a fine mayor; A weed – A prize flower
Pigeon behaviour – Eagle behaviour; Thrives on neglect – Needs constant care
Better if it were tiny – Better if it were giant; Sinks – Floats; Tame – Wild
"""
_HOME = """
Throw it out – Keep it for ever; Satisfying chore – Soul-crushing chore
Lend it to anyone – Lend it to nobody; Always where you left it – Always lost
Fix it yourself – Call a professional; Fine second-hand – Only ever new
Bad place for a nap – Perfect place for a nap; Leave it behind – Pack it first
Nice to step on – Agony to step on; Dream neighbour – Nightmare neighbour
Wash it daily – Never wash it; Junk drawer – Glass cabinet; Cosy – Bleak
Lovely to wake up to – Awful to wake up to; Easy to wrap – Impossible to wrap
Ignore the manual – Read every page; Found in seconds – Hide-and-seek champion
Worse with age – Better with age; Tasteful – Gloriously tacky; Indoors – Outdoors
Buy the cheapest – Buy the best; Do it now – It can wait a year
Normal in a bathroom – Alarming in a bathroom; Use it once – Use it every day
Fits in a pocket – Needs a van
"""
_PEOPLE = """
Small talk – Deep talk; Feeble excuse – Watertight excuse; Send a text – Say it in person
Forgotten by tomorrow – Cringing for years; Dull first date – Unforgettable first date
Best done alone – Best in a crowd; Tiny fib – Enormous lie; Warning sign – Promising sign
Nothing to boast of – Tell everyone; Insult – Compliment; Mildly annoying – Unforgivable
Ask a stranger – Ask only a best friend; Name for a baby – Name for a grandparent
Arrive early – Arrive late; Gentle prank – Friendship over; Cowardly – Reckless
Terrible advice – Words to live by; Everyone does it – Only you do it
Barely a hobby – A whole personality; Fine at a funeral – Fine at a carnival
Handshake – Bear hug; Worth a shrug – Worth a parade; Stingy – Generous
Ends a conversation – Starts a conversation; Open secret – Take it to the grave
Easy to mime – Impossible to mime; Dry eyes – Floods of tears; Groan – Belly laugh
Bad tattoo – Great tattoo; Makes you feel young – Makes you feel ancient
Quickly forgiven – Needs flowers; Whisper it – Shout it from a roof
Not worth arguing – A hill to die on; Modest – Show-off; Head – Heart
"""
_WORK_AND_PLAY = """
Job for a robot – Job for a human; Could be an email – Needs a meeting
Learnt in a minute – Takes a lifetime; All luck – All skill; Fun to watch – Fun to do
Leave it off the résumé – Hired on the spot; Children dream of this job – Nobody dreams of it
Never needed after school – Needed every day; Stays dry – Drenched in sweat
Friendly game – Flips the table; Tiny mistake – Clear your desk; Monday – Saturday
Weak password – Strong password; Booby prize – Grand prize; Tools down – One more go
Should not be in the Olympics – Deserves a gold medal; Doodle – Masterpiece
Needs no gear – Needs a garage of gear; Do it for free – Not for a million
Brains – Muscle; Amateur hour – World class; Fad – Here to stay; Wing it – Plan it for months
Pointless invention – Changed the world; Gentle on the knees – Hard on the knees
"""
_STORIES = """
Sidekick – Main character; Laughable villain – Chilling villain; Lullaby – Workout song
Pathetic superpower – Unfair superpower; Clears the dance floor – Fills the dance floor
Once was enough – Again every year; Saw it coming – What a twist; Bedtime story – Nightmare fuel
Awful band name – Legendary band name; Karaoke disaster – Karaoke triumph
First to be eaten – Survives the film; Fairy tale – Documentary; Tragic ending – Happy ending
Nobody knows the costume – Wins the costume contest; Pirate – Ninja; Magic – Science
Dull ghost story – Sleep with the lights on; Slips the mind – Stuck in your head
Local news – Front page worldwide; Elegant instrument – Annoying instrument
Needs a sequel – Should have stopped; Clumsy spy gadget – Brilliant spy gadget
Weak battle cry – Mighty battle cry; Poor last words – Famous last words
Belongs in a bin – Belongs in a museum
"""
_PLACES = """
Tourist trap – Hidden gem; One hour is enough – Could live there; City – Wilderness
Miserable way to travel – Delightful way to travel; Stay-in weather – Go-out weather
Bad place to propose – Perfect place to propose; Roughing it – Five stars
Sad souvenir – Treasured souvenir; Cannot get lost – Lost in minutes; Postcard – Eyesore
Safe at night – Surely haunted; Barefoot – Heavy boots; Spring – Autumn; Land – Sea
Not worth a queue – Camp out overnight; Fine on a plane – Escorted off the plane
Quick errand – Epic quest; Good place for a secret – Everyone will hear; Flat – Steep
Dead weight on a desert island – Saves your life there
"""
_WHAT_IF = """
Show it to aliens – Hide it from aliens; A caveman would get it – A caveman would faint
No use against zombies – Perfect against zombies; Wasted wish – Wise wish
Harmless curse – Life-ruining curse; Gone in ten years – Here in a thousand
Fine if it rained this – Run for cover; Better in slow motion – Better sped up
Dull trip in a time machine – First stop in a time machine; Coincidence – Conspiracy
Law nobody would notice – Law that starts a riot; Dragons ignore it – Dragons hoard it
Worse in space – Better in space; Easy to steal – Heist of the century
Ugly word – Beautiful word; Easy to spell – Nobody can spell it; Round – Spiky
Easy to draw – Impossible to draw; Order – Chaos; Splats – Bounces; Beige – Neon
Sounds made up – Sounds true; Bad smell for a candle – Best-selling candle
Need – Want; Suspicious in a shopping basket – Innocent in a shopping basket
Better with wheels – Worse with wheels; Makes you yawn – Wakes you up
Fine to do blindfolded – Keep both eyes open; Simple – Complicated; Hardly a hat – Very much a hat
"""

_THEMES = _FOOD, _ANIMALS, _HOME, _PEOPLE, _WORK_AND_PLAY, _STORIES, _PLACES, _WHAT_IF
_ENTRIES = (entry for theme in _THEMES for entry in theme.strip().replace("\n", "; ").split("; "))

STOCK = (*CLUES, *(Card(*entry.split(" – ")) for entry in _ENTRIES))
