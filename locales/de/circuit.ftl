circuit-title = Stromkreis
circuit-pair-name =
    { $pair ->
       *[0] Kreis
        [1] Dreieck
        [2] Quadrat
        [3] Stern
        [4] Plus
        [5] Raute
        [6] Herz
        [7] Mond
        [8] Balken
        [9] Sanduhr
        [10] Bogen
        [11] Tropfen
    }
circuit-medal =
    { $medal ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }

circuit-foul-solved = Das Rätsel ist schon gelöst.
circuit-foul-already-begun = Der Lauf hat schon begonnen.
circuit-foul-not-begun = Der Lauf hat noch nicht begonnen.
circuit-foul-no-such-pair = Dieses Paar gibt es im Rätsel nicht.
circuit-foul-locked = Dieser Draht ist eingerastet.
circuit-foul-nothing-to-erase = Es gibt nichts zu löschen.
circuit-foul-under-way = Der Strom hat diesen Kontakt schon verlassen.
circuit-foul-longest-delay = Länger kann die Wartezeit nicht sein.
circuit-foul-clock-waits = Die Uhr wartet auf das erste geplante Feld.
circuit-foul-run-too-long = Der Lauf dauert schon zu lange. Starte ihn neu.
circuit-foul-crosses-itself = Ein Draht kann sich nicht selbst kreuzen.
circuit-foul-component-in-the-way = Ein Bauteil ist im Weg.
circuit-foul-terminal-in-the-way = Der Kontakt eines anderen Paars ist im Weg.
circuit-foul-wire-in-the-way = Ein anderer Draht ist im Weg.
circuit-foul-already-planned = Dieser Draht reicht schon bis zu seinem Kontakt.
circuit-foul-edge = Hier ist der Rand des Spielfelds.
circuit-foul-wait-outside-practice = „Warten“ gibt es nur beim Üben.
circuit-foul-route-off-terminal = Ein Weg beginnt an einem Kontakt.
circuit-foul-no-safe-timing = Für diesen Weg ist kein Zeitpunkt sicher.

circuit-stretch =
    { $way ->
        [up] { $steps } nach oben
        [right] { $steps } nach rechts
        [down] { $steps } nach unten
       *[left] { $steps } nach links
    }
circuit-hint-next = Verbinde als Nächstes das Paar { $pair }, ab { $from }.
circuit-hint-way = { $pair } läuft { $directions }. Das { $steps ->
        [one] ist { $steps } Schritt
       *[other] sind { $steps } Schritte
    }, { $detour ->
        [0] kürzer geht es nicht
       *[other] { $detour } mehr als auf direktem Weg
    }. Der Rest des Rätsels bleibt lösbar.
circuit-hint-par =
    { $delay ->
        [0] Beginne Paar { $pair } in { $from }: Gehe { $directions } bis { $to }.
        [one] Beginne Paar { $pair } in { $from }: Warte { $delay } Takt, bis der Weg frei ist, und gehe dann { $directions } bis { $to }.
       *[other] Beginne Paar { $pair } in { $from }: Warte { $delay } Takte, bis der Weg frei ist, und gehe dann { $directions } bis { $to }.
    } Der Draht rastet in Takt { $tick } ein.

circuit-flaw-unroutable = Es ist nicht möglich, alle Paare zu verbinden.
circuit-flaw-unschedulable = Die Paare lassen sich verbinden, aber kein Zeitplan ist sicher.
circuit-sealed =
    { $alone ->
        [yes] So kannst du nicht mehr fertig werden: { $pair } ist abgeschnitten.
       *[no] So kannst du nicht mehr fertig werden: { $pair } kommt nicht durch, ohne ein anderes Paar abzuschneiden.
    } Starte neu und probiere einen anderen Weg.

circuit-replay-foul = Der Lauf lässt sich in diesem Rätsel nicht nachspielen: { $cause }
circuit-replay-unfinished = Der Lauf löst dieses Rätsel nicht ganz.
circuit-replay-practice = Ein Übungslauf hat keine Zeit, gegen die man antreten könnte.
circuit-replay-moves = Ein geteilter Lauf hat höchstens { $most } Züge.
circuit-replay-characters = Ein geteilter Lauf hat höchstens { $most } Zeichen.
circuit-replay-damaged = Der Lauf ist beschädigt: { $cause }
circuit-replay-unknown-move = Der Lauf ist beschädigt: Er enthält einen Zug, den es im Spiel Stromkreis nicht gibt.

circuit-unfit = Außerhalb der Grenzen: { $cause }
circuit-error-side = Jede Seite eines Stromkreis-Spielfelds muss { $least } bis { $most } Felder haben, nicht { $value }.
circuit-error-pairs = Die Zahl der Paare muss { $least } bis { $most } betragen, nicht { $value }.
circuit-error-sparks = Die Zahl der Funken muss { $least } bis { $most } betragen, nicht { $value }.
circuit-error-gates = Die Zahl der Sperren muss { $least } bis { $most } betragen, nicht { $value }.
circuit-error-cycle = Der Zyklus der Gefahren darf höchstens { $most } Takte dauern, nicht { $value }.
circuit-error-outside =
    { $part ->
        [terminal] Ein Kontakt
        [component] Ein Bauteil
        [spark] Ein Funke
       *[gate] Eine Sperre
    } bei { $cell } liegt außerhalb des { $cols }×{ $rows }-Spielfelds.
circuit-error-overlap =
    { $part ->
        [terminal] Ein Kontakt
        [component] Ein Bauteil
        [spark] Ein Funke
       *[gate] Eine Sperre
    } bei { $cell } liegt auf { $other ->
        [terminal] einem Kontakt
       *[component] einem Bauteil
    }.
circuit-error-spark-length = Die Bahn eines Funkens muss { $least } bis { $most } Felder haben, nicht { $value }.
circuit-error-spark-phase = Die Phase dieses Funkens muss { $least } bis { $most } betragen, nicht { $value }.
circuit-error-repeated-waypoint = Ein Funke wiederholt seinen Wegpunkt { $cell }.
circuit-error-out-of-line = Die Wegpunkte { $from } und { $to } eines Funkens liegen nicht in derselben Zeile oder Spalte.
circuit-error-spark-crosses = Die Bahn eines Funkens führt zweimal über { $cell }.
circuit-error-spark-leaves = Die Bahn eines Funkens verlässt das Spielfeld.
circuit-error-gate-period = Die Periode einer Sperre muss { $least } bis { $most } betragen, nicht { $value }.
circuit-error-gate-on = Diese Sperre muss { $least } bis { $most } Takte lang an sein, nicht { $value }.
circuit-error-gate-phase = Die Phase dieser Sperre muss { $least } bis { $most } betragen, nicht { $value }.
circuit-error-endless-size = Die Größe eines Stromkreises im Endlos-Spiel muss { $least } bis { $most } betragen, nicht { $value }.

circuit-numberlink-stray = „{ $text }“ in Zeile { $row } ist kein Buchstabe, keine Zahl und kein Punkt.
circuit-numberlink-ragged = Zeile { $row } hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, aber Zeile 1 hat { $first }.
circuit-numberlink-size = Das Gitter hat { $cols }×{ $rows } Felder, aber seine Größenzeile nennt { $width }×{ $height }.
circuit-numberlink-unpaired =
    { $times ->
        [1] „{ $label }“ kommt nur einmal vor, aber ein Paar hat zwei Enden.
       *[other] „{ $label }“ kommt { $times }-mal vor, aber ein Paar hat zwei Enden.
    }

circuit-numberlink-last-column = Jede Zeile endet mit einem Trennzeichen. Das Gitter kann also { $fewer }×{ $rows } groß sein oder { $cols }×{ $rows } mit leerer letzter Spalte. Schreibe „{ $fewer } { $rows }“ oder „{ $cols } { $rows }“ in eine Zeile darüber.
circuit-numberlink-row-by-caption = Die leere Zeile beim Titel oder bei der Anmerkung kann ein Abstand oder ein Teil des Gitters sein. Schreibe „{ $cols } { $fewer }“ oder „{ $cols } { $rows }“ in eine Zeile über dem Gitter.
circuit-numberlink-size-or-row = Die erste Zeile kann die Größe des Gitters oder zwei Kontakte meinen. Schreibe die Größe in eine einzige Zelle über dem Gitter, etwa „{ $cols } { $rows }“.
circuit-numberlink-empty-fields = Das Gitter hat markierte und leere Zellen, und die leeren können Felder oder bloßer Abstand sein. Schreibe Breite und Höhe in eine Zeile darüber.

circuit-numberlink-not-a-pair = „{ $line }“ nennt nicht die zwei Enden eines Paars wie „(0, 0) (2, 0)“.
circuit-numberlink-pair-count =
    { $found ->
        [one] Die Liste hat { $found } Paar, aber ihre erste Zeile nennt { $stated }.
       *[other] Die Liste hat { $found } Paare, aber ihre erste Zeile nennt { $stated }.
    }
circuit-numberlink-no-size-line = Eine Liste von Paaren braucht eine erste Zeile mit Breite, Höhe und Zahl der Paare.
circuit-numberlink-other-genre = Diese puzz.link-URL gehört zu einem Rätsel der Art „{ $genre }“. Nur Numberlink („numlin“) lässt sich öffnen.
circuit-numberlink-url-size = In der puzz.link-URL fehlen nach „numlin“ Breite und Höhe.
circuit-numberlink-url-stray = „{ $symbol }“ gehört nicht in die puzz.link-URL eines Numberlink-Rätsels.
circuit-numberlink-url-cells = Das Rätsel hat { $wanted } Felder, aber seine puzz.link-URL beschreibt { $found }. Die URL ist also beschädigt oder abgeschnitten.
