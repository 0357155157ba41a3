rank-name = { $rank ->
   *[apprentice] Lehrling
    [solver] Spürnase
    [thinker] Schlaukopf
    [expert] Profi
    [master] Meister
    [sage] Genie
    [grand-master] Großmeister
}
skin-name = { $skin ->
   *[classic] Klassisch
    [blueprint] Blaupause
    [copper] Kupfer
    [phosphor] Phosphor
}

badge-first-win = Erster Sieg
badge-first-win-how = Gewinne ein beliebiges Spiel.
badge-perfect-solve = Perfekt gelöst
badge-perfect-solve-how = Gewinne im ersten Versuch ohne Fehler und ohne Tipp.
badge-speed-demon = Blitzschnell
badge-speed-demon-how = Löse ein Matherätsel ohne Tipp in unter 3 Minuten. Käfigrätsel zählen ab 6×6, Eigenbauten zählen nicht.
badge-three-days = 3-Tage-Serie
badge-three-days-how = Spiele an drei Tagen in Folge.
badge-seven-days = 7-Tage-Serie
badge-seven-days-how = Spiele an sieben Tagen in Folge.
badge-hard-mode = Harte Nuss
badge-hard-mode-how = Löse ein Rätsel der Stufe Schwer. Käfigrätsel zählen ab 6×6.
badge-ten-puzzles = 10 Rätsel
badge-ten-puzzles-how = Löse zehn verschiedene Rätsel.
badge-daily-champ = Tagessieg
badge-daily-champ-how = Löse ein Tagesrätsel an seinem Tag.
badge-gold-contact = Goldkontakt
badge-gold-contact-how = Hole im Spiel Stromkreis eine Goldmedaille. Eigenbauten zählen nicht.
badge-live-wire = Unter Strom
badge-live-wire-how = Schaffe zehn Level der Stromkreis-Kampagne.
badge-full-circuit = Voll verdrahtet
badge-full-circuit-how = Schaffe alle Level der ersten Stromkreis-Kampagne.
badge-not-a-grain-more = Kein Korn zu viel
badge-not-a-grain-more-how = Löse eine Kettenreaktion im ersten Versuch auf einem kürzesten Weg. Eigenbauten zählen nicht.
badge-avalanche = Lawine
badge-avalanche-how = Löse eine Kettenreaktion der Stufe Schwer oder Experte im ersten Versuch ohne Rücknahme.
badge-deep-end = Ins kalte Wasser
badge-deep-end-how = Löse ein Rätsel der Stufe Experte ohne Tipp.
badge-all-rounder = Multitalent
badge-all-rounder-how = Löse in jedem der fünf Spiele ein Rätsel der Stufe Experte.
badge-overclocked = Übertaktet
badge-overclocked-how = Schaffe alle Level der zweiten Stromkreis-Kampagne.

badge-count = { $done } von { $goal }
badge-untried = Noch kein solcher Sieg
badge-near-mistakes = Bisher am besten: { $mistakes } Fehler
badge-near-seconds = Bisher am besten: { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } zu langsam
badge-near-ticks = Bisher am besten: { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takte
    } über Par
badge-near-taps = Bisher am besten: { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    } zu viel
badge-near-take-backs = Bisher am besten: { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
badge-near-tiers = Noch { $tiers ->
        [one] { $tiers } Stufe
       *[other] { $tiers } Stufen
    }

save-too-large = Die Daten sind größer, als ein Browser speichern kann.
save-unknown-format = Die Daten haben ein unbekanntes Format.
save-newer = Die Daten stammen aus einer neueren { -app }-Version.
save-truncated = Das Ende der Daten fehlt.
save-damaged = Die Daten sind beschädigt.
save-wrong-proof = Die Lösung passt nicht zum Rätsel.
save-wrong-moves = Die Züge lassen sich nicht nachspielen. { $cause }
save-damaged-ghost = Der Lauf des Geists ist beschädigt.
save-misplaced-results = Ergebnisse gehören nicht zu den Elementen.

import-too-large = Die Datei ist größer als { $most } MiB. So viel kann ein Browser nicht speichern.
import-truncated = Das Ende der Datei fehlt.
import-newer = Die Datei stammt aus einer neueren Version. Aktualisiere { -app }, um sie zu importieren.
import-damaged = Die Datei ist in Zeile { $line }, Spalte { $column } beschädigt.
import-not-progress = Das ist keine Fortschrittsdatei von { -app }.
import-bad-result = Ergebnis { $number } in der Datei ist beschädigt.
import-bad-item = Element { $number } in der Datei lässt sich nicht lesen: { $cause }
