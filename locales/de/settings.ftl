settings = Einstellungen
settings-description = Designs, Ton, Hilfen für jedes Spiel und der Umzug deines Fortschritts in einen anderen Browser.
settings-look = Aussehen und Ton
settings-comfort = Komfort

setting-language = Sprache
language-automatic = Automatisch: { $name }
language-note = Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt, sie können Fehler enthalten. Wie du eine korrigierst oder hinzufügst, steht in „docs/languages.md“ im Quellcode von Gridproof.
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
setting-theme = Design
theme-automatic = Automatisch
theme-is-new = Neu
setting-sound = Ton
setting-sound-detail = Kurze Töne bei Zügen, Fehlern und Siegen.
setting-particles = Partikel
setting-particles-detail = Teile aus den Spielen schweben neben der Seite, wo Platz ist.
setting-reduce-motion = Weniger Bewegung
setting-reduce-motion-detail = Nichts gleitet, fließt oder schwebt. Bis du wählst, gilt die Einstellung deines Systems.
setting-colour-blind = Palette für Farbenblinde
setting-colour-blind-detail = Farben, die bei Rot-, Grün- und Blaublindheit unterscheidbar bleiben.
setting-hide-timer = Uhr ausblenden
setting-hide-timer-detail = Deine Zeit zählt trotzdem und erscheint am Ende.
setting-keep-awake = Bildschirm anlassen
setting-keep-awake-detail = Solange ein Spiel läuft und nicht pausiert ist.
setting-vibration = Vibration
setting-vibration-detail = Ein leichter Impuls bei Zügen, Fehlern und Siegen, wenn das Gerät es kann.
setting-digit-first = Ziffer zuerst
setting-digit-first-detail = Wähle eine Zifferntaste und tippe dann jedes Feld an, in das die Ziffer gehört. Halte ein Feld gedrückt, um sie dort zu notieren.
setting-fill-by-cages = „Füllen“ beachtet Käfige
setting-fill-by-cages-detail = Lässt Ziffern weg, die in keiner Kombination des Käfigs vorkommen.
setting-shortcuts = Kürzel mit einer Taste
setting-shortcuts-detail = Buchstaben wie H für einen Tipp. Ist das aus, bewirken Buchstaben nichts, und Ziffern und Zeichen wirken nur, wenn das Spielfeld den Fokus hat.
setting-show-errors = Fehler anzeigen
setting-show-errors-detail = Markiert eine falsche Ziffer sofort. Ist das aus, bleibt die Zahl der Fehler bis zum Ende verborgen.
setting-show-repeats = Doppelte markieren
setting-show-repeats-detail = Kreist eine Ziffer ein, die in ihrer Zeile oder Spalte doppelt steht, und schraffiert einen vollen Käfig, der nicht aufgeht.
setting-same-numbers = Gleiche Ziffern hervorheben
setting-same-numbers-detail = Hebt jede Ziffer und Notiz hervor, die dem gewählten Feld entspricht.
setting-division-sign = Geteiltzeichen
setting-practice = Übung
setting-practice-detail = { $on ->
        [yes] Übung: ohne Uhr und ohne Wertung. Das Spielfeld bewegt sich nur, wenn du zeichnest oder wartest.
       *[no] Aus: mit Uhr und mit Wertung.
    }
setting-practice-restarts = { $detail } Umschalten startet einen Lauf neu.
setting-plan-ahead = Vorausplanen
setting-plan-ahead-detail = Das Spielfeld steht still, während du zeichnest, bis du „Start“ drückst. Diese Läufe zählen.
setting-skin = Skin
skin-to-earn = „{ $skin }“ gibt es für { $medal ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    } oder besser in { $levels ->
        [one] { $levels } Level
       *[other] { $levels } Leveln
    }.
setting-name = Dein Name, sichtbar in Herausforderungen, die du teilst

transfer-note = Dein Fortschritt liegt nur in diesem Browser. Eine importierte Datei kommt dazu. Wo sich zwei Spiele oder Entwürfe unterscheiden, bleiben beide erhalten.
export-progress = Fortschritt exportieren
import-progress = Fortschritt importieren
import-done = Importiert: { $results ->
        [one] { $results } neues Ergebnis
       *[other] { $results } neue Ergebnisse
    } und { $games ->
        [one] { $games } angefangenes Spiel
       *[other] { $games } angefangene Spiele
    }.
import-no-room = Im Speicher dieses Browsers ist kein Platz, deshalb { $count ->
        [one] wurde { $count } Element
       *[other] wurden { $count } Elemente
    } nicht gespeichert. Übernommen wurden { $results ->
        [one] { $results } neues Ergebnis
       *[other] { $results } neue Ergebnisse
    } und { $games ->
        [one] { $games } angefangenes Spiel
       *[other] { $games } angefangene Spiele
    }. Behalte die Datei und importiere sie noch einmal, wenn Platz ist.
import-games-kept = { $count ->
        [one] { $count } Spiel ist hier schon weiter und wurde behalten.
       *[other] { $count } Spiele sind hier schon weiter und wurden behalten.
    }
import-games-doubled = { $count ->
        [one] { $count } Spiel ist in der Datei anders verlaufen. Beide bleiben erhalten: siehe „Angefangene Spiele“ in der Lobby.
       *[other] { $count } Spiele sind in der Datei anders verlaufen. Jeweils beide bleiben erhalten: siehe „Angefangene Spiele“ in der Lobby.
    }
import-games-ended = { $count ->
        [one] { $count } Spiel, das hier wartete, wurde im anderen Browser beendet.
       *[other] { $count } Spiele, die hier warteten, wurden im anderen Browser beendet.
    }
import-pack-items = { $count ->
        [one] { $count } Element wurde übernommen: ein Paket, ein Spiel daraus oder eine Abgabe.
       *[other] { $count } Pakete, Spiele daraus und Abgaben wurden übernommen.
    }
import-drafts = { $count ->
        [one] { $count } Entwurf wurde hinzugefügt.
       *[other] { $count } Entwürfe wurden hinzugefügt.
    }
import-settings = { $count ->
        [one] { $count } Einstellung wurde hinzugefügt.
       *[other] { $count } Einstellungen wurden hinzugefügt.
    }
import-settings-kept = { $count ->
        [one] { $count } Einstellung ist in der Datei anders und bleibt, wie sie hier ist.
       *[other] { $count } Einstellungen sind in der Datei anders und bleiben, wie sie hier sind.
    }
import-use-settings = Einstellungen der Datei nutzen
import-settings-used = Jetzt gelten die Einstellungen der Datei.
import-refused = { $cause } Es wurde nichts geändert.
import-unreadable = Die Datei lässt sich nicht lesen.

room = Speicher
room-share = { $percent ->
        [0] <1 %
       *[other] { $percent } %
    }
room-used = Die meisten Browser speichern etwa 5 Millionen Zeichen pro Website. Davon belegt: { $used }.
room-kind = { $kind ->
        [games] Spiele
        [results] Ergebnisse
        [drafts] Entwürfe
        [packs] Pakete
        [hand-ins] Abgaben
       *[other] Sonstiges
    }
room-classes = Um Platz zu schaffen, exportiere eine alte Klasse und leere sie.
room-class-size = { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    } · { $share }
room-class-unknown = Ein Paket, das nicht auf diesem Gerät ist
room-class-clear = Exportieren oder leeren: { $name }
room-clear-detail = Beim Leeren werden die Abgaben dieser Klasse aus diesem Browser gelöscht. Exportiere sie zuerst: Ein Import der Datei holt sie zurück.
room-export = Klasse exportieren
room-clear = Klasse leeren
one-file = Ohne Netz spielen
one-file-note = Die ganze App als eine Datei: zum Doppelklicken, Verschicken oder für den USB-Stick. Dein Fortschritt ist nicht enthalten.
one-file-download = { -app } herunterladen
one-file-missing = Die Datei konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
