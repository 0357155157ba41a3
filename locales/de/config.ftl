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
config-expected-list = { $key } muss eine Liste mit mindestens einem von { $ids } sein, deshalb gilt der Standardwert.
config-expected-colour = { $key } muss eine Farbe wie #0b5cad sein, deshalb gilt der Standardwert.
config-expected-contrast = { $key } braucht einen Kontrast von 4,5 zu 1 zur Seitenfarbe { $paper }, deshalb gilt der Standardwert.
config-expected-picture = { $key } muss der Pfad eines Bildes auf dieser Website sein, etwa logo.png, deshalb gilt der Standardwert.
config-expected-address = { $key } muss eine Adresse wie https://example.org/puzzles/ sein, deshalb gilt der Standardwert.
