code-no-prefix = Ein { -app }-Code beginnt mit { $prefix }.
code-too-long = Ein Code hat höchstens { $most } Zeichen.
code-stray = Der Code ist beschädigt: „{ $stray }“ gehört nicht hinein.
code-too-short = Der Code ist beschädigt: Er ist zu kurz. Vielleicht wurde sein Ende abgeschnitten.
code-checksum = Der Code ist beschädigt: Seine Prüfsumme stimmt nicht, also fehlt ein Teil oder wurde falsch abgetippt.
code-newer = Der Code stammt aus einer neueren Version. Aktualisiere { -app }, um ihn zu öffnen.
code-not-for = Dieser Code gehört nicht zum Spiel { $mode }.
code-is-pack = Das ist der Code eines Pakets, nicht eines einzelnen Rätsels. Öffne ihn unter „Meine Pakete“.
code-is-hand-in = Das ist eine Abgabe, kein Rätsel. Öffne sie unter „Ergebnisse der Klasse“.
code-wrong-mode = Dieser Code gehört zum Spiel { $found }, nicht zum Spiel { $wanted }.
board-no-keen-id = Nur ein Käfigrätsel hat eine Keen-ID, und dies ist das Spiel { $mode }.

json-truncated = Das JSON endet vor der schließenden Klammer des Rätsels.
json-syntax = Das JSON des Rätsels ist fehlerhaft: { $detail }.
json-not-whole = Im JSON des Rätsels wurde eine ganze Zahl erwartet, nicht { $found }.
json-not-natural = Im JSON des Rätsels wurde eine ganze Zahl ab 0 erwartet, nicht { $found }.
json-not-a-list = Im JSON des Rätsels wurde eine Liste erwartet, nicht { $found }.
json-not-an-object = Im JSON des Rätsels wurde ein Objekt erwartet, nicht { $found }.
json-unknown-name = Im JSON des Rätsels wurde { $known } erwartet, nicht „{ $name }“.
json-missing = Im JSON des Rätsels fehlt das Feld „{ $field }“.
json-repeated = Im JSON des Rätsels kommt das Feld „{ $field }“ zweimal vor.
json-misfit = Im JSON des Rätsels hat { $found } für diese Stelle die falsche Länge oder den falschen Typ.
json-refused = Fehler im JSON des Rätsels: { $cause }

link-cut-off = Der Link ist beschädigt: Sein Ende wurde abgeschnitten.
link-bad-day = Fehler im Link: { $cause }
link-run-too-long = Der Lauf in einem Link hat höchstens { $most } Zeichen.
link-run-damaged = Der Lauf im Link ist beschädigt: Ein Teil fehlt oder wurde falsch abgetippt.
link-game-damaged = Das Spiel im Link ist beschädigt: Ein Teil fehlt oder wurde falsch abgetippt.

job-unverified = Dieses Rätsel ist zu schwer zu prüfen. Der Computer hat aufgehört, bevor er wusste, ob es aufgeht.
job-misfit = Das Spiel passt nicht zu seinem Rätsel.
job-malformed = Die Anfrage ist fehlerhaft: { $detail }.
job-unknown = Die Anfrage ist fehlerhaft: Kein Auftrag heißt „{ $name }“.
job-unreadable-reply = Die Antwort des Lösers lässt sich nicht lesen: { $detail }.
job-worker-lost = Der Löser konnte nicht laufen. Prüfe die Verbindung oder lade die Seite neu.
