theme-name = { $theme ->
   *[warm-paper] Warmes Papier
    [jungle] Dschungel
    [neon-city] Neonstadt
    [midnight-ink] Nachttinte
    [rose-gold] Roségold
}
config-label = { $label }

config-too-large = Die Datei überschreitet das Limit von { $most } KiB, deshalb gelten alle Standardwerte.
config-not-an-object = Die Datei ist kein JSON-Objekt ({ $detail }), deshalb gelten alle Standardwerte.
config-unknown-key = { $key } ist kein bekannter Schlüssel.
config-not-utf8 = { $key } ist kein UTF-8-Text, deshalb gilt der Standardwert.
config-expected-object = { $key } muss ein Objekt sein, deshalb gelten dafür die Standardwerte.
config-expected-flag = { $key } muss true oder false sein, deshalb gilt der Standardwert.
config-expected-number = { $key } muss eine ganze Zahl von { $least } bis { $most } sein, deshalb gilt der Standardwert.
config-expected-text = { $key } muss ein Text mit 1 bis { $most } Zeichen sein, deshalb gilt der Standardwert.
config-expected-choice = { $key } muss einer der Werte { $ids } sein, deshalb gilt der Standardwert.
