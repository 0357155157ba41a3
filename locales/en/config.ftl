### What a host can set in config.json.

theme-name = { $theme ->
   *[warm-paper] Warm Paper
    [jungle] Jungle
    [neon-city] Neon City
    [midnight-ink] Midnight Ink
    [rose-gold] Rose Gold
}
# A host's own name for a difficulty.
config-label = { $label }

## Problems. $key is a key of the file, such as xp.hard.

config-too-large = The file is over the limit of { $most } KiB, so every default applies.
# $detail is the JSON parser's own account, which is in English.
config-not-an-object = The file is not a JSON object ({ $detail }), so every default applies.
config-unknown-key = { $key } is not a known key.
config-not-utf8 = { $key } is not UTF-8 text, so its default applies.
config-expected-object = { $key } must be an object, so its defaults apply.
config-expected-flag = { $key } must be true or false, so its default applies.
config-expected-number = { $key } must be a whole number from { $least } to { $most }, so its default applies.
config-expected-text = { $key } must be text of 1 to { $most } characters, so its default applies.
config-expected-choice = { $key } must be one of { $ids }, so its default applies.
config-expected-list = { $key } must be a list of one or more of { $ids }, so its default applies.
config-expected-colour = { $key } must be a colour such as #0b5cad, so its default applies.
config-expected-contrast = { $key } needs a contrast of 4.5 to 1 with the page, which is { $paper }, so its default applies.
config-expected-picture = { $key } must be the path of a picture on this site, such as logo.png, so its default applies.
config-expected-address = { $key } must be an address such as https://example.org/puzzles/, so its default applies.
