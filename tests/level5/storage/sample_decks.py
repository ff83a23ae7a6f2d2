"""Short decks in the code page that Windows would save each in."""

DECKS = {
    "French": (
        "cp1252",
        "Froid,Brûlant/Sucré,Salé/Léger,Lourd/Tôt,Tard/"
        "Gâteau,Légume/Été,Hiver/Bête,Génial/Cher,Bon marché",
    ),
    "German": (
        "cp1252",
        "Kalt,Heiß/Süß,Sauer/Früh,Spät/Schön,Hässlich/"
        "Groß,Klein/Müde,Wach/Öde,Spannend/Nützlich,Überflüssig",
    ),
    "Spanish": (
        "cp1252",
        "Frío,Caliente/Pequeño,Grande/Fácil,Difícil/Rápido,Lento/"
        "Mañana,Noche/Débil,Fuerte/Útil,Inútil/Canción,Ruido",
    ),
    "Portuguese": (
        "cp1252",
        "Frio,Quente/Fácil,Difícil/Manhã,Noite/Canção,Barulho/"
        "Macio,Áspero/Herói,Vilão/Lição,Diversão/Próximo,Distante",
    ),
    "Italian": (
        "cp1252",
        "Freddo,Caldo/Città,Campagna/Caffè,Tè/Più,Meno/"
        "Virtù,Vizio/Verità,Bugia/Lunedì,Sabato/Dolce,Amaro",
    ),
    "Swedish": (
        "cp1252",
        "Kall,Varm/Söt,Sur/Lätt,Svår/Långsam,Snabb/"
        "Mörk,Ljus/Tråkig,Rolig/Hård,Mjuk/Nära,Långt borta",
    ),
    "Danish": (
        "cp1252",
        "Kold,Varm/Sød,Sur/Let,Svær/Blød,Hård/Mørk,Lys/Tør,Våd/Høj,Lav/Nær,Fjern",
    ),
    "Finnish": (
        "cp1252",
        "Kylmä,Kuuma/Pehmeä,Kova/Yö,Päivä/Märkä,Kuiva/"
        "Hyvä,Paha/Tylsä,Jännittävä/Köyhä,Rikas/Pimeä,Valoisa",
    ),
    "Dutch": (
        "cp1252",
        "Koud,Heet/Café,Kerk/Reëel,Verzonnen/Naïef,Sluw/"
        "Privé,Openbaar/Zoet,Zuur/Vroeg,Laat/Licht,Zwaar",
    ),
    "English": (
        "cp1252",
        "Cold – Hot/Well-known – Crème brûlée/Café – Pub/Kid’s film – Horror/"
        "Naïve – Sly/£1 – £100/Wet – Dry/Early – Late",
    ),
    "Turkish": (
        "cp1254",
        "Soğuk,Sıcak/Tatlı,Ekşi/Ağır,Hafif/Küçük,Büyük/"
        "Yavaş,Hızlı/Kötü,İyi/Yumuşak,Sert/Çirkin,Güzel",
    ),
    "Czech": (
        "cp1250",
        "Studený,Horký/Sladký,Kyselý/Těžký,Lehký/Měkký,Tvrdý/"
        "Černý,Bílý/Ošklivý,Krásný/Střízlivý,Opilý/Zbytečný,Užitečný",
    ),
    "Polish": (
        "cp1250",
        "Zimny,Gorący/Słodki,Kwaśny/Mały,Duży/Ciężki,Lekki/"
        "Miękki,Twardy/Wcześnie,Późno/Łatwy,Trudny/Głośny,Cichy",
    ),
    "Hungarian": (
        "cp1250",
        "Hideg,Forró/Édes,Savanyú/Könnyű,Nehéz/Erős,Gyenge/"
        "Sötét,Világos/Olcsó,Drága/Idős,Fiatal/Egyszerű,Bonyolult",
    ),
    "Croatian": (
        "cp1250",
        "Hladno,Vruće/Teško,Lako/Čisto,Prljavo/Ružno,Lijepo/"
        "Noć,Dan/Tužno,Sretno/Anđeo,Vrag/Loše,Dobro",
    ),
    "Russian": (
        "cp1251",
        "Холодно,Жарко/Сладкий,Кислый/Лёгкий,Тяжёлый/Рано,Поздно/"
        "Мягкий,Твёрдый/Тихо,Громко/Добрый,Злой/Дёшево,Дорого",
    ),
    "Ukrainian": (
        "cp1251",
        "Холодно,Спекотно/Солодкий,Кислий/Легкий,Важкий/Рано,Пізно/"
        "Їжа,Напій/Тихо,Гучно/Світлий,Темний/Дешево,Дорого",
    ),
    "Greek": (
        "cp1253",
        "Κρύο,Ζεστό/Γλυκό,Ξινό/Ελαφρύ,Βαρύ/Νωρίς,Αργά/"
        "Μαλακό,Σκληρό/Μικρό,Μεγάλο/Καλό,Κακό/Φθηνό,Ακριβό",
    ),
    "Hebrew": (
        "cp1255",
        "קר,חם/מתוק,חמוץ/קל,כבד/מוקדם,מאוחר/רך,קשה/קטן,גדול/טוב,רע/זול,יקר",
    ),
    "Arabic": (
        "cp1256",
        "بارد,حار/حلو,حامض/خفيف,ثقيل/مبكر,متأخر/ناعم,خشن/صغير,كبير/جيد,سيء/رخيص,غالي",
    ),
    "Lithuanian": (
        "cp1257",
        "Šalta,Karšta/Saldus,Rūgštus/Mažas,Didelis/Lėtas,Greitas/"
        "Minkštas,Kietas/Anksti,Vėlai/Gražus,Bjaurus/Tuščias,Pilnas",
    ),
    "Japanese": (
        "cp932",
        "冷たい,熱い/甘い,酸っぱい/軽い,重い/早い,遅い/"
        "柔らかい,硬い/小さい,大きい/良い,悪い/安い,高い",
    ),
}
"""Each has eight cards, parted by slashes."""
