//! The built-in pictures, as emoji with their labels.

#[rustfmt::skip]
pub(super) const ANIMALS: &[(&str, &str)] = &[
    ("🐶", "dog"), ("🐱", "cat"), ("🐭", "mouse"), ("🐰", "rabbit"), ("🦊", "fox"), ("🐻", "bear"),
    ("🐼", "panda"), ("🐨", "koala"), ("🐯", "tiger"), ("🦁", "lion"), ("🐮", "cow"),
    ("🐷", "pig"), ("🐸", "frog"), ("🐵", "monkey"), ("🐔", "hen"), ("🐧", "penguin"),
    ("🦆", "duck"), ("🦉", "owl"), ("🦇", "bat"), ("🐴", "horse"), ("🐝", "bee"),
    ("🦋", "butterfly"), ("🐌", "snail"), ("🐞", "ladybird"), ("🐢", "turtle"), ("🐍", "snake"),
    ("🐙", "octopus"), ("🦀", "crab"), ("🐠", "fish"), ("🐬", "dolphin"), ("🐳", "whale"),
    ("🦈", "shark"), ("🐊", "crocodile"), ("🦓", "zebra"), ("🐘", "elephant"), ("🦒", "giraffe"),
    ("🐪", "camel"), ("🐑", "sheep"), ("🦔", "hedgehog"), ("🦜", "parrot"), ("🦩", "flamingo"),
    ("🦚", "peacock"), ("🦢", "swan"), ("🦘", "kangaroo"), ("🦏", "rhino"), ("🦛", "hippo"),
    ("🐐", "goat"), ("🦌", "deer"), ("🦥", "sloth"), ("🐜", "ant"),
];

#[rustfmt::skip]
pub(super) const TOYS: &[(&str, &str)] = &[
    ("🧸", "teddy bear"), ("🎈", "balloon"), ("🪁", "kite"), ("🪀", "yo-yo"), ("🎲", "dice"),
    ("🧩", "jigsaw"), ("⚽", "football"), ("🏀", "basketball"), ("🎾", "tennis ball"),
    ("🏓", "ping-pong"), ("🏸", "badminton"), ("🎳", "skittles"), ("🎯", "darts"),
    ("🛹", "skateboard"), ("🛴", "scooter"), ("🚲", "bicycle"), ("🛼", "roller skate"),
    ("🛷", "sledge"), ("🚂", "train"), ("🚗", "car"), ("🚒", "fire engine"), ("🚜", "tractor"),
    ("🚁", "helicopter"), ("🚀", "rocket"), ("⛵", "boat"), ("🤖", "robot"), ("🦖", "dinosaur"),
    ("🦄", "unicorn"), ("🥁", "drum"), ("🎺", "trumpet"), ("🎸", "guitar"), ("🎹", "piano"),
    ("🎨", "paints"), ("🎮", "video game"), ("🪃", "boomerang"), ("🪆", "nesting dolls"),
];

#[rustfmt::skip]
pub(super) const SYMBOLS: &[(&str, &str)] = &[
    ("⭐", "star"), ("💖", "heart"), ("🌙", "moon"), ("🌞", "sun"), ("⚡", "lightning"),
    ("🔥", "flame"), ("💧", "drop"), ("🌈", "rainbow"), ("🌀", "spiral"), ("🍀", "clover"),
    ("🎵", "note"), ("🔔", "bell"), ("⚓", "anchor"), ("☮", "peace"), ("☯", "yin-yang"),
    ("♻", "recycling"), ("♾", "infinity"), ("⚛", "atom"), ("❄", "snowflake"), ("✅", "tick"),
    ("❌", "cross"), ("❓", "question"), ("❗", "exclamation"), ("➕", "plus"), ("➗", "divide"),
    ("🔴", "circle"), ("🟩", "square"), ("🔺", "triangle"), ("🔷", "diamond"), ("⛔", "no entry"),
    ("⚠", "warning"), ("🚩", "flag"), ("🔒", "padlock"), ("💡", "light bulb"),
    ("⌛", "hourglass"), ("🧲", "magnet"),
];

#[rustfmt::skip]
pub(super) const TREASURE: &[(&str, &str)] = &[
    ("💎", "gem"), ("👑", "crown"), ("💍", "ring"), ("🪙", "coin"), ("💰", "money bag"),
    ("🏆", "trophy"), ("🥇", "medal"), ("🔑", "key"), ("🗺", "map"), ("🧭", "compass"),
    ("📜", "scroll"), ("🏺", "urn"), ("🔮", "crystal ball"), ("📿", "beads"), ("🦪", "pearl"),
    ("🐚", "shell"), ("🗡", "dagger"), ("🛡", "shield"), ("🏹", "bow"), ("🔱", "trident"),
    ("🪄", "wand"), ("🧪", "potion"), ("🪔", "oil lamp"), ("🕯", "candle"), ("🔭", "telescope"),
    ("⛏", "pickaxe"), ("🏝", "island"), ("🌋", "volcano"), ("🏰", "castle"), ("🗿", "statue"),
    ("🐉", "dragon"), ("🧜", "mermaid"), ("🧞", "genie"), ("💀", "skull"), ("🪶", "feather"),
    ("🪞", "mirror"),
];
