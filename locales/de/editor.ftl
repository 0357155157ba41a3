editor = Editor
editor-description = Zeichne ein eigenes Rätsel, lass es beweisen und teile es als Link.
editor-mode = Spiel
editor-draft-damaged = Dein gespeicherter Entwurf ist beschädigt oder stammt aus einer neueren { -app }-Version. Er wird aufbewahrt.
editor-clear = Leeren
editor-load = Laden
editor-load-heading = Rätsel laden
editor-reading = Das Rätsel wird gelesen …
editor-verify = Prüfen
editor-test-play = Testen

drafts = Entwürfe
draft-title = Titel dieses Entwurfs
draft-untitled = Entwurf { $number }
draft-namesake = { $title } ({ $number })
draft-new = Neuer Entwurf
draft-opened-beside = Das ist ein eigener Entwurf. Deine anderen findest du unter „Entwürfe“.
draft-delete = { $name } löschen
draft-delete-question = Diesen Entwurf löschen?

list-label = Deine Gleichungen, eine pro Zeile
list-loads = Link, Code oder Board-JSON für das Spiel { $mode }
list-as-read = So wurden die Gleichungen gelesen
list-fill = Auffüllen
list-lay-out-again = Neu anordnen
list-laying-out = Wird angeordnet und bewiesen …
list-laid-out = Jede Gleichung hat ihren Platz.
list-figure-equations = Gleichungen
list-figure-solutions = Lösungen

stepper-less = { $name }: weniger
stepper-more = { $name }: mehr
stepper-value = { $name } { $value }
