"""A boss's whole design as one line of text, for the option `foe`.

Players' galleries store these lines, so every later release must read them. New fields go at the
end, with a default.
"""

from msgspec import ValidationError, convert

from level5.platformer.rules.boss.design import Design


def write(boss: Design) -> str:
    """Such as `Grumbol the Rude/walker/aimed+ring/horns/fist/0/1/2/3/1/100/95/110`."""
    look = boss.look
    fields = (
        *(boss.name, boss.movement.value, "+".join(attack.value for attack in boss.attacks)),
        *(look.crest.value, look.hand.value, look.body, look.eyes, look.mouth, look.pattern),
        *(boss.size, boss.agility_percent, boss.power_percent, boss.toughness_percent),
    )
    return "/".join(map(str, fields))


def read(text: str) -> Design:
    """Raises `ValueError`."""
    match [field.strip() for field in text.split("/")]:
        case [name, movement, attacks, crest, hand, body, eyes, mouth, pattern, size, *stats]:
            look = body, eyes, mouth, crest, hand, pattern
            try:
                fields = name, look, size, movement, attacks.split("+"), *stats
                return convert(fields, Design, strict=False)
            except ValidationError:
                pass
    raise ValueError("Expected a boss, as gallery.toml has him")
