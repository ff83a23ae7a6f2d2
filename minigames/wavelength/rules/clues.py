"""The cards that a CPU can guide: nine clues each, with model-labelled places in degrees."""

from collections.abc import Mapping

from minigames.wavelength.rules.cards import Card

_TEXT = """
Cold – Hot: 10 Deep space; 28 An igloo's roof; 47 Milk from the fridge; 68 A cellar;
    90 A forgotten cup of tea; 110 A bubble bath; 131 A sauna; 151 A pizza oven; 170 The sun
Tiny – Huge: 10 An atom; 29 A grain of rice; 49 A hamster; 70 A suitcase; 90 A sofa;
    111 An elephant; 130 A cruise ship; 150 Mount Everest; 170 The Milky Way
Slow – Fast: 10 A glacier; 28 A snail; 49 A tortoise; 69 A stroll; 90 A bicycle;
    112 A galloping horse; 131 A racing car; 151 A jet plane; 170 Light
Quiet – Loud: 10 Falling snow; 29 A whisper; 48 A purring cat; 70 A dinner for two;
    91 A busy cafe; 110 A vacuum cleaner; 131 A hungry baby; 150 A rock concert; 170 A rocket launch
Soft – Hard: 10 A cloud; 29 Whipped cream; 49 A pillow; 70 A ripe peach; 90 An eraser;
    110 A raw carrot; 130 An oak table; 151 An anvil; 170 A diamond
Cheap – Expensive: 10 Fresh air; 28 A paper clip; 49 A loaf of bread; 70 A cinema ticket;
    90 A good coat; 110 A laptop; 131 A wedding; 151 A private jet; 170 A space station
Light – Heavy: 10 A soap bubble; 29 A coin; 50 An apple; 70 A cat; 89 A packed suitcase;
    110 A piano; 130 A bus; 149 A blue whale; 170 The moon
Dry – Wet: 10 The Sahara; 28 A cracker; 50 Fresh bread; 71 A dog's nose; 90 Morning grass;
    110 A used towel; 130 A watermelon; 151 A monsoon; 170 The Pacific
Dark – Bright: 10 A black hole; 30 A moonless night; 50 A cinema; 69 A candlelit dinner;
    90 A rainy afternoon; 111 An office; 130 A dentist's lamp; 150 Snow at noon; 170 A supernova
Harmless – Deadly: 10 A marshmallow; 29 A kitten; 50 A paper cut; 71 An angry goose;
    90 A wobbly ladder; 111 A wild boar; 131 A crocodile; 150 An avalanche; 170 Swimming in lava
Ancient – Brand new: 10 The Big Bang; 28 Dinosaurs; 49 The pyramids; 70 Knights in armour;
    91 Steam trains; 111 Cassette tapes; 131 Selfie sticks; 152 Last week's news; 170 This clue
Over in a flash – Takes forever: 10 A blink; 28 A sneeze; 50 Boiling an egg; 71 A feature film;
    90 A long-haul flight; 110 A summer holiday; 130 A degree; 149 Growing an oak; 170 Erosion
Near – Far: 10 Your nose; 29 The fridge; 49 Next door; 69 The next town; 90 The border;
    110 The other side of the world; 130 The moon; 150 Pluto; 170 Another galaxy
Bad pet – Good pet: 10 A great white shark; 29 A wasp; 48 A giraffe; 69 A raccoon; 90 A snail;
    110 A goldfish; 130 A rabbit; 152 A cat; 170 A golden retriever
Junk food – Health food: 10 Deep-fried butter; 29 A doughnut; 50 A cheeseburger; 70 Pancakes;
    90 A cheese sandwich; 111 Sushi; 130 Porridge; 150 An apple; 170 Steamed kale
Mild – Spicy: 10 Milk; 29 Ketchup; 50 Black pepper; 69 A radish; 90 Mustard; 110 A jalapeño;
    130 A spoonful of wasabi; 150 A habanero; 170 Pepper spray
Not sweet at all – Very sweet: 10 Sea water; 29 A boiled potato; 50 Milk; 69 A carrot;
    90 An apple; 110 A ripe mango; 130 Chocolate cake; 151 Honey; 170 A sugar cube
Smells awful – Smells lovely: 10 A skunk; 28 Rotten eggs; 48 Gym socks; 68 A wet dog;
    90 A glass of water; 111 A new book; 131 Cut grass; 150 Roses; 170 Cookies in the oven
Easy – Difficult: 10 Breathing; 29 Making toast; 49 Tying shoelaces; 70 Riding a bike;
    90 Parallel parking; 110 Juggling; 130 A marathon; 151 Brain surgery; 170 World peace
Rare – Common: 10 A living dodo; 30 A total eclipse; 49 A four-leaf clover; 69 Twins;
    90 A rainbow; 110 Left-handers; 130 Pigeons; 150 Ants; 170 Grains of sand
Boring – Thrilling: 10 Watching paint dry; 28 A tax form; 49 Folding laundry; 70 A bus ride;
    90 A picnic; 110 A treasure hunt; 131 A water slide; 150 A roller coaster; 170 Skydiving
Clean – Filthy: 10 An operating theatre; 29 Fresh sheets; 50 A kitchen table; 70 Yesterday's shirt;
    90 A keyboard; 110 A doormat; 130 A pig after lunch; 151 A festival toilet; 170 A sewer
Smooth – Rough: 10 A mirror; 29 Silk; 49 An eggshell; 70 Orange peel; 90 Denim; 110 Stubble;
    130 Tree bark; 150 Sandpaper; 170 A cheese grater
Fragile – Unbreakable: 10 A soap bubble; 29 An egg; 48 A wine glass; 69 A phone screen;
    90 A pencil; 110 A wooden chair; 130 A car tyre; 150 An iron pan; 170 A bank vault
Casual – Formal: 10 Pyjamas; 29 Flip-flops; 49 A hoodie; 70 A polo shirt; 90 A smart sweater;
    111 A blazer; 130 A suit and tie; 151 A ball gown; 170 Coronation robes
Useless – Essential: 10 A chocolate teapot; 29 A garden gnome; 49 A banana slicer; 70 A bookmark;
    90 An umbrella; 111 A fridge; 130 Shoes; 150 Sleep; 170 Oxygen
Cuddly – Terrifying: 10 A teddy bear; 28 A puppy; 49 An alpaca; 70 A hedgehog; 90 A turkey;
    110 A bat; 130 A tarantula; 150 A shark's fin; 170 A hand under the bed
Early in the day – Late in the day: 10 A baker's alarm; 30 Sunrise; 49 Breakfast; 70 Morning break;
    90 Lunch; 110 School's out; 130 Sunset; 150 Bedtime; 170 Cinderella's deadline
Low – High: 10 The ocean floor; 29 A coal mine; 49 A basement; 68 A doormat; 90 A treehouse;
    110 A skyscraper's roof; 130 A mountain top; 150 An airliner; 170 A satellite
Weak – Strong: 10 A wet noodle; 29 A butterfly; 50 A toddler; 70 A teenager; 90 A plumber;
    110 A weightlifter; 130 A gorilla; 150 A bulldozer; 170 Hercules
Relaxing – Stressful: 10 A nap in a hammock; 29 A warm bath; 49 Gardening; 70 Cooking dinner;
    90 Food shopping; 110 A traffic jam; 130 A job interview; 149 Moving house; 170 Defusing a bomb
Bad gift – Great gift: 10 A parking fine; 29 A used toothbrush; 49 A mop; 70 Plain socks;
    90 A candle; 110 Good chocolates; 130 Concert tickets; 150 A trip to Rome; 170 Three wishes
Blunt – Sharp: 10 A beach ball; 29 A rolling pin; 49 A spoon; 70 A butter knife; 90 A fork;
    110 A new pencil; 130 A cat's claw; 150 A chef's knife; 170 A scalpel
Slippery – Sticky: 10 Oiled ice; 28 Wet soap; 48 A banana skin; 69 A polished floor; 90 Paper;
    110 A sticky note; 130 Jam; 149 Chewing gum; 170 Superglue
Runny – Solid: 10 Water; 29 Olive oil; 49 Syrup; 69 Yoghurt; 90 Toothpaste; 110 Cookie dough;
    130 Cheddar; 150 A candle; 170 Granite
Rude – Polite: 10 Spitting in the soup; 29 Jumping the queue; 49 Interrupting; 70 A loud yawn;
    90 A shrug; 110 A nod; 130 Holding the door; 150 A thank-you card; 170 A royal butler
Unlucky – Lucky: 10 Hit by lightning twice; 30 A broken leg; 50 A flat tyre; 70 Dropped toast;
    90 An ordinary Tuesday; 110 A green light; 130 Found money; 150 A hole in one; 170 The jackpot
For children – For grown-ups: 10 A rattle; 29 A tricycle; 49 Hide and seek; 70 Comics; 90 Pizza;
    110 Chess; 130 Black coffee; 150 A mortgage; 170 Comparing pensions
Empty – Crowded: 10 The surface of Mars; 29 A desert island; 49 A village at dawn; 70 A library;
    90 A park; 110 A classroom; 130 A street market; 150 A rush-hour train; 170 A tin of sardines
Impossible – Certain: 10 Pigs flying; 28 Winning the lottery; 49 Meeting a film star;
    69 Rolling a six; 90 Heads; 111 Rain this week; 131 Losing a sock; 151 Taxes; 170 Sunrise
"""


def _read(entry: str) -> tuple[Card, Mapping[str, int]]:
    ends, clues = entry.split(": ")
    places = (clue.split(" ", 1) for clue in clues.split("; "))
    return Card(*ends.split(" – ")), {clue: int(degrees) * 10 for degrees, clue in places}


CLUES = dict(map(_read, _TEXT.strip().replace("\n    ", " ").splitlines()))
"""Each card's clues, with their angles."""
