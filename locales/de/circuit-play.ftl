circuit-short-title = Strom
circuit-tagline = Verdrahte alle Paare, vorbei an Funken und Sperren, gegen die Uhr
circuit-tier-easy = Ein kurzer Umweg und ein, zwei Gefahren zum Abpassen
circuit-tier-medium = Drähte, die Platz machen müssen, und längeres Warten
circuit-tier-hard = Lange Umwege; Gefahren bestimmen die Reihenfolge
circuit-tier-expert = Sehr lange Umwege, wie in den späten Leveln
circuit-award-clean = ohne Kurzschluss { $xp }
circuit-award-fast = Gold { $xp }
circuit-ticks = { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takte
    }

circuit-goal = Verbinde jeden Kontakt mit seinem Gegenstück.
circuit-pace = { $pace ->
       *[trial] Die Uhr läuft ab deinem ersten Feld.
        [plan-ahead] Die Uhr wartet auf „Start“.
        [practice] Übung: ohne Uhr und ohne Wertung.
    }
circuit-keys = <kbd>Pfeile</kbd> oder <kbd>WASD</kbd> zeichnen · <kbd>Rücktaste</kbd> löscht · <kbd>Tab</kbd> wählt einen Draht · <kbd>X</kbd> wechselt seinen Startkontakt · <kbd>+</kbd> und <kbd>−</kbd> ändern seine Wartezeit · <kbd>E</kbd> erkundet · <kbd>1</kbd>–<kbd>4</kbd> lesen Paare, Funken, Sperren und Bauteile vor, <kbd>I</kbd> den Stand der Gefahren · <kbd>R</kbd> startet neu · <kbd>P</kbd> pausiert · <kbd>Esc</kbd> springt zu den Schaltflächen{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>[</kbd> und <kbd>]</kbd> blättern durch die Takte · <kbd>Enter</kbd> startet die Uhr
        [practice] {" "}· <kbd>Leertaste</kbd> oder <kbd>.</kbd> wartet einen Takt · <kbd>[</kbd> und <kbd>]</kbd> blättern durch die Takte · <kbd>H</kbd> gibt einen Tipp
    }
circuit-how-picture = Ein Kontaktpaar ist durch einen Draht verbunden. Zwischen einem anderen Paar liegen ein Funke auf seiner Bahn und eine Sperre.
circuit-how-plans = { circuit-goal } Ziehe deinen Plan von einem der beiden Enden aus. Drähte kreuzen weder einander noch ein Bauteil.
circuit-how-current = Der Strom folgt deinem Plan, ein Feld pro Takt, mit { $rate ->
        [one] { $rate } Takt
       *[other] { $rate } Takten
    } pro Sekunde. Der Wechsel zu einem anderen Draht kostet einen Takt. { circuit-pace }
circuit-how-hazards = Ein <b>Funke</b> läuft seine Bahn entlang, ein Feld pro Takt. Eine <b>Sperre</b> geht an und aus, und ihre Zahl zählt bis zum nächsten Wechsel herunter. Ihr Ring zeigt die kommenden Takte im Uhrzeigersinn: Dick heißt „an“.
circuit-how-shorts = Berührt ein Funke oder eine Sperre, die an ist, den leuchtenden Teil eines unfertigen Drahts, gibt es einen <b>Kurzschluss</b>. Du musst den Draht neu zeichnen, und deine Zeit steigt um { $cost }. Ein fertiger Draht <b>rastet ein</b> und kann danach keinen Kurzschluss mehr bekommen.
circuit-how-delays = Eine <b>Wartezeit</b> hält den Strom so viele Takte an seinem Kontakt fest. Tippe den Kontakt an, stelle die Wartezeit ein und zeichne dann.
circuit-how-medals = <b>Par</b> ist die Zeit, die du schaffen sollst, und das geht immer. Schaffst du sie, gibt es Gold. Brauchst du bis zu { $silver } % länger, gibt es Silber, bis zu { $bronze } % länger Bronze.

circuit-figure-ticks = Takte
circuit-figure-par = Par
circuit-delay = Wartezeit { $delay }
circuit-arrival = in { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takten
    }
circuit-shorter-delay = Kürzere Wartezeit
circuit-longer-delay = Längere Wartezeit
circuit-wait = Warten
circuit-watch-par = Par zeigen
circuit-restart = Neustart
circuit-plan-ahead = Erst zeichnen, dann läuft die Uhr.
circuit-edit-copy = Kopie ändern

circuit-greeting = { $lesson } { circuit-pace }
circuit-pace-kept = { circuit-pace } Deine neue Einstellung gilt nach einem Neustart.
circuit-started = Die Uhr läuft.
circuit-exploring = Du erkundest, die Uhr steht. Die Pfeile bewegen, und E führt zurück zum Draht.
circuit-explored = Zurück am Draht.
circuit-draw-first = Zeichne zuerst einen Draht.
circuit-watching = Du siehst den Par-Lauf: { circuit-ticks }. Deine eigenen Drähte bleiben erhalten.
circuit-shorted = { $pair } hat einen Kurzschluss in { $place }: +{ $cost }. Zeichne den Draht neu.
circuit-locked = { $left ->
        [0] Alle Paare sind verbunden.
        [one] { $pair } ist eingerastet. Noch { $left } Paar.
       *[other] { $pair } ist eingerastet. Noch { $left } Paare.
    }

circuit-hint-looking = Ein Weg wird gesucht …
circuit-hint-lay = Legen
circuit-hint-next-wire = Weiter
circuit-hint-no-way = Von hier aus wurde kein sicherer Weg gefunden.
circuit-hint-stuck = { $why } Du kannst den letzten Draht zurücknehmen.
circuit-hint-take-back = Draht zurück
circuit-hint-taken-back = { $pair } ist zurückgenommen.

circuit-challenger = Dein Gegenüber
circuit-challenge = { $name } war nach { COMMA($seconds) }{"\u00A0"}s fertig
circuit-challenge-refused = Die Herausforderung wurde abgelehnt: { $cause }
circuit-own-best = Deine Bestzeit: { COMMA($seconds) }{"\u00A0"}s
circuit-race = Gegen den Geist
circuit-race-won = { $name } war { $gap } langsamer. Du gewinnst!
circuit-race-tied = { $name } war genauso schnell: unentschieden.
circuit-race-lost = { $name } war { $gap } schneller.
circuit-race-same-moves = Dieser Link enthält dieselben Züge wie dein Lauf. Kommt er von jemand anderem, steht es unentschieden.

circuit-complete = Stromkreis fertig
circuit-figure-best = Rekord
circuit-figure-new-best = Neuer Rekord
circuit-unrecorded = Übungen werden nicht gewertet.
circuit-under-par = { circuit-ticks } unter Par, weil ein Draht halb fertig blieb, während du einen anderen gelegt hast{ $shorts ->
        [0] {""}
        [one] , und das mit { $shorts } Kurzschluss
       *[other] , und das mit { $shorts } Kurzschlüssen
    }.
circuit-on-par = Genau Par{ $shorts ->
        [0] {""}
        [one] , mit { $shorts } Kurzschluss
       *[other] , mit { $shorts } Kurzschlüssen
    }.
circuit-over-par = { circuit-ticks } über Par{ $shorts ->
        [0] {""}
        [one] , mit { $shorts } Kurzschluss
       *[other] , mit { $shorts } Kurzschlüssen
    }.
circuit-next = Weiter
circuit-share-result = { $medal ->
        [gold] Gold in { $time }
        [silver] Silber in { $time }
        [bronze] Bronze in { $time }
       *[none] verdrahtet in { $time }
    }
circuit-share-board-only = Nur das Rätsel wird geteilt: { $cause }

circuit-board = Platine
circuit-description = { circuit-goal } { circuit-pace } { $board } Die Pfeile zeichnen, Tab wählt einen Draht, und E erkundet. 1 bis 4 zählen Paare, Funken, Sperren und Bauteile auf. Escape springt zu den Schaltflächen. Dort stehen unter „Menü“ die Regeln und die übrigen Tasten.
circuit-say-summary = { $size } { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }, { $sparks ->
        [one] { $sparks } Funke
       *[other] { $sparks } Funken
    }, { $gates ->
        [one] { $gates } Sperre
       *[other] { $gates } Sperren
    } und { $components ->
        [one] { $components } Bauteil
       *[other] { $components } Bauteile
    }.
circuit-say-no-pairs = Es gibt keine Paare.
circuit-say-no-sparks = Es gibt keine Funken.
circuit-say-no-gates = Es gibt keine Sperren.
circuit-say-no-components = Es gibt keine Bauteile.
circuit-say-size = { $cols ->
        [one] { $cols } Spalte
       *[other] { $cols } Spalten
    } und { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }.
circuit-say-pair = { $pair } verbindet { $from } mit { $to }.
circuit-say-components = Bauteile blockieren { $places }.
circuit-say-places = { $places }; { $place }
circuit-say-spark = Ein Funke pendelt von { $patrol }. Er ist in { $place } und läuft { $way }.
circuit-say-patrol = { $patrol } nach { $place }
circuit-say-gate = Eine Sperre in { $place } ist in { $on } von je { $period ->
        [one] { $period } Takt
       *[other] { $period } Takten
    } an. Sie geht { circuit-arrival } { $firing ->
        [yes] aus
       *[no] an
    }.
circuit-say-tick = Takt { $tick }.
circuit-say-head = { $pair }, { $place }{ $delay ->
        [0] {""}
       *[other] , Wartezeit { $delay }
    }{ $arrival ->
        [0] {""}
        [one] , erreicht in { $arrival } Takt
       *[other] , erreicht in { $arrival } Takten
    }.
circuit-say-joined = Verbunden.
circuit-say-open = Frei: { $ways }.
circuit-say-shut = Kein Weg ist frei.
circuit-say-way = { $way ->
        [up] nach oben
        [right] nach rechts
        [down] nach unten
       *[left] nach links
    }
circuit-say-twin = Das Gegenstück liegt in { $place }.
circuit-say-cell = { $place }. { $contents }
circuit-say-terminal = Kontakt { $pair }.
circuit-say-wire = { $state ->
        [locked] Draht { $pair } ist hier eingerastet.
        [live] Draht { $pair } führt hier Strom.
       *[planned] Draht { $pair } ist hier geplant.
    }
circuit-say-component = Bauteil.
circuit-say-empty = Leer.

circuit-timeline = Zeitleiste
circuit-earlier = Einen Takt früher
circuit-later = Einen Takt später
circuit-timeline-tick = Takt { $tick }
circuit-forecast-short = { $pair } hatte einen Kurzschluss in { $place }.
circuit-forecast-locked = { $pair } ist eingerastet.
circuit-forecast-live = { $pair } hat { $place } erreicht.
