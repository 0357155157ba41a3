-app = Gridproof
app-name = { -app }
app-tagline = Fünf Logikspiele. Jedes Rätsel ist bewiesen, bevor du es bekommst.
app-tagline-some = Jedes Rätsel ist bewiesen, bevor du es bekommst.
page-title = { $name } · { -app }

cancel = Abbrechen
close = Schließen
delete = Löschen
difficulty = Schwierigkeit
dismiss = Schließen
download = Download
erase = Löschen
game = Spiel
go-to-lobby = Zur Lobby
how-to-play = So geht’s
loading = Wird geladen
lobby = Lobby
print = Drucken
redo = Vor
retry = Nochmal
share = Teilen
size = Größe
start = Start
undo = Zurück
percent = { $percent } %
time-in-seconds = { COMMA($seconds) } s
time-on-clock = { $time }

grid-label = { $mode }, { $cols } mal { $rows }
grid-gap = Kein Feld

origin-custom = Eigenbau
origin-level = Level { $number }
origin-daily = Tagesrätsel { $day }

dealing = Ein Rätsel wird erstellt und bewiesen …
proving = Das Rätsel wird bewiesen …
cancelled = Abgebrochen.
open-board = Rätsel öffnen
paste-board = Rätsel einfügen
paste-accepts = Link, Code oder Paket von { -app }, eine Spiel-ID aus Keen, ein gelöstes Zifferngitter, ein Numberlink-Gitter oder Board-JSON
paste-open = Öffnen
paste-file = Datei wählen

share-copied = Link kopiert
share-code-copied = Code kopiert
share-by-hand = Dieser Browser gibt die Zwischenablage nicht frei. Kopiere den Link deshalb von hier

release-ready = { $saved ->
        [yes] Eine neue Version von { -app } ist da. Deine Spiele bleiben erhalten.
       *[no] Eine neue Version von { -app } ist da. Deine neueste Arbeit ist nicht gespeichert, exportiere sie also zuerst in den Einstellungen.
    }
release-take = Update
chunk-missing = Ein Teil von { -app } konnte nicht geladen werden. Prüfe deine Verbindung.
storage-blocked = Dieser Browser blockiert den Speicher. Du kannst spielen, aber nach dem Schließen oder Neuladen der Seite bleibt nichts erhalten.
storage-full = Der Speicher dieses Browsers ist voll, daher wird deine neueste Arbeit nicht gespeichert. Du kannst weitermachen und in den Einstellungen Platz schaffen.
not-kept-full = Der Speicher dieses Browsers ist voll, daher wurde das nicht gespeichert. In den Einstellungen kannst du Platz schaffen.
not-kept-blocked = Dieser Browser blockiert den Speicher, daher wurde das nicht gespeichert.
config-problems = Die config.json dieser Website muss korrigiert werden. { $problems }
save-of-board-unreadable = Dein Spielstand zu diesem Rätsel lässt sich nicht lesen: { $cause } Er wird in der Lobby aufbewahrt.

not-found = Seite nicht gefunden
not-found-detail = Unter dieser Adresse gibt es keine Seite.

sponsor = Sponsor
sponsor-heading = Von unserem Sponsor
sponsor-skip = Weiter
sponsor-wait = Weiter in { $seconds }
