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
